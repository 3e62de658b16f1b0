import { messageOf, option } from '../../../core/errors.ts';
import { type Layout } from '../../../core/formats/picture/layout.ts';
import { type PictureOptions } from '../../../core/formats/picture/read-picture.ts';
import {
  type Choice,
  type PuzzleReading,
  type Role,
  type SymbolKey,
  UnclearInput,
} from '../../../core/formats/reading.ts';

/** An input has one question at most about each of its key, its steps, its symbols and its two ends. */
const MOST_GUESSES = 5;

/** What the user has chosen in the dialog. */
export type ImportOptions = PictureOptions;

/** A picture's reading also says how its cells were found. */
export interface Reading extends PuzzleReading {
  readonly layout?: Layout;
  readonly threshold?: number;
}

export type Reader = (options: ImportOptions) => Reading;

export interface Question {
  readonly doubt: string;
  /** The likeliest first. */
  readonly choices: readonly Choice[];
  readonly isAboutSymbols: boolean;
}

/** What the dialog has to show for its input. */
export interface Outcome {
  /** The maze to draw. Beside a question or an error it is only a guess, and cannot be opened. */
  readonly shown?: Reading | undefined;
  readonly question?: Question;
  readonly error?: string;
  readonly symbolKey?: SymbolKey | undefined;
}

export function rolesOf(symbolKey: SymbolKey): Record<string, Role> {
  return Object.fromEntries(symbolKey.map(({ symbol, role }) => [symbol, role]));
}

/** The options after a change, without the earlier ones that would overrule it. */
export function withChange(options: ImportOptions, change: ImportOptions): ImportOptions {
  const marked = Object.entries(options.symbols ?? {});
  const kept = marked.filter(
    ([symbol]) => !('invert' in change) && !('costs' in change && /^\d/.test(symbol)),
  );
  const symbols = { ...Object.fromEntries(kept), ...change.symbols };
  // Another cell size makes another grid, on which the old places mean nothing.
  const ends = 'scale' in change ? { start: undefined, goal: undefined } : {};
  return {
    ...options,
    ...ends,
    ...change,
    symbols: Object.keys(symbols).length > 0 ? symbols : undefined,
  };
}

function questionOf({ doubt, choices, symbolKey }: UnclearInput): Question {
  if (!symbolKey || !doubt.includes(option('symbols')))
    return { doubt, choices, isAboutSymbols: false };
  // The page lists the symbols, so it can offer a guess at any number of them, ends included.
  const guess = { label: 'our guess at the symbols', options: { symbols: rolesOf(symbolKey) } };
  const others = choices.filter(({ options }) => !options.symbols);
  return { doubt, choices: [guess, ...others], isAboutSymbols: true };
}

function attempt(read: Reader, options: ImportOptions, guesses = MOST_GUESSES): Outcome {
  try {
    const shown = read(options);
    return { shown, symbolKey: shown.symbolKey };
  } catch (error) {
    if (!(error instanceof UnclearInput)) return { error: messageOf(error) };
    const question = questionOf(error);
    const [likeliest] = question.choices;
    if (!likeliest) return { error: error.doubt, symbolKey: error.symbolKey };
    const guess = guesses ? attempt(read, withChange(options, likeliest.options), guesses - 1) : {};
    return { question, shown: guess.shown, symbolKey: guess.symbolKey ?? error.symbolKey };
  }
}

/** Where the command line refuses an input, the page also draws its likeliest reading. */
export function readImport(read: Reader, options: ImportOptions): Outcome {
  const outcome = attempt(read, options);
  if (outcome.shown || !(options.start ?? options.goal)) return outcome;
  // An end on a wall must not take away the maze in which to put it right.
  const { shown } = attempt(read, { ...options, start: undefined, goal: undefined });
  return { ...outcome, shown };
}
