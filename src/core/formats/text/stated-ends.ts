// Places the ends that the text round a grid gives, or asks. It never falls back on the corners.
import { cellAt, contains, type Point, pointOf } from '../../model/geometry.ts';
import type { Ends } from '../../model/maze.ts';
import { formatPosition, listOf } from '../../words.ts';
import { choiceOf, END_MARKS, END_NAMES } from '../ends.ts';
import { type Choice, type Grid, OPEN, type ReadOptions, UnclearInput, WALL } from '../reading.ts';
import { CONVENTIONS, type Pair } from './pairs.ts';
import { cite, type Excerpt, type StatedEnd } from './surroundings.ts';

/** A grid under the options that it is read with. */
type Board = Grid & { readonly given: ReadOptions };

function isOpen(board: Board, point: Point): boolean {
  return (
    contains(board, point) &&
    board.cells[cellAt(board, point)] !== (board.given.invert ? OPEN : WALL)
  );
}

/** Where an end is marked, or else where it would be if nothing were said. */
function usualPlace({ given, ...grid }: Board, name: keyof Ends): Point {
  const [marked, open] = [grid.cells.indexOf(END_MARKS[name]), given.invert ? WALL : OPEN];
  const unmarked = name === 'start' ? grid.cells.indexOf(open) : grid.cells.lastIndexOf(open);
  return pointOf(grid, Math.max(0, marked < 0 ? unmarked : marked));
}

/** Each way to read the pairs that leaves them on open cells, and last the usual places. */
function choicesFor(
  board: Board,
  readings: readonly (readonly (Pair & { name: keyof Ends })[])[],
  names: readonly (keyof Ends)[],
): Choice[] {
  const usual = Object.fromEntries(names.map((name) => [name, usualPlace(board, name)]));
  // Pairs that are written in different ways may each need a convention of their own.
  const whicheverFits = (pair: Pair): Point =>
    CONVENTIONS.map((read) => read(pair)).find((point) => isOpen(board, point)) ?? [-1, -1];
  const all = readings.flatMap((pairs) =>
    [...CONVENTIONS, whicheverFits].map((read) =>
      pairs.map((pair) => [pair.name, read(pair)] as const),
    ),
  );
  const fitting = all.filter(
    (ends) => ends.length > 0 && ends.every(([, point]) => isOpen(board, point)),
  );
  const choices = [
    ...fitting.slice(0, 3).map((ends) => ({ ...usual, ...Object.fromEntries(ends) })),
    usual,
  ].map(choiceOf);
  return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
}

/** The ends that are stated and not given. One convention holds for all: the first that keeps them on the board. */
export function placeEnds(stated: readonly StatedEnd[], board: Board, notices: string[]): Ends {
  const agreesWithMark = (end: StatedEnd): boolean =>
    CONVENTIONS.some(
      (read) =>
        contains(board, read(end)) && board.cells[cellAt(board, read(end))] === END_MARKS[end.name],
    );
  const all = stated.filter((end) => !board.given[end.name] && !agreesWithMark(end));
  const [firsts, lasts] = [all, all.toReversed()].map((list) =>
    END_NAMES.flatMap((name) => list.find((end) => end.name === name) ?? []),
  );
  const ask = (doubt: string): UnclearInput =>
    new UnclearInput(
      doubt,
      choicesFor(
        board,
        [firsts, lasts],
        firsts.map(({ name }) => name),
      ),
    );
  const read = CONVENTIONS.find((each) => firsts.every((end) => contains(board, each(end))));
  if (!read)
    throw ask(
      `${listOf(firsts.map(({ source }) => cite(source)))} cannot be placed on a ${board.width}×${board.height} board.`,
    );
  for (const end of firsts) {
    const { name, source } = end;
    const [point, turned] = [read(end), CONVENTIONS[CONVENTIONS.indexOf(read) ^ 1](end)];
    const second = all.find(
      (other) => other.name === name && String(read(other)) !== String(point),
    );
    if (second) throw ask(`${cite(source)} and ${cite(second.source)} both give the ${name}.`);
    if (board.cells.includes(END_MARKS[name]))
      throw ask(`${cite(source)} is not where the ${name} is marked.`);
    if (!isOpen(board, point))
      throw ask(`${cite(source)} puts the ${name} on a wall, at ${formatPosition(point)}.`);
    const counted = point[0] + point[1] < end.row + end.column ? ', which counts from 1' : '';
    const other =
      isOpen(board, turned) && turned[0] !== point[0]
        ? ` For the other order, write "${name}: ${formatPosition(turned)}".`
        : '';
    notices.push(
      `The ${name} is at ${formatPosition(point)}, from ${cite(source)}${counted}.${other}`,
    );
  }
  return Object.fromEntries(firsts.map((end) => [end.name, read(end)]));
}

/** Asks about whatever else may be an end that is still open: a statement that could not be read, or a pair without a name. */
export function askAboutOtherEnds(
  unread: readonly (Excerpt & { name: keyof Ends })[],
  loose: readonly (Pair & { source: Excerpt })[],
  board: Board,
  placed: Ends,
): void {
  const open = END_NAMES.filter(
    (name) => !board.given[name] && !placed[name] && !board.cells.includes(END_MARKS[name]),
  );
  const doubtful = unread.find(({ name }) => open.includes(name));
  if (doubtful)
    throw new UnclearInput(
      `${cite(doubtful)} gives the ${doubtful.name}, but code is not run.`,
      choicesFor(board, [], open),
    );
  const pairs = loose.filter((pair) => CONVENTIONS.some((read) => contains(board, read(pair))));
  // Pairs that name the corners, or ends that are settled, change nothing.
  const settled = END_NAMES.map((name) =>
    String(board.given[name] ?? placed[name] ?? usualPlace(board, name)),
  );
  if (
    open.length === 0 ||
    CONVENTIONS.some((read) => pairs.every((pair) => settled.includes(String(read(pair)))))
  )
    return;
  const named = pairs
    .slice(-open.length)
    .map((pair, at, { length }) => ({ ...pair, name: open[open.length - length + at] }));
  const sources = [...new Set(named.map(({ source }) => cite(source)))];
  throw new UnclearInput(
    `${listOf(sources)} may say where the ${open.join(' or the ')} is.`,
    choicesFor(board, [named], open),
  );
}
