import { cellAt, contains, type Point } from '../../model/geometry.ts';
import type { Ends } from '../../model/maze.ts';
import { formatPosition } from '../../words.ts';
import { GOAL, type Grid, OPEN, type ReadOptions, START, WALL } from '../reading.ts';
import { cite, type Pair, type StatedEnd } from './surroundings.ts';

export const AXIS = 'x|y|row|r|column|col|c';
const COORDINATE = String.raw`(?:["']?(${AXIS})["']? ?[:=] ?)?(\d{1,9})`;
const CONSTRUCTOR = String.raw`(?:new )?(?:\[\d?\])?[a-z_][\w.:!]{0,30}(?:<[\w, ]{0,30}>|\[\d?\])? ?`;

/** A pattern for `(2, 0)`, `new int[]{2, 0}`, `{"x": 0, "y": 2}` and the like. See `pairOf` for its four groups. */
export const PAIR = String.raw`(?:${CONSTRUCTOR})?[[({]\s{0,40}${COORDINATE}(?:,\s{0,40}| )${COORDINATE},?\s{0,40}[\])}]`;
/** The same without brackets. */
export const BARE_PAIR = String.raw`${COORDINATE}(?:, ?| )${COORDINATE}(?![\w.]\d|\w|[, ]{1,2}\d)`;

/** From the name and the value of each number. Without names the row comes first, as in `grid[row][column]`. */
export function pairOf([firstAxis, first, , second]: readonly (string | undefined)[]): Pair {
  const [a, b] = [Number(first), Number(second)];
  const axis = firstAxis ?? '';
  const namedBy = axis === '' ? 'nothing' : /^[xy]/i.test(axis) ? 'x and y' : 'row and column';
  const pair: Pair = { row: a, column: b, namedBy, isColumnFirst: false };
  return isColumnAxis(axis) ? turned(pair) : pair;
}

export function isColumnAxis(axis: string): boolean {
  return /^[xc]/i.test(axis);
}

export function unnamedPair(first: number, second: number): Pair {
  return { row: first, column: second, namedBy: 'nothing', isColumnFirst: false };
}

export function turned<Item extends Pair>(pair: Item): Item {
  return { ...pair, row: pair.column, column: pair.row, isColumnFirst: !pair.isColumnFirst };
}

/** One way to read all the pairs of a text. */
interface Convention {
  readonly isTurned: boolean;
  readonly isRecounted: boolean;
}

/** The likeliest first. */
const CONVENTIONS: readonly Convention[] = [false, true].flatMap((isRecounted) =>
  [false, true].map((isTurned) => ({ isTurned, isRecounted })),
);

function originOf({ countsFrom }: StatedEnd, { isRecounted }: Convention): number {
  return isRecounted ? 1 - countsFrom : countsFrom;
}

function pointIn(end: StatedEnd, convention: Convention): Point {
  const { row, column } =
    convention.isTurned && end.namedBy !== 'row and column' ? turned(end) : end;
  const origin = originOf(end, convention);
  return [column - origin, row - origin];
}

/**
 * Places the ends that a text states, where `given` has none. A reading that is off the board, on a
 * wall or at odds with a mark is ruled out, and `notices` is told which one was taken.
 */
export function settleEnds(
  stated: readonly StatedEnd[],
  grid: Grid,
  given: ReadOptions,
  notices: string[],
): Ends {
  const ends = (['start', 'goal'] as const).flatMap((name) =>
    given[name] ? [] : (stated.find((end) => end.name === name) ?? []),
  );
  const fits = (end: StatedEnd, convention: Convention): boolean => {
    const point = pointIn(end, convention);
    if (!contains(grid, point)) return false;
    const [cell, mark] = [grid.cells[cellAt(grid, point)], end.name === 'start' ? START : GOAL];
    if (grid.cells.includes(mark)) return cell === mark;
    return cell !== (given.invert ? OPEN : WALL);
  };
  const [taken, ...others] = CONVENTIONS.filter((each) => ends.every((end) => fits(end, each)));
  const settled: { start?: Point | undefined; goal?: Point | undefined } = {
    start: given.start,
    goal: given.goal,
  };
  for (const end of ends) {
    if (!taken) {
      notices.push(
        `${cite(end.source)} was not used as the ${end.name}: however the ends are read, one is off the board, on a wall or not where it is marked. Set the ends yourself.`,
      );
      continue;
    }
    const point = (settled[end.name] = pointIn(end, taken));
    const rival = others.find(({ isRecounted }) => isRecounted === taken.isRecounted);
    const counted = originOf(end, taken) === 1 ? ', which counts from 1' : '';
    const doubt = rival ? describeDoubt(end, point, pointIn(end, rival)) : '';
    notices.push(
      `The ${end.name} is at ${formatPosition(point)}, from ${cite(end.source)}${counted}.${doubt}`,
    );
  }
  const repeat = stated.find((end) =>
    ends.some(
      ({ name, row, column }) => name === end.name && (row !== end.row || column !== end.column),
    ),
  );
  if (repeat)
    notices.push(`${cite(repeat.source)} was not used, as it is a second ${repeat.name}.`);
  return settled;
}

function describeDoubt(
  { name, namedBy, isColumnFirst }: StatedEnd,
  taken: Point,
  other: Point,
): string {
  if (taken[0] === other[0]) return '';
  const choice =
    namedBy === 'x and y'
      ? 'The column was taken to be x'
      : `The ${isColumnFirst ? 'column' : 'row'} was taken to come first`;
  return ` ${choice}; for the other order, write "${name}: ${formatPosition(other)}".`;
}
