import { InputError } from '../../errors.ts';
import { place } from '../../words.ts';
import { GOAL, OPEN, START, WALL } from './grid.ts';

const CELLS = new Map([
  ['.', OPEN],
  ['#', WALL],
  ['S', START],
  ['F', GOAL],
]);

export function readArt(text: string): Uint8Array[] {
  const lines = text.trim().split(/\r?\n/);
  return lines.map((line, y) =>
    Uint8Array.from(line.trim(), (symbol, x) => {
      const cell = CELLS.get(symbol);
      if (cell !== undefined) return cell;
      throw new InputError(`"${symbol}" at ${place([x, y])} is none of # . S F.`);
    }),
  );
}
