import { InputError } from '../../errors.ts';
import { MAX_CELLS } from '../../model/limits.ts';
import { quoted } from '../../words.ts';
import { noMaze } from '../reading.ts';

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

export type LineKind = 'row' | 'blank' | 'note';

/** The most that spacing, labels and titles may multiply a maze's cells by. */
export const MARKS_PER_CELL = 2.1;
const MOST_NOTES_NAMED = 3;

/** Stops short of a count of lines that no maze could have. */
export function splitLines(text: string): Line[] {
  return text
    .split('\n', MAX_CELLS + 101)
    .map((line, index) => ({ text: line, number: index + 1 }));
}

/** The one unbroken run of rows among titles and notes, and a notice of what was passed over. */
export function findBlock<Item extends Line>(
  lines: readonly Item[],
  kindOf: (line: Item, index: number) => LineKind,
): { rows: Item[]; notes: Item[]; notices: string[] } {
  const kinds = lines.map(kindOf);
  const [first, last] = [kinds.indexOf('row'), kinds.lastIndexOf('row')];
  if (first < 0) throw noMaze();
  const rows = lines.filter((_, index) => kinds[index] === 'row');
  const notes = lines.filter((_, index) => kinds[index] === 'note');

  const intruder = lines[kinds.indexOf('note', first)];
  if (intruder && intruder.number < lines[last].number) {
    throw new InputError(
      `Line ${intruder.number}, ${quoted(intruder.text.trim())}, is in the middle of the rows. Give one maze at a time.`,
    );
  }
  // A paste may put a blank line after any row, but one between two runs of rows may part two mazes.
  const follows = (y: number): boolean => rows[y]?.number === rows[y - 1]?.number + 1;
  const runs = rows.filter((_, y) => !follows(y) && follows(y + 1));
  if (runs.length > 1) {
    throw new InputError(
      `A blank line parts the rows at line ${runs[1].number - 1}. Remove it, or give one maze at a time.`,
    );
  }

  const named = notes
    .slice(0, MOST_NOTES_NAMED)
    .map(({ number }) => number)
    .join(', ');
  const more = notes.length > MOST_NOTES_NAMED ? ' and more' : '';
  const notices =
    notes.length > 0
      ? [`Passed over as text: line${notes.length > 1 ? 's' : ''} ${named}${more}.`]
      : [];
  if (rows.some((_, y) => y > 0 && !follows(y)))
    notices.push('Blank lines between rows were passed over.');
  return { rows, notes, notices };
}
