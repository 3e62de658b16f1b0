import { InputError } from '../errors.ts';
import { mazeOf, requireClassic, withMaze } from '../model/classic.ts';
import { checkFileSize } from '../model/limits.ts';
import { withEnds } from '../model/maze.ts';
import { boardOf, type Puzzle } from '../model/puzzle.ts';
import { checkWeights, keepingWeights, withDiagonals } from '../model/weights.ts';
import { isBackup } from './backup.ts';
import { type ReadOptions } from './grid.ts';
import { areLevelSymbols, readLevelText } from './level-text/read-level.ts';
import { HEADING } from './level-text/settings.ts';
import { findLink, readLink } from './link/link.ts';
import { type LinkContent, puzzleOnShow } from './link/view.ts';
import { mapCodeInAddress, readPathery } from './pathery.ts';
import { readPictureFile } from './picture/read-picture.ts';
import { isPng, linkInPng } from './png/chunks.ts';
import { linkInSvg } from './svg-link.ts';
import { decodeText, tidyText, withoutFences } from './text/decode.ts';
import { SymbolError, type SymbolKey } from './text/symbol-key.ts';
import { readText } from './text/read-text.ts';
import { refuseTooLarge } from './text/too-large.ts';

const OWN_PICTURE = 'a picture made by Mazebreak';

export interface PuzzleReading {
  readonly puzzle: Puzzle;
  /** Only from a link: how it shows the puzzle, and which of the walls Maximize added. */
  readonly link?: LinkContent;
  /** Only from a Pathery map code. */
  readonly isPathery?: true;
  /** What the input was taken for, such as "an array". */
  readonly form: string;
  /** Only from a text: its symbols, and what each was taken for. */
  readonly symbolKey?: SymbolKey;
  /** What was assumed on the way, for the user to see. */
  readonly notices: string[];
}

/** Reads a puzzle from text or a file's bytes, or throws an InputError that names the cause. */
export function readPuzzle(input: string | Uint8Array, options: ReadOptions = {}): PuzzleReading {
  const reading = fromInput(input, options);
  if (options.costs && !reading.symbolKey)
    reading.notices.push('This input has no digits to read as costs.');
  return withMoves(reading, options);
}

/** Allows or forbids diagonal moves as the options say, and refuses a level whose weights do not go with its tiles. */
export function withMoves<Reading extends Pick<PuzzleReading, 'puzzle' | 'link'>>(
  reading: Reading,
  { diagonal = reading.puzzle.level.hasDiagonals }: ReadOptions,
): Reading {
  const { link } = reading;
  const puzzle = withDiagonals(reading.puzzle, diagonal);
  checkWeights(puzzle.level);
  return {
    ...reading,
    puzzle,
    ...(link && { link: { ...link, puzzle: withDiagonals(link.puzzle, diagonal) } }),
  };
}

function fromInput(input: string | Uint8Array, options: ReadOptions): PuzzleReading {
  checkFileSize(input.length);
  if (typeof input === 'string') return fromText(input, options);
  if (!isPng(input)) return fromText(decodeText(input), options);
  const link = linkInPng(input);
  return link ? fromLink(link, OWN_PICTURE, options) : readPictureFile(input, options);
}

/** What Maximize starts from. Like the page, it leaves out the walls of a result that was not kept. */
export function boardToMaximize({ puzzle, link }: Pick<PuzzleReading, 'puzzle' | 'link'>): Puzzle {
  return boardOf(link && !link.view.isResultKept ? link.puzzle : puzzle);
}

function fromLink(link: string, form: string, options: ReadOptions): PuzzleReading {
  const content = readLink(link);
  return withOptions({ puzzle: puzzleOnShow(content), link: content, form, notices: [] }, options);
}

/** Applies the options to a form that leaves nothing to guess. */
function withOptions(reading: PuzzleReading, options: ReadOptions): PuzzleReading {
  const { puzzle, form, notices } = reading;
  if (options.invert)
    notices.push('This input says which cells are walls, so it was not inverted.');
  if (options.symbols)
    notices.push('This input has no symbols to choose, so those given were not used.');
  if (!options.start && !options.goal) return reading;
  const moved = keepingWeights(puzzle, (plain) => {
    requireClassic('Moving the start or the goal', plain);
    return withMaze(plain, withEnds(mazeOf(plain), options));
  });
  return { puzzle: moved, form, notices };
}

function fromText(raw: string, options: ReadOptions): PuzzleReading {
  const carried = linkInSvg(raw);
  if (carried) return fromLink(carried, OWN_PICTURE, options);
  if (isBackup(raw))
    throw new InputError(
      'This is a backup of saved mazes. To bring them in, open Saved in the page and press Restore.',
    );
  refuseTooLarge(raw);
  const fenced = tidyText(raw);
  const level = readLevelText(fenced);
  if (level) return withOptions(level, options);
  const tidy = withoutFences(fenced);
  const link = findLink(tidy);
  const code = link && mapCodeInAddress(link);
  if (link && !code) return fromLink(link, 'a link', options);
  const pathery = readPathery(code ?? tidy);
  if (pathery) return withOptions(pathery, options);
  try {
    return readText(tidy, options);
  } catch (error) {
    throw error instanceof SymbolError ? withHintAtLevel(error) : error;
  }
}

function withHintAtLevel(error: SymbolError): SymbolError {
  const { message, symbolKey } = error;
  const symbols = symbolKey.map(({ symbol }) => symbol);
  if (!areLevelSymbols(symbols)) {
    return symbols.filter((symbol) => /^[2-9]$/.test(symbol)).length > 1
      ? new SymbolError(
          `${message} If the digits are costs, choose "Digits are costs" (--costs).`,
          symbolKey,
        )
      : error;
  }
  return new SymbolError(
    `${message} If this is a level, put the line "${HEADING}" above it.`,
    symbolKey,
  );
}
