import { InputError } from '../errors.ts';
import { puzzleOf } from '../model/classic.ts';
import { pointOf, type Size } from '../model/geometry.ts';
import { MAX_COST } from '../model/level.ts';
import { type Maze } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { withCosts } from '../model/weights.ts';
import { describeValue, formatPosition } from '../words.ts';
import { costsInverted, mazeOfGrid, type ReadOptions, sizeOfRows } from './grid.ts';

export type Matrix = readonly ArrayLike<number | boolean>[];

/** Reads rows of 0 (open) and 1 (wall). */
export function readMatrix(matrix: Matrix, options: ReadOptions = {}): Maze {
  const size = sizeOfRows(matrix);
  const { width, height } = size;
  const cells = new Uint8Array(width * height);
  matrix.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = cellValue(size, y * width + x, row[x]);
  });
  return mazeOfGrid({ width, height, cells }, options);
}

/** 0 for an open cell and 1 for a wall. Anything but those and booleans is refused. */
export function cellValue(size: Size, cell: number, value: unknown): number {
  if (value === 0 || value === 1) return value;
  if (typeof value === 'boolean') return Number(value);
  throw new InputError(
    `${describeValue(value)} at ${formatPosition(pointOf(size, cell))} is neither 0 (open) nor 1 (wall).`,
  );
}

/** A matrix in which each number is what its cell costs, and 0 is a wall. */
export function readCostMatrix(rows: Matrix, options: ReadOptions): Puzzle {
  if (options.invert) throw costsInverted();
  const size = sizeOfRows(rows);
  const cells = new Uint8Array(size.width * size.height);
  const costs = new Uint8Array(cells.length);
  for (let y = 0, cell = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, cell++) {
      const value: unknown = rows[y][x];
      if (typeof value !== 'number' || !Number.isInteger(value) || value < 0 || value > MAX_COST) {
        throw new InputError(
          `The value at ${formatPosition([x, y])} is ${describeValue(value)}. A cost is 1 to ${MAX_COST}, or 0 for a wall.`,
        );
      }
      cells[cell] = Number(value === 0);
      costs[cell] = value || 1;
    }
  }
  return withCosts(puzzleOf(mazeOfGrid({ ...size, cells }, options)), costs);
}
