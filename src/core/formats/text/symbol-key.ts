import { InputError, option } from '../../errors.ts';
import type { Point } from '../../model/geometry.ts';
import { quoted } from '../../words.ts';
import {
  type Choice,
  GOAL,
  type Grid,
  OPEN,
  type ReadOptions,
  ROLES,
  sizeOfRows,
  START,
  type SymbolKey,
  UnclearInput,
  WALL,
} from '../reading.ts';
import { applyDrawnRoute } from './drawn-route.ts';
import { applyGameSymbols } from './games.ts';
import { placed, type Sheet } from './sheet.ts';
import {
  anySymbolOf,
  type Counts,
  type Meaning,
  meaningOf,
  type Meanings,
  spellingOf,
} from './symbols.ts';

/** With more unknown symbols, the text is hardly a maze. */
const MOST_SYMBOLS_GUESSED = 4;

/**
 * Gives a sheet's symbols their meanings: the user's first, then those of a well-known form, then the
 * usual ones. A symbol that is left is never guessed in silence. `hasBreaks` says that the text
 * speaks of broken walls.
 */
export function gridOfSheet(
  sheet: Pick<Sheet, 'rows' | 'lineOf'>,
  { symbols = {}, invert = false }: ReadOptions,
  notices: string[] = [],
  hasBreaks = false,
): { grid: Grid; symbolKey: SymbolKey } {
  const { rows } = sheet;
  const counts = tally(rows);
  if (counts.has('\ufffd'))
    throw new InputError('Some cells hold bytes that are not UTF-8. Save the file as UTF-8.');
  // The grid is inverted later, and what the user chose or sees must be the outcome.
  const flipped = (cell: number): number => (invert && cell <= WALL ? cell ^ 1 : cell);
  const meanings: Meanings = new Map();
  for (const [value, role] of Object.entries(symbols)) {
    const symbol = anySymbolOf(value);
    if (symbol !== null && counts.has(symbol)) meanings.set(symbol, flipped(ROLES.indexOf(role)));
    else notices.push(`${quoted(value)} is not among the maze's symbols.`);
  }
  const chosen = new Set(meanings.keys());
  applyGameSymbols(counts, meanings, notices);
  if (doubtsOf(counts, meanings).size > 0)
    applyDrawnRoute(rows, counts, meanings, notices, hasBreaks);
  const doubts = doubtsOf(counts, meanings);

  for (const symbol of counts.keys()) {
    const usual = usualMeaning(symbol, counts);
    if (usual && !meanings.has(symbol)) meanings.set(symbol, usual.cell);
  }
  guessMeanings(rows, counts, meanings);
  if (doubts.size > 0 || chosen.size > 0) complementDigit(meanings, chosen, notices);
  const symbolKey = [...counts].map(([symbol, count]) => ({
    symbol: spellingOf(symbol),
    count,
    role: ROLES[flipped(meanings.get(symbol) ?? OPEN)],
  }));
  for (const [symbol, doubt] of doubts) {
    if (isListOfPositions(rows, counts)) throw listOfPositions();
    const point = firstPlaceOf(rows, symbol);
    const guess = symbolKey.filter((entry) => doubts.has(anySymbolOf(entry.symbol) ?? ''));
    throw new UnclearInput(
      `${placed(spellingOf(symbol), point, sheet.lineOf(point[1]))} ${doubt}. Say what it means with ${option('symbols')}.`,
      guess.length <= MOST_SYMBOLS_GUESSED ? [choiceOf(rows, guess)] : [],
      symbolKey,
    );
  }

  const { width, height } = sizeOfRows(rows, sheet.lineOf);
  const cellOf = new Uint8Array(0x10000);
  for (const [symbol, cell] of meanings) cellOf[symbol.charCodeAt(0)] = cell;
  const cells = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = cellOf[row.charCodeAt(x)];
  });
  return { grid: { width, height, cells }, symbolKey };
}

/** A guess as options. The command line has no flag for the symbol of an end, so that is given by its place. */
function choiceOf(rows: readonly string[], guess: SymbolKey): Choice {
  const ends = guess.filter(({ role }) => role === 'start' || role === 'goal');
  const symbols = Object.fromEntries(
    guess.map((entry) => [entry.symbol, ends.includes(entry) ? 'open' : entry.role] as const),
  );
  const places = ends.map(
    ({ symbol, role }) => [role, firstPlaceOf(rows, anySymbolOf(symbol) ?? symbol)] as const,
  );
  return { label: 'our guess', options: { symbols, ...Object.fromEntries(places) } };
}

