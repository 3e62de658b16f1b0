import { InputError } from '../errors.ts';
import { checkSize } from '../maze/limits.ts';
import { place } from '../words.ts';
import { type GridReading, mazeOfRows, type ReadOptions } from './text/grid.ts';

export type Matrix = readonly ArrayLike<number | boolean>[];

/** Reads rows of 0 (open) and 1 (wall). Callers in plain JavaScript may pass anything. */
export function readMatrix(matrix: Matrix, options: ReadOptions = {}): GridReading {
  if (
    !Array.isArray(matrix) ||
    !matrix.every((row) => Array.isArray(row) || ArrayBuffer.isView(row))
  ) {
    throw new InputError('A maze must be an array of rows, each an array of 0 and 1.');
  }
  checkSize((matrix as Matrix)[0]?.length || 1, matrix.length || 1);
  const rows = (matrix as Matrix).map((row, y) =>
    Uint8Array.from(row, (value, x) => {
      if (value === 0 || value === 1 || typeof value === 'boolean') return Number(value);
      throw new InputError(
        `${JSON.stringify(value)} at ${place([x, y])} is neither 0 (open) nor 1 (wall).`,
      );
    }),
  );
  return mazeOfRows(rows, options);
}
