import { InputError } from '../../errors.ts';
import { puzzleOf } from '../../model/classic.ts';
import { mazeOfGrid, type ReadOptions } from '../grid.ts';
import { type PuzzleReading } from '../read.ts';
import { readArray } from './array.ts';
import { takeLabels } from './labels.ts';
import { readLines } from './lines.ts';
import { readMovingAi } from './moving-ai.ts';
import { gridOfSheet } from './sheet.ts';

/** A maze in a tidied text, with what the words round it say. */
export function readText(tidy: string, options: ReadOptions): PuzzleReading {
  const { text, labels } = takeLabels(tidy);
  if (labels.saysOneIsOpen && !options.invert) {
    throw new InputError(
      'The text says that 1 is open and 0 a wall. Choose "1 means open" (--invert), or remove those words.',
    );
  }
  const sheet = readMovingAi(text) ?? readArray(text) ?? readLines(text);
  const notices = [...sheet.notices];
  const ends = { start: options.start ?? labels.start, goal: options.goal ?? labels.goal };
  const maze = mazeOfGrid(gridOfSheet(sheet), { ...options, ...ends }, notices);
  const breaks = labels.breaks ?? sheet.breaks;
  if (breaks !== undefined) notices.push(`The input gives the number of breaks: ${breaks}.`);
  notices.push(...labels.notices);
  return { puzzle: puzzleOf(maze, { breaks }), form: sheet.form, notices };
}
