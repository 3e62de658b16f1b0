import { checkCellCount, MAX_CELLS } from '../../maze/limits.ts';
import { MARKS_PER_CELL } from './block.ts';

const [ZERO, ONE, POINT, HASH] = Array.from('01.#', (mark) => mark.charCodeAt(0));

/** Refuses a text with far too many cells, at the cost of one short pass and before any is parsed. */
export function refuseTooManyCells(text: string): void {
  const most = MARKS_PER_CELL * MAX_CELLS;
  let marks = 0;
  for (let at = 0; text.length > most && at < text.length && marks <= most; at++) {
    const code = text.charCodeAt(at);
    const isDigit = code === ZERO || code === ONE;
    if (isDigit || code === POINT || code === HASH) marks++;
    // The rest of "1.000" is the same cell.
    if (isDigit && text.charCodeAt(at + 1) === POINT)
      for (at++; text.charCodeAt(at + 1) === ZERO;) at++;
  }
  checkCellCount(marks / MARKS_PER_CELL);
}
