import { InputError } from '../../errors.ts';
import { type Point } from '../../model/geometry.ts';
import { formatPosition, quoted } from '../../words.ts';
import { type Grid, OPEN, sizeOfRows, WALL } from '../grid.ts';
import { type Meaning, meaningOf } from './symbols.ts';

/** A maze as a text reader finds it: one character a cell, not yet given a meaning. */
export interface Sheet {
  readonly form: string;
  readonly rows: readonly string[];
  /** The line of the text, from 1, that a row is on. */
  readonly lineOf: (y: number) => number;
  readonly notices: readonly string[];
  readonly breaks?: number | undefined;
}

export function strangeValue(value: string, point: Point, line: number): InputError {
  if (value.startsWith('...')) return cellsLeftOut(line);
  return new InputError(
    `${quoted(value)} at ${formatPosition(point)} (line ${line}) is not a wall, an open cell or an end. Use 0 and 1, or # . S F.`,
  );
}

export function cellsLeftOut(line: number): InputError {
  return new InputError(
    `numpy left cells out, and wrote "..." for them (line ${line}). To print them all, use print(maze.tolist()) or np.set_printoptions(threshold=sys.maxsize).`,
  );
}

export function gridOfSheet({ rows, lineOf }: Sheet): Grid {
  const counts = tally(rows);
  const firstOf = (symbol: string): [Point, number] => {
    const y = rows.findIndex((row) => row.includes(symbol));
    return [[rows[y].indexOf(symbol), y], lineOf(y)];
  };
  const cellOf = new Uint8Array(0x10000);
  const usual = new Map<number, [string, Meaning]>();
  // The commonest symbol sets the style, so that a rare one gets the blame.
  for (const [symbol] of [...counts].sort((a, b) => b[1] - a[1])) {
    const meaning = meaningOf(symbol, counts);
    if (!meaning) throw strangeValue(symbol, ...firstOf(symbol));
    const [other, { family }] = usual.get(meaning.cell) ?? [symbol, meaning];
    if (family !== meaning.family) {
      const [point, line] = firstOf(symbol);
      const role = meaning.cell === WALL ? 'a wall' : 'an open cell';
      throw new InputError(
        `${quoted(symbol)} at ${formatPosition(point)} (line ${line}) is unclear, as ${quoted(other)} already stands for ${role}.`,
      );
    }
    if (meaning.cell === OPEN || meaning.cell === WALL) usual.set(meaning.cell, [other, meaning]);
    cellOf[symbol.charCodeAt(0)] = meaning.cell;
  }

  const { width, height } = sizeOfRows(rows, lineOf);
  const cells = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = cellOf[row.charCodeAt(x)];
  });
  return { width, height, cells };
}

function tally(rows: readonly string[]): Map<string, number> {
  const byCode = new Uint32Array(0x10000);
  const seen: string[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (byCode[row.charCodeAt(x)]++ === 0) seen.push(row[x]);
  }
  return new Map(seen.map((symbol) => [symbol, byCode[symbol.charCodeAt(0)]]));
}

/** The line, from 1, of a position in a text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
