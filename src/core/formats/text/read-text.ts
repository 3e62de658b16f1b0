// Reads a maze in text by three rules: find the grid, account for everything else, and ask where that leaves a doubt.
import { InputError, option } from '../../errors.ts';
import { withCosts } from '../../model/level-edits.ts';
import { withRules } from '../../model/puzzle.ts';
import { puzzleOfGrid } from '../ends.ts';
import {
  type Grid,
  type PuzzleReading,
  type ReadOptions,
  START,
  UnclearInput,
} from '../reading.ts';
import { readArguments } from './arguments.ts';
import { readArray } from './array.ts';
import { noticesOfChanges } from './changes.ts';
import { parseCode } from './code.ts';
import { notACost, takeCosts } from './cost-digits.ts';
import { leftoversOf, loosePairs, noticesOfLeftovers } from './leftovers.ts';
import { readLines } from './lines.ts';
import { readMovingAi } from './moving-ai.ts';
import { takeAnswers, withoutOwnWords } from './outputs.ts';
import { StrangeValue } from './sheet.ts';
import { askAboutOtherEnds, placeEnds } from './stated-ends.ts';
import { askAboutRules, ONE_IS_OPEN_CHOICE } from './stated-rules.ts';
import { sameBreaks, type Statements, takeStatements } from './statements.ts';
import { findStringLiteral } from './string-literal.ts';
import { type Excerpt, type SheetInText } from './surroundings.ts';
import { gridOfSheet } from './symbol-key.ts';

/** `tidy` comes from `tidyText`. */
export function readText(tidy: string, options: ReadOptions): PuzzleReading {
  const notices: string[] = [];
  const { text: unnamed, statements } = takeStatements(withoutOwnWords(tidy, notices));
  const { text, answers } = takeAnswers(unnamed);
  const found = findSheet(text, options);
  askAboutRules(found.surroundings, found.rows, options);
  const { rows, costs } = options.costs
    ? takeCosts(found, options)
    : { rows: found.rows, costs: null };
  const sheet = { ...found, rows };
  notices.push(...sheet.notices);
  // A size line has two or three numbers, so it looks like one more row of so narrow a maze.
  if (costs && sheet.form.startsWith('a size line') && rows[0].length <= 3)
    notices.push(
      'The first line was taken for the size. If it is a row of costs, write the rows without blanks.',
    );
  const { grid, symbolKey } = gridOfSheet(sheet, options, notices, /\bbreaking\b/.test(tidy));
  const mayBeInverted =
    !options.invert &&
    !options.symbols &&
    !grid.cells.includes(START) &&
    rows[0].startsWith('1') &&
    rows[grid.height - 1].endsWith('1');
  try {
    const { puzzle, hasStart } = settle(sheet, grid, { statements, answers }, options, notices);
    if (mayBeInverted && !hasStart)
      notices.push(
        `Both corners are 1, which was read as a wall. If 1 is an open cell, use ${option('invert')}.`,
      );
    return {
      puzzle: withCosts(puzzle, costs),
      form: sheet.form,
      notices,
      symbolKey,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Giving a symbol another meaning may mend two starts, or an end on a wall.
    const { doubt, choices } =
      error instanceof UnclearInput ? error : { doubt: error.message, choices: [] };
    throw new UnclearInput(
      doubt,
      mayBeInverted ? [...choices, ONE_IS_OPEN_CHOICE] : choices,
      symbolKey,
    );
  }
}

function findSheet(text: string, options: ReadOptions): SheetInText {
  const literal = findStringLiteral(text);
  try {
    return (
      readMovingAi(text) ??
      readArray(text, literal !== null, options) ??
      readLines(text, literal, options)
    );
  } catch (error) {
    throw options.costs && error instanceof StrangeValue ? notACost(error.subject) : error;
  }
}

/** Uses, asks about or reports all that stands round the grid. */
function settle(
  sheet: SheetInText,
  grid: Grid,
  { statements, answers }: { statements: Statements; answers: readonly Excerpt[] },
  options: ReadOptions,
  notices: string[],
): { puzzle: PuzzleReading['puzzle']; hasStart: boolean } {
  const code = parseCode(sheet.surroundings);
  const named =
    sheet.breaks === undefined ? statements.breaks : sameBreaks(statements.breaks, sheet.breaks);
  const { breaks, ends, used } = readArguments(code, grid, named);
  const leftovers = leftoversOf(sheet.surroundings, used, grid);
  const board = { ...grid, given: options };
  const placed = placeEnds([...statements.ends, ...(sheet.ends ?? []), ...ends], board, notices);
  askAboutOtherEnds(statements.unread, loosePairs(leftovers, grid), board, placed);
  const puzzle = withRules(puzzleOfGrid(grid, options, notices, placed), { breaks });
  if (breaks !== undefined) notices.push(`The input gives the number of breaks: ${breaks}.`);
  notices.push(...noticesOfChanges(code), ...noticesOfLeftovers(leftovers, answers, grid));
  return { puzzle, hasStart: Boolean(options.start ?? placed.start) };
}
