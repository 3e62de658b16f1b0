import { InputError } from '../errors.ts';
import { pointOf, type Size } from '../model/geometry.ts';
import { type Maze } from '../model/maze.ts';
import { describeValue, formatPosition } from '../words.ts';
import { mazeOfGrid, type ReadOptions, sizeOfRows } from './grid.ts';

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
