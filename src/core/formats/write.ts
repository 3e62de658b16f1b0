import { type Maze } from '../maze/maze.ts';

/** Rows of `#`, `.`, `S` and `F`. */
export function artRows({ width, height, walls, start, goal }: Maze): string[] {
  const symbol = (cell: number): string => {
    if (cell === start) return 'S';
    if (cell === goal) return 'F';
    return walls[cell] ? '#' : '.';
  };
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let cell = y * width; cell < (y + 1) * width; cell++) row += symbol(cell);
    return row;
  });
}
