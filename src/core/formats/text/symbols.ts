import { GOAL, OPEN, START, WALL } from '../grid.ts';

/** Symbols of one family may be mixed; two families with one meaning are a sign of a misreading. */
const LINE_DRAWING = `+|-${String.fromCharCode(...Array.from({ length: 128 }, (_, at) => 0x2500 + at))}`;
const WALL_FAMILIES = ['1', '#', '█▓▇▉', '■◼', '⬛', 'Xx', '*', '%', 'W', '@', 'T', LINE_DRAWING];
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

/** The one symbol that a value in an array or a table stands for, or null. */
export function symbolOf(value: string): string | null {
  if (value.length === 1) return SYMBOLS.has(value) ? value : null;
  const number = /^\+?([01])(?:[.,]0*)?(?:e[+-]?0+)?(?:[lfdnu]|_?[iuf]\d\d?)?$/i.exec(value);
  return number?.[1] ?? WORDS.get(value.toLowerCase()) ?? null;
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
