import { InputError, option } from '../errors.ts';
import { type Point, pointOf, type Size } from '../model/geometry.ts';
import { withCosts } from '../model/level-edits.ts';
import { MAX_COST } from '../model/level.ts';
import { describeValue, formatPosition } from '../words.ts';
import { puzzleOfGrid } from './ends.ts';
import { costsInverted, type PuzzleReading, type ReadOptions, sizeOfRows } from './reading.ts';

export type Matrix = readonly ArrayLike<number | boolean>[];

/** Reads rows of 0 (open) and 1 (wall), or with `costs`, rows in which 0 is a wall and any other number a cost. */
export function readMatrix(matrix: Matrix, options: ReadOptions = {}): PuzzleReading {
  if (options.costs && options.invert) throw costsInverted();
  const size = sizeOfRows(matrix);
  const cells = new Uint8Array(size.width * size.height);
  const costs = options.costs ? new Uint8Array(cells.length) : null;
  matrix.forEach((row, y) => {
    for (let x = 0, cell = y * size.width; x < size.width; x++, cell++) {
      if (costs) costs[cell] = costValueAt([x, y], row[x]) || 1;
      cells[cell] = costs ? Number(row[x] === 0) : cellValue(size, cell, row[x]);
    }
  });
  const notices: string[] = [];
  const puzzle = puzzleOfGrid({ ...size, cells }, options, notices);
  return { puzzle: withCosts(puzzle, costs), form: 'a matrix', notices };
}

/** 0 for an open cell and 1 for a wall. Anything but those and booleans is refused. */
function cellValue(size: Size, cell: number, value: unknown): number {
  if (value === 0 || value === 1) return value;
  if (typeof value === 'boolean') return Number(value);
  throw new InputError(
    `${describeValue(value)} at ${formatPosition(pointOf(size, cell))} is neither 0 (open) nor 1 (wall). Other values need ${option('symbols')} or ${option('costs')}.`,
  );
}

function costValueAt(point: Point, value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_COST)
    return value;
  throw new InputError(
    `The value at ${formatPosition(point)} is ${describeValue(value)}. A cost is 1 to ${MAX_COST}, or 0 for a wall.`,
  );
}
