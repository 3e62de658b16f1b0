import { InputError } from '../../errors.ts';
import { MAX_COST } from '../../model/level.ts';
import { costsInverted, type ReadOptions, sizeOfRows } from '../reading.ts';
import { placed, type Sheet } from './sheet.ts';
import { INFINITY, spellingOf } from './symbols.ts';

export function notACost(subject: string): InputError {
  return new InputError(
    `${subject} is not a cost that can be held. A cost is a whole number from 1 to ${MAX_COST}, and a wall is either 0 or inf.`,
  );
}

/**
 * Reads each digit of a sheet as a cost, and 0 as a wall. Gives the costs by cell, and the rows that
 * are left, which are those of a classic maze. A symbol that the user gave a meaning keeps it.
 */
export function takeCosts(
  { rows, lineOf }: Pick<Sheet, 'rows' | 'lineOf'>,
  { symbols = {}, invert }: ReadOptions,
): { rows: string[]; costs: Uint8Array } {
  if (invert) throw costsInverted();
  const { width, height } = sizeOfRows(rows, lineOf);
  const costs = new Uint8Array(width * height).fill(1);
  const hasInfinity = rows.some((row) => row.includes(INFINITY));
  const plainRows = rows.map((row, y) =>
    row.replace(/[^#.]/g, (symbol, x: number) => {
      const value = spellingOf(symbol);
      if (Object.hasOwn(symbols, value) || !/^-?\d/.test(value)) return symbol;
      // Where infinity is the wall, a 0 is ground that costs nothing.
      if (!/^\d$/.test(value) || (value === '0' && hasInfinity))
        throw notACost(placed(value, [x, y], lineOf(y)));
      costs[y * width + x] = Number(value) || 1;
      return value === '0' ? '#' : '.';
    }),
  );
  return { rows: plainRows, costs };
}
