import { InputError } from '../../errors.ts';
import { MAX_COST } from '../../model/level.ts';
import { formatPosition, quoted } from '../../words.ts';
import { costsInverted, type ReadOptions, sizeOfRows } from '../reading.ts';
import { type Sheet } from './sheet.ts';
import { spellingOf } from './symbols.ts';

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
  const plainRows = rows.map((row, y) =>
    row.replace(/[^#.]/g, (symbol, x: number) => {
      const value = spellingOf(symbol);
      if (Object.hasOwn(symbols, value) || !/^-?\d/.test(value)) return symbol;
      if (!/^\d$/.test(value)) {
        throw new InputError(
          `${quoted(value)} at ${formatPosition([x, y])} (line ${lineOf(y)}) is not a cost. Use 1 to ${MAX_COST}, or 0 for a wall.`,
        );
      }
      costs[y * width + x] = Number(value) || 1;
      return value === '0' ? '#' : '.';
    }),
  );
  return { rows: plainRows, costs };
}
