import { InputError, optionValues } from '../errors.ts';
import type { Size } from '../model/geometry.ts';
import type { CutCorners } from '../model/level.ts';
import { checkSize } from '../model/limits.ts';
import type { Ends } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { count } from '../words.ts';
import type { LinkContent } from './link/view.ts';

export const OPEN = 0;
export const WALL = 1;
export const START = 2;
export const GOAL = 3;

/** What a symbol may stand for, in the order of the codes above. */
export const ROLES = ['open', 'wall', 'start', 'goal'] as const;
export type Role = (typeof ROLES)[number];

/** What every reader comes down to: OPEN, WALL, START or GOAL for each cell, in reading order. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

export interface ReadOptions extends Ends {
  /** Swap walls and open cells: 1 means open. */
  readonly invert?: boolean | undefined;
  /** What symbols in a text stand for, as in `{ '2': 'wall', '~': 'open' }`. */
  readonly symbols?: Readonly<Record<string, Role>> | undefined;
  /** Each digit is what its cell costs to enter, and 0 or `#` is a wall. */
  readonly costs?: boolean | undefined;
  /** Whether the walker may step diagonally. Overrides a link or level text. */
  readonly diagonal?: boolean | undefined;
  /** 1 lets a diagonal step pass one wall's corner, and 2 lets it squeeze between two. Either implies `diagonal`. */
  readonly cutCorners?: CutCorners | undefined;
  /** Pixels a cell in a PNG. By default, it is found from the picture. */
  readonly scale?: number | undefined;
}

/** One way to read an input, as the options that select it. */
export interface Choice {
  /** What it comes to, such as "diagonal steps". */
  readonly label: string;
  readonly options: ReadOptions;
}

const MOST_CHOICES_NAMED = 3;

/** The input can be read in more than one way. The page previews the first choice, and the command line names the flags of each. */
export class UnclearInput extends InputError {
  readonly doubt: string;
  readonly choices: readonly Choice[];
  /** From a text: its symbols, with a first guess at each. */
  readonly symbolKey: SymbolKey | undefined;

  constructor(doubt: string, choices: readonly Choice[], symbolKey?: SymbolKey) {
    const ways = choices.slice(0, MOST_CHOICES_NAMED).map(({ options }) => optionValues(options));
    super(ways.length > 0 ? `${doubt} For example, add ${ways.join(', or ')}.` : doubt);
    this.doubt = doubt;
    this.choices = choices;
    this.symbolKey = symbolKey;
  }
}

export function costsInverted(): InputError {
  return new InputError('A maze of costs cannot be inverted, since 0 is always its wall.');
}

export function noMaze(): InputError {
  return new InputError(
    'No maze found in the input. Give rows of 0 and 1, rows of # . S F, or a link.',
  );
}

/** The size of rows that must all be as long. `lineOf` tells where a row is in a text. */
export function sizeOfRows(
  rows: readonly ArrayLike<unknown>[],
  lineOf?: (y: number) => number,
): Size {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  const [width] = [...tally].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const others = tally.size === 2 && tally.get(rows[odd].length) === 1 ? 'the others' : 'most';
    const line = lineOf ? ` (line ${lineOf(odd)})` : '';
    throw new InputError(
      `The rows differ: row ${odd} has ${count(rows[odd].length, 'cell')}, ${others} ${width}${line}.`,
    );
  }
  if (width === 0) throw noMaze();
  checkSize(width, rows.length);
  return { width, height: rows.length };
}

/** A symbol that a text uses, and what it was taken for. */
export interface KeyEntry {
  readonly symbol: string;
  readonly count: number;
  readonly role: Role;
}

/** The commonest symbol comes first. */
export type SymbolKey = readonly KeyEntry[];

export interface PuzzleReading {
  readonly puzzle: Puzzle;
  /** Only from a link: how it shows the puzzle, and which of the walls Maximize added. */
  readonly link?: LinkContent;
  /** What the input was taken for, such as "an array". */
  readonly form: string;
  /** Only from a text: its symbols, and what each was taken for. */
  readonly symbolKey?: SymbolKey;
  /** What was assumed on the way, for the user to see. */
  readonly notices: string[];
}
