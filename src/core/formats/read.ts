import { InputError, option } from '../errors.ts';
import { checkRules } from '../model/kind.ts';
import { withDiagonals } from '../model/level-edits.ts';
import { checkFileSize } from '../model/limits.ts';
import { withEnds } from '../model/maze.ts';
import { isBackup } from './backup.ts';
import { areLevelSymbols, readLevelText } from './level-text/read-level.ts';
import { HEADING } from './level-text/settings.ts';
import { findLink, readLink } from './link/link.ts';
import { puzzleOnShow } from './link/view.ts';
import { hasPatheryMap, withCodesOfAddresses } from './pathery-codes.ts';
import { readPathery } from './pathery.ts';
import { readPicture } from './picture/read-picture.ts';
import { isPng, linkInPng } from './png/chunks.ts';
import { decodePng } from './png/decode.ts';
import { type PuzzleReading, type ReadOptions, UnclearInput } from './reading.ts';
import { linkInSvg } from './svg-link.ts';
import { decodeText, refuseTooLarge, tidyText, withoutFences } from './text/decode.ts';
import { readText } from './text/read-text.ts';

const OWN_PICTURE = 'a picture made by Mazebreak';

/** Why a form of input has no use for each of these options. */
const UNUSED_BECAUSE = {
  invert: 'says which cells are walls',
  symbols: 'has no symbols to choose',
  costs: 'has no digits to read as costs',
  scale: 'is not a picture to measure',
};

/** Reads a puzzle from text or a file's bytes, or throws an InputError that names the cause. */
export function readInput(input: string | Uint8Array, options: ReadOptions = {}): PuzzleReading {
  checkFileSize(input.length);
  if (typeof input === 'string') return fromText(input, options);
  if (!isPng(input)) return fromText(decodeText(input), options);
  const link = linkInPng(input);
  if (link) return fromLink(link, OWN_PICTURE, options);
  const { reading } = readPicture(decodePng(input), 'a PNG', options);
  return withOptions(reading, options, ['invert', 'scale']);
}

/**
 * Applies the options that hold for every form. Any other that the form's reader has not `used` gets
 * a notice, so that none is dropped in silence.
 */
export function withOptions(
  reading: PuzzleReading,
  options: ReadOptions,
  used: readonly string[] = [],
): PuzzleReading {
  const { cutCorners, diagonal = Boolean(cutCorners) || reading.puzzle.level.hasDiagonals } =
    options;
  if (cutCorners && !diagonal)
    throw new InputError(
      `Diagonal steps are forbidden, so ${option('cutCorners')} cannot be used.`,
    );
  const unused = Object.entries(UNUSED_BECAUSE)
    .filter(([name]) => options[name as keyof ReadOptions] && !used.includes(name))
    .map(([name, reason]) => `This input ${reason}, so ${option(name)} was not used.`);
  const puzzle = withDiagonals(withEnds(reading.puzzle, options), diagonal, cutCorners);
  checkRules(puzzle.level);
  const { link } = reading;
  return {
    ...reading,
    puzzle,
    ...(link && { link: { ...link, puzzle: { ...link.puzzle, level: puzzle.level } } }),
    notices: [...reading.notices, ...unused],
  };
}

function fromLink(link: string, form: string, options: ReadOptions): PuzzleReading {
  const content = readLink(link);
  const reading = { puzzle: puzzleOnShow(content), form, notices: [] };
  // A result holds only for the ends that it was made for, so with others its walls are plain ones.
  const hasOtherEnds = options.start ?? options.goal;
  return withOptions(hasOtherEnds ? reading : { ...reading, link: content }, options);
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
  const tidy = withCodesOfAddresses(withoutFences(fenced));
  const link = findLink(tidy);
  if (link && !hasPatheryMap(tidy)) return fromLink(link, 'a link', options);
  if (link?.startsWith('#'))
    throw new InputError('There is a link and a Pathery map here. Give one at a time.');
  const pathery = readPathery(tidy);
  if (pathery) return withOptions(pathery, options);
  try {
    return withOptions(readText(tidy, options), options, ['invert', 'symbols', 'costs']);
  } catch (error) {
    throw error instanceof UnclearInput ? withOtherForms(error, options) : error;
  }
}

/** Unknown symbols may be a level's tiles, or costs. */
function withOtherForms(error: UnclearInput, options: ReadOptions): UnclearInput {
  const { doubt, choices, symbolKey = [] } = error;
  const symbols = symbolKey.map(({ symbol }) => symbol);
  if (!doubt.includes(option('symbols'))) return error;
  if (areLevelSymbols(symbols))
    return new UnclearInput(
      `${doubt} If this is a level, put the line "${HEADING}" above it.`,
      choices,
      symbolKey,
    );
  const mayBeCosts =
    !options.costs && symbols.filter((symbol) => /^[2-9∞]$/.test(symbol)).length > 1;
  return mayBeCosts
    ? new UnclearInput(
        doubt,
        [...choices, { label: 'digits as costs', options: { costs: true } }],
        symbolKey,
      )
    : error;
}
