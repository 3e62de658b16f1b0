import { GOAL, OPEN, START, WALL } from '../reading.ts';

/** Symbols of one family may be mixed; two families with one meaning are a sign of a misreading. */
const LINE_DRAWING = `+|-${String.fromCharCode(...Array.from({ length: 128 }, (_, at) => 0x2500 + at))}`;
export const INFINITY = '∞';
const WALL_FAMILIES = [
  '1',
  '#',
  '█▓▇▉',
  '■◼',
  '⬛',
  'Xx',
  '*',
  '%',
  'W',
  '@',
  'T',
  INFINITY,
  LINE_DRAWING,
];
const OPEN_FAMILIES = ['0', '.·∙•', ' ', '_', '░', '□◻', '⬜', 'Oo', '-'];
const STARTS = 'SsAP';
const GOALS = 'FfEeGgBD$';
const SYMBOLS = new Set([...WALL_FAMILIES, ...OPEN_FAMILIES, STARTS, GOALS].join(''));

const WORDS = new Map(
  Object.entries({ false: '0', true: '1', open: '0', wall: '1', start: 'S', goal: 'F', end: 'F' }),
);

export function isSymbol(character: string): boolean {
  return SYMBOLS.has(character);
}

/** Turns the values of an array or a table into symbols. */
export type Alphabet = (value: string) => string | null;

/** The one symbol that a value in an array or a table stands for, or null. */
export function symbolOf(value: string): string | null {
  if (value.length === 1) return SYMBOLS.has(value) ? value : null;
  const number = /^\+?([01])(?:[.,]0*)?(?:e[+-]?0+)?(?:[lfdnu]|_?[iuf]\d\d?)?$/i.exec(value);
  return (
    number?.[1] ??
    WORDS.get(value.toLowerCase()) ??
    (/^(\w+\.)?(positive_)?inf(inity)?$/i.test(value) ? INFINITY : null)
  );
}

/** Tile numbers of several digits are held as private-use characters, so that a cell stays one character. */
const TILE_ZERO = 0xe009;
const HIGHEST_TILE = 6000;

/** Like `symbolOf`, but also for any other single character and for tile numbers from -9. */
export function anySymbolOf(value: string): string | null {
  const known = symbolOf(value);
  if (known !== null || value.length === 1) return known ?? value;
  const tile = Number(/^(-[1-9]|[1-9]\d{0,3})(\.0*)?$/.test(value) ? value : NaN);
  if (tile > 0 && tile < 10) return String(tile);
  return tile <= HIGHEST_TILE ? String.fromCharCode(TILE_ZERO + tile) : null;
}

/** A symbol as it was written. */
export function spellingOf(symbol: string): string {
  const tile = symbol.charCodeAt(0) - TILE_ZERO;
  return tile >= -9 && tile <= HIGHEST_TILE ? String(tile) : symbol;
}

/**
 * Tells a row of unknown symbols from a title: most of a row's symbols come again in other rows of the
 * same width. A line of one repeated mark is no witness, as it may be a rule above or below the maze.
 */
export function rowTestOf(
  lines: readonly ArrayLike<string>[],
): (line: ArrayLike<string>) => boolean {
  const linesWith = new Map<string, number>();
  const keyOf = (line: ArrayLike<string>, value: string): string => `${line.length} ${value}`;
  const valuesOf = (line: ArrayLike<string>): string[] => [...new Set(Array.from(line))];
  for (const line of lines) {
    const values = valuesOf(line);
    if (values.length === 1) continue;
    for (const value of values)
      linesWith.set(keyOf(line, value), (linesWith.get(keyOf(line, value)) ?? 0) + 1);
  }
  return (line) => {
    const values = valuesOf(line);
    const isShared = (value: string): boolean =>
      anySymbolOf(value) !== null &&
      (linesWith.get(keyOf(line, value)) ?? 0) > Number(values.length > 1);
    const hasUnknown = values.some((value) => symbolOf(value) === null);
    return hasUnknown && 2 * Array.from(line).filter(isShared).length > line.length;
  };
}

export interface Meaning {
  readonly cell: number;
  readonly family: string;
}

/** What each symbol means, given how often each one occurs. A few depend on their company. */
export function meaningOf(symbol: string, counts: ReadonlyMap<string, number>): Meaning | null {
  const has = (some: string): boolean =>
    some.split('').some((other) => other !== symbol && counts.has(other));
  const isLone = counts.get(symbol) === 1;
  const isPlayer = symbol === '@' && isLone && !has(STARTS) && has(WALL_FAMILIES.join(''));
  if (STARTS.includes(symbol) || isPlayer) return { cell: START, family: STARTS };
  if (GOALS.includes(symbol) || (symbol === 'T' && isLone && has(STARTS) && !has(GOALS))) {
    return { cell: GOAL, family: GOALS };
  }
  const open = OPEN_FAMILIES.find((family) => family.includes(symbol));
  if (open && !(symbol === '-' && has('|'))) return { cell: OPEN, family: open };
  const wall = WALL_FAMILIES.find((family) => family.includes(symbol));
  return wall ? { cell: WALL, family: wall } : null;
}

/** OPEN, WALL, START or GOAL for each symbol that has a meaning so far. */
export type Meanings = Map<string, number>;

export type Counts = ReadonlyMap<string, number>;
