import { InputError } from '../errors.ts';
import { type Maze } from '../maze/maze.ts';
import { place } from '../words.ts';
import { mazeOfGrid, type ReadOptions, sizeOfRows } from './grid.ts';

export type Matrix = readonly ArrayLike<number | boolean>[];

/** Reads rows of 0 (open) and 1 (wall). Callers in plain JavaScript may pass anything. */
export function readMatrix(matrix: Matrix, options: ReadOptions = {}): Maze {
  const isRow = (row: unknown): boolean => Array.isArray(row) || ArrayBuffer.isView(row);
  if (!Array.isArray(matrix as unknown) || !Array.from(matrix).every(isRow)) {
    throw new InputError('A maze must be an array of rows, each an array of 0 and 1.');
  }
  const { width, height } = sizeOfRows(matrix);
  const cells = new Uint8Array(width * height);
  matrix.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const value = row[x];
      if (value !== 0 && value !== 1 && typeof value !== 'boolean') {
        const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
        throw new InputError(`${shown} at ${place([x, y])} is neither 0 (open) nor 1 (wall).`);
      }
      cells[y * width + x] = Number(value);
    }
  });
  return mazeOfGrid({ width, height, cells }, options);
}