function firstPlaceOf(rows: readonly string[], symbol: string): Point {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [rows[y].indexOf(symbol), y];
}

/** A letter that marks an end elsewhere is something else where it covers many cells. */
function usualMeaning(symbol: string, counts: Counts): Meaning | null {
  const meaning = meaningOf(symbol, counts);
  return meaning && meaning.cell > WALL && (counts.get(symbol) ?? 0) > 2 ? null : meaning;
}

/** The symbols without a meaning that cannot take their usual one, each with why. */
function doubtsOf(counts: Counts, meanings: Meanings): Map<string, string> {
  const doubts = new Map<string, string>();
  const usual = new Map<number, [string, Meaning]>();
  // The commonest symbol sets the style, so that a rare one gets the blame.
  for (const symbol of [...counts.keys()].filter((each) => !meanings.has(each))) {
    const meaning = usualMeaning(symbol, counts);
    const [other, first] = (meaning && usual.get(meaning.cell)) ?? [symbol, meaning];
    if (!meaning) doubts.set(symbol, 'is not a wall, an open cell or an end');
    else if (first?.family !== meaning.family)
      doubts.set(
        symbol,
        `is unclear, as ${quoted(other)} already stands for ${meaning.cell === WALL ? 'a wall' : 'an open cell'}`,
      );
    else if (meaning.cell <= WALL) usual.set(meaning.cell, [other, meaning]);
  }
  return doubts;
}

/** A first choice for unknown symbols: lone ones are the ends, a frame is wall, and a maze needs open cells. */
function guessMeanings(rows: readonly string[], counts: Counts, meanings: Meanings): void {
  const has = (cell: number): boolean => [...meanings.values()].includes(cell);
  const unknown = [...counts.keys()].filter((symbol) => !meanings.has(symbol));
  const isLone = (symbol: string): boolean => counts.get(symbol) === 1;
  const missingEnds = [START, GOAL].filter((end) => !has(end));
  const lone = unknown.filter(isLone);
  if (lone.length === missingEnds.length)
    lone.forEach((symbol, at) => meanings.set(symbol, missingEnds[at]));
  const frame = rows[0] + rows[rows.length - 1];
  const isFrame = (symbol: string): boolean =>
    frame.replaceAll(symbol, '').length <= Math.min(2, frame.length / 4);
  const rest = unknown.filter((symbol) => !meanings.has(symbol));
  let hasOpen = has(OPEN);
  for (const symbol of rest) {
    const isOpen: boolean = !hasOpen && !isFrame(symbol);
    meanings.set(symbol, isOpen ? OPEN : WALL);
    hasOpen ||= isOpen;
  }
}

/** Among tile numbers, 0 or 1 is whatever the others leave: with 2 for a wall, 1 is open. */
function complementDigit(meanings: Meanings, chosen: ReadonlySet<string>, notices: string[]): void {
  const cells = [...meanings.values()];
  for (const [digit, usual] of [
    ['0', OPEN],
    ['1', WALL],
  ] as const) {
    const isRivalled = [...meanings].some(
      ([symbol, cell]) => cell === usual && symbol !== digit && /^-?\d+$/.test(spellingOf(symbol)),
    );
    if (!meanings.has(digit) || chosen.has(digit) || !isRivalled || cells.includes(usual ^ 1))
      continue;
    meanings.set(digit, usual ^ 1);
    notices.push(
      `"${digit}" is taken for ${usual === OPEN ? 'a wall' : 'an open cell'}, as nothing else is one.`,
    );
  }
}

function isListOfPositions(rows: readonly string[], counts: Counts): boolean {
  const isNumbers = [...counts.keys()].every((symbol) => /^\d+$/.test(spellingOf(symbol)));
  return isNumbers && counts.size > 3 && rows.every((row) => row.length === 2);
}

function listOfPositions(): InputError {
  return new InputError(
    'This looks like a list of positions, which does not say how large the board is. Give the rows of the maze, with 1 for a wall and 0 for an open cell.',
  );
}

function tally(rows: readonly string[]): Counts {
  const byCode = new Uint32Array(0x10000);
  const seen: string[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (byCode[row.charCodeAt(x)]++ === 0) seen.push(row[x]);
  }
  const counts = seen.map((symbol) => [symbol, byCode[symbol.charCodeAt(0)]] as const);
  return new Map(counts.sort((a, b) => b[1] - a[1]));
}
