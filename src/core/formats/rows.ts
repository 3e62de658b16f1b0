import { type Size } from '../model/geometry.ts';
import { tilesByCell } from '../model/level.ts';
import { type Maze } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { TILES } from '../model/tiles.ts';

export const WALL_SYMBOL = '#';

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

/** Any puzzle in the symbols of the tile table, with `#` for each wall, and `marks` on top of some cells. */
export function levelRows({ level, walls }: Puzzle, marks: ReadonlyMap<number, string>): string[] {
  const tiles = tilesByCell(level);
  return symbolRows(
    level,
    (cell) => marks.get(cell) ?? (walls[cell] ? WALL_SYMBOL : TILES[tiles[cell]].symbol),
  );
}
