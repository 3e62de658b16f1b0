// The ways to write a position, and the ways to read one.
import type { Point } from '../../model/geometry.ts';

export const AXIS = 'x|y|row|r|column|col|c';
const COORDINATE = String.raw`(?:["']?(${AXIS})["']? ?[:=]? ?)?(\d{1,9})`;
const CONSTRUCTOR = String.raw`(?:new |&)?(?:\[\d?\])?[a-z_][\w.:!]{0,40}(?:<[\w, ]{0,30}>|\[\d?\])? ?`;

/** A pattern for `(2, 0)`, `make_pair(2, 0)`, `{"x": 0, "y": 2}`, `grid[2][0]` and the like. See `pairOf` for its four groups. */
export const PAIR = String.raw`(?:${CONSTRUCTOR})?[[({]{1,2}\s{0,40}${COORDINATE}(?:,\s{0,40}| |\]\[)${COORDINATE},?\s{0,40}(?:(?<=\(\[[^[]{1,40})\]\)|[\])}])`;
/** The same without brackets. */
export const BARE_PAIR = String.raw`${COORDINATE}(?:, ?| )${COORDINATE}(?!\.\d|\w|[, ]{1,2}\d)`;

/** Two numbers for a cell, with the likelier way to read them. */
export interface Pair {
  readonly row: number;
  readonly column: number;
  /** Some programs call the row x, so only "row" and "column" leave no doubt. */
  readonly isOrderKnown: boolean;
  readonly countsFrom: 0 | 1;
}

/** From the name and the value of each number. Without names the row comes first, as in `grid[row][column]`. */
export function pairOf([axis = '', first, , second]: readonly (string | undefined)[]): Pair {
  const pair = { ...unnamedPair(Number(first), Number(second)), isOrderKnown: /^[rc]/i.test(axis) };
  return isColumnAxis(axis) ? turned(pair) : pair;
}

export function isColumnAxis(axis: string): boolean {
  return /^[xc]/i.test(axis);
}

export function unnamedPair(row: number, column: number): Pair {
  return { row, column, isOrderKnown: false, countsFrom: 0 };
}

export function turned<Item extends Pair>(pair: Item): Item {
  return { ...pair, row: pair.column, column: pair.row };
}

/** The ways to read all the pairs of a text, the likeliest first: as they stand or turned, and then the same counted otherwise. */
export const CONVENTIONS = [false, true].flatMap((isRecounted) =>
  [false, true].map((isTurned) => (pair: Pair): Point => {
    const { row, column } = isTurned && !pair.isOrderKnown ? turned(pair) : pair;
    const origin = isRecounted ? 1 - pair.countsFrom : pair.countsFrom;
    return [column - origin, row - origin];
  }),
);
