import { type Maze, type Size } from '../maze/maze.ts';

export function symbolRows(
  { width, height }: Size,
  symbol: (cell: number) => string,
  separator = '',
): string[] {
  const row: string[] = [];
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) row[x] = symbol(y * width + x);
    return row.join(separator);
  });
}

/** Rows of `#`, `.`, `S` and `F`. */
export function artRows(maze: Maze): string[] {
  return symbolRows(maze, (cell) => {
    if (cell === maze.start) return 'S';
    if (cell === maze.goal) return 'F';
    return maze.walls[cell] ? '#' : '.';
  });
}
