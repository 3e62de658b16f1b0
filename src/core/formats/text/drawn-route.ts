import { quoted } from '../../words.ts';
import { GOAL, OPEN, START, WALL } from '../reading.ts';
import { type Counts, meaningOf, type Meanings } from './symbols.ts';

/** What programs draw a route with. Arrows come in several kinds at once. */
const ROUTE_MARKS = ['o', '*', '.', '·', '•', 'O', 'x', '+', '@', '~', '<>^v', '←↑→↓'];
/** `mazebreak solve` draws a broken wall so. */
const BROKEN_WALL = 'X';

/**
 * Takes a symbol for open cells if it draws a route. A slip of the finger is told from a route by its
 * shape: a route's cells are all in one piece, which joins the start to the goal.
 */
export function applyDrawnRoute(
  rows: readonly string[],
  counts: Counts,
  meanings: Meanings,
  notices: string[],
  hasBreaks: boolean,
): void {
  const width = rows[0].length;
  if (rows.some((row) => row.length !== width)) return;
  const cells = rows.join('');
  const withMeaning = (...wanted: number[]): string[] =>
    [...counts.keys()].filter((symbol) =>
      wanted.includes(meanings.get(symbol) ?? meaningOf(symbol, counts)?.cell ?? -1),
    );
  const isFree = (symbol: string): boolean => counts.has(symbol) && !meanings.has(symbol);
  const markedEnds = withMeaning(START, GOAL).map((symbol) => cells.indexOf(symbol));

  const choices = ROUTE_MARKS.map((marks) => marks.split('').filter(isFree)).filter(
    (marks) => marks.length > 0,
  );
  // A route may lead through broken walls alone.
  if (hasBreaks && isFree(BROKEN_WALL)) choices.push([]);
  for (const marks of choices) {
    const passable = [...withMeaning(OPEN, START, GOAL), ...marks];
    const ends =
      markedEnds.length === 2
        ? markedEnds
        : [
            Math.min(...passable.map((symbol) => cells.indexOf(symbol))),
            Math.max(...passable.map((symbol) => cells.lastIndexOf(symbol))),
          ];
    const drawings = isFree(BROKEN_WALL) ? [marks, [...marks, BROKEN_WALL]] : [marks];
    const drawn = drawings.find(
      (symbols) => symbols.length > 0 && joinsEnds(cells, width, symbols, ends),
    );
    if (!drawn) continue;
    for (const symbol of drawn) meanings.set(symbol, symbol === BROKEN_WALL ? WALL : OPEN);
    const parts = [
      marks.length > 0 && `${quoted(marks.join(''))} is taken for an open cell`,
      drawn.includes(BROKEN_WALL) && `"${BROKEN_WALL}" is taken for a wall that it broke`,
    ];
    notices.push(`A route is drawn in: ${parts.filter(Boolean).join(', and ')}.`);
    return;
  }
}

/** Whether the cells with these symbols and the two ends make one piece. */
function joinsEnds(
  cells: string,
  width: number,
  symbols: readonly string[],
  ends: readonly number[],
): boolean {
  const isLeft = new Uint8Array(cells.length);
  for (const symbol of symbols)
    for (let at = cells.indexOf(symbol); at >= 0; at = cells.indexOf(symbol, at + 1))
      isLeft[at] = 1;
  isLeft[ends[1]] = 1;
  isLeft[ends[0]] = 0;
  const stack = [ends[0]];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    const x = cell % width;
    for (const next of [
      cell - width,
      cell + width,
      x > 0 ? cell - 1 : -1,
      x < width - 1 ? cell + 1 : -1,
    ]) {
      if (!isLeft[next]) continue;
      isLeft[next] = 0;
      stack.push(next);
    }
  }
  return !isLeft.includes(1);
}
