import { checkCellCount, MAX_CELLS, MAX_NESTING } from '../../model/limits.ts';
import { MARKS_PER_CELL } from './block.ts';
import { endOfDecimals, nestedTooDeep } from './brackets.ts';

const [ZERO, ONE, POINT, HASH, OPENER, CLOSER] = Array.from('01.#[]', (mark) => mark.charCodeAt(0));

/** Refuses a text that is plainly past a limit, at the cost of one short pass and before any is parsed. */
export function refuseTooLarge(text: string): void {
  const most = MARKS_PER_CELL * MAX_CELLS;
  let [marks, depth] = [0, 0];
  for (let at = 0; text.length > most && at < text.length && marks <= most; at++) {
    const code = text.charCodeAt(at);
    const isDigit = code === ZERO || code === ONE;
    if (isDigit || code === POINT || code === HASH) marks++;
    else if (code === CLOSER) depth--;
    else if (code === OPENER && ++depth > MAX_NESTING) throw nestedTooDeep(text, at);
    if (isDigit) at = endOfDecimals(text, at);
  }
  checkCellCount(marks / MARKS_PER_CELL);
}
