import { InputError, option } from '../../errors.ts';
import { withCosts } from '../../model/level-edits.ts';
import { type Puzzle, withRules } from '../../model/puzzle.ts';
import {
  puzzleOfGrid,
  type PuzzleReading,
  type ReadOptions,
  START,
  type SymbolKey,
} from '../reading.ts';
import { readArguments } from './arguments.ts';
import { readArray } from './array.ts';
import { noticesOfChanges } from './changes.ts';
import { parseCode } from './code.ts';
import { takeCosts } from './cost-digits.ts';
import { sameBreaks, takeLabels } from './labels.ts';
import { noticesOfLeftovers } from './leftovers.ts';
import { readLines } from './lines.ts';
import { readMovingAi } from './moving-ai.ts';
import { takeOutputs } from './outputs.ts';
import { settleEnds } from './stated-ends.ts';
import { findStringLiteral } from './string-literal.ts';
import { gridOfSheet, SymbolError } from './symbol-key.ts';

/**
 * A maze in a tidied text, with what the words round it say. Each step takes out what it
 * understands, and whatever is left at the end is reported.
 */
export function readText(tidy: string, options: ReadOptions): PuzzleReading {
  const outputs = takeOutputs(tidy);
  const { text, labels } = takeLabels(outputs.text);
  if (labels.saysOneIsOpen && !options.invert && !options.costs) {
    throw new InputError(
      `The text says that 1 is open and 0 a wall. Use ${option('invert')}, or remove those words.`,
    );
  }
  const literal = findStringLiteral(text);
  const found = readMovingAi(text) ?? readArray(text, literal !== null) ?? readLines(text, literal);
  const { rows, costs } = options.costs
    ? takeCosts(found, options)
    : { rows: found.rows, costs: null };
  const sheet = { ...found, rows };
  const notices = [...sheet.notices];
  // A size line has two or three numbers, so it looks like one more row of so narrow a maze.
  if (costs && sheet.form.startsWith('a size line') && rows[0].length <= 3)
    notices.push(
      'The first line was taken for the size. If it is a row of costs, write the rows without blanks.',
    );
  const { grid, symbolKey } = gridOfSheet(sheet, options, notices, /\bbreaking\b/.test(tidy));

  const code = parseCode(sheet.surroundings);
  const stated =
    sheet.breaks === undefined ? labels.breaks : sameBreaks(labels.breaks, sheet.breaks);
  const { breaks, ends: passed, used } = readArguments(code, grid, stated);
  const given = {
    ...options,
    start: options.start ?? labels.start,
    goal: options.goal ?? labels.goal,
  };
  const ends = settleEnds([...labels.ends, ...(sheet.ends ?? []), ...passed], grid, given, notices);
  const puzzle = withSymbolKey(symbolKey, () =>
    puzzleOfGrid(grid, { ...options, ...ends }, notices),
  );
  const hasOnesInCorners =
    sheet.rows[0].startsWith('1') && sheet.rows[grid.height - 1].endsWith('1');
  if (
    hasOnesInCorners &&
    !options.invert &&
    !options.symbols &&
    !ends.start &&
    !grid.cells.includes(START)
  ) {
    notices.push(
      `Both corners are 1, which was read as a wall. If 1 is an open cell, use ${option('invert')}.`,
    );
  }

  if (breaks !== undefined) notices.push(`The input gives the number of breaks: ${breaks}.`);
  notices.push(
    ...outputs.notices,
    ...noticesOfChanges(code),
    ...noticesOfLeftovers(sheet.surroundings, used, outputs.answers, grid),
  );
  return {
    puzzle: withCosts(withRules(puzzle, { breaks }), costs),
    form: sheet.form,
    notices,
    symbolKey,
  };
}

/** Two starts, or no open cell, may be mended by giving a symbol another meaning. */
function withSymbolKey(symbolKey: SymbolKey, settle: () => Puzzle): Puzzle {
  try {
    return settle();
  } catch (error) {
    throw error instanceof InputError ? new SymbolError(error.message, symbolKey) : error;
  }
}
