// Settles the start and the goal of any grid: what the user gave, then marks, then gaps in the rim, then corners.
import { InputError, option } from '../errors.ts';
import { cellAt, manhattan, type Point, pointOf, type Size } from '../model/geometry.ts';
import { type Ends, puzzleOf, withEnds } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { formatPosition } from '../words.ts';
import {
  type Choice,
  GOAL,
  type Grid,
  OPEN,
  type ReadOptions,
  START,
  UnclearInput,
  WALL,
} from './reading.ts';

export const END_NAMES = ['start', 'goal'] as const;
export const END_MARKS = { start: START, goal: GOAL };

/** A closed rim has a few gaps. The outline of scattered obstacles is mostly gaps. */
const LEAST_WALLED_SHARE = 0.75;
/** A side with more gaps than this is where the maze was cropped. */
const MOST_GAPS_A_SIDE = 20;
const MOST_CHOICES = 3;

/** The cells along a grid's sides, once round, clockwise from the top left. */
function rimOf({ width, height }: Size): number[] {
  const side = (length: number, first: number, step: number): number[] =>
    Array.from({ length: length - 1 }, (_, at) => first + at * step);
  return [
    ...side(width, 0, 1),
    ...side(height, width - 1, width),
    ...side(width, width * height - 1, -1),
    ...side(height, width * (height - 1), -width),
  ];
}

export function hasClosedRim(grid: Grid): boolean {
  const { width, height, cells } = grid;
  if (width < 3 || height < 3) return false;
  const rim = rimOf(grid);
  if (rim.filter((cell) => cells[cell] === WALL).length < LEAST_WALLED_SHARE * rim.length)
    return false;
  // A solid obstacle has nothing inside it.
  return cells.some(
    (kind, cell) =>
      kind === OPEN && cell > width && cell < width * (height - 1) && (cell + 1) % width > 1,
  );
}

/** The middle cell of each gap in a closed rim, in reading order. An end that is known has taken the gap beside it. */
function freeGaps(grid: Grid, known: readonly number[]): number[] {
  const rim = hasClosedRim(grid) ? rimOf(grid) : [];
  // Set out from a wall, so that no gap is met twice.
  const wall = rim.findIndex((cell) => grid.cells[cell] === WALL);
  const gaps: number[][] = [];
  for (const cell of [...rim.slice(wall), ...rim.slice(0, wall)])
    if (grid.cells[cell] === WALL) gaps.push([]);
    else gaps[gaps.length - 1].push(cell);
  const free = gaps
    .filter(
      (gap) =>
        gap.length > 0 && !gap.some((cell) => known.some((end) => manhattan(grid, cell, end) <= 1)),
    )
    .map((gap) => gap[(gap.length - 1) >> 1])
    .sort((a, b) => a - b);
  const sideOf = (cell: number): number =>
    cell < grid.width ? 0 : cell >= grid.cells.length - grid.width ? 1 : cell % grid.width ? 2 : 3;
  const tally = [0, 1, 2, 3].map((side) => free.filter((cell) => sideOf(cell) === side).length);
  const doors = free.filter((cell) => tally[sideOf(cell)] <= MOST_GAPS_A_SIDE);
  return doors.length + known.length === END_NAMES.length ? doors : free;
}

export function choiceOf(ends: Ends): Choice {
  const places = END_NAMES.flatMap((name) => {
    const point = ends[name];
    return point ? `the ${name} at ${formatPosition(point)}` : [];
  });
  return { label: places.join(' and '), options: ends };
}

function markOf(grid: Grid, name: keyof Ends): Point | undefined {
  const first = grid.cells.indexOf(END_MARKS[name]);
  const second = grid.cells.indexOf(END_MARKS[name], first + 1);
  if (second < 0) return first < 0 ? undefined : pointOf(grid, first);
  const points = [first, second].map((cell) => pointOf(grid, cell));
  throw new UnclearInput(
    `There are two ${name}s: at ${points.map(formatPosition).join(' and at ')}.`,
    points.map((point) => choiceOf({ [name]: point })),
  );
}

/** `stated` holds the ends that the text round the grid gives. Whatever is assumed is added to `notices`. */
export function puzzleOfGrid(
  grid: Grid,
  options: ReadOptions,
  notices: string[],
  stated: Ends = {},
): Puzzle {
  const { width, height } = grid;
  const flip = Number(options.invert ?? false);
  const walls = grid.cells.map((cell) => (cell > WALL ? OPEN : cell ^ flip));
  if (!walls.includes(OPEN)) throw new InputError('Every cell is a wall.');
  const usual = { start: walls.indexOf(OPEN), goal: walls.lastIndexOf(OPEN) };
  const [start, goal] = END_NAMES.map(
    (name) => options[name] ?? stated[name] ?? markOf(grid, name),
  );
  const known: Ends = { start, goal };
  const puzzle = withEnds(puzzleOf({ width, height, walls, ...usual }), known);
  const missing = END_NAMES.filter((name) => !known[name]);
  if (missing.length === 0) return puzzle;

  const knownCells = [start, goal].flatMap((point) => (point ? cellAt(grid, point) : []));
  const corners = { start: 0, goal: walls.length - 1 };
  const hasOpenCorners = usual.start === corners.start && usual.goal === corners.goal;
  const gaps = hasOpenCorners ? [] : freeGaps({ width, height, cells: walls }, knownCells);
  const endsOn = (cells: readonly number[]): Ends =>
    Object.fromEntries(missing.map((name, at) => [name, pointOf(grid, cells[at])]));
  const tell = (name: keyof Ends, what: string, cell: number): number =>
    notices.push(`No ${name} is marked, so it is ${what}: ${formatPosition(pointOf(grid, cell))}.`);
  if (gaps.length === missing.length) {
    missing.forEach((name, at) => tell(name, 'a gap in the outer wall', gaps[at]));
    return withEnds(puzzle, endsOn(gaps));
  }

  const ask = (doubt: string, choices: readonly (readonly number[])[]): UnclearInput =>
    new UnclearInput(
      `${doubt} Say where with ${missing.map(option).join(' and ')}.`,
      choices.slice(0, MOST_CHOICES).map((cells) => choiceOf(endsOn(cells))),
    );
  const subject = `No ${missing.join(' or ')} is marked`;
  if (gaps.length > missing.length) {
    const others = gaps.slice(missing.length - 1).toReversed();
    throw ask(
      `${subject}, and ${gaps.length} gaps in the outer wall are free.`,
      others.map((gap) => (missing.length > 1 ? [gaps[0], gap] : [gap])),
    );
  }
  if (gaps.length > 0)
    throw ask(
      `${subject}, and the outer wall has only one gap.`,
      [
        [gaps[0], usual.goal],
        [usual.start, gaps[0]],
      ].filter(([a, b]) => a !== b),
    );
  // An input that puts one end in a place of its own, and has a wall in the other's corner, gives no hint of where that is.
  const other = missing[0] === 'start' ? 'goal' : 'start';
  if (
    missing.length === 1 &&
    !options[other] &&
    knownCells[0] !== usual[other] &&
    walls[corners[missing[0]]]
  )
    throw ask(`The input gives a ${other}, but no ${missing[0]}.`, [
      [knownCells[0] === usual[missing[0]] ? usual[other] : usual[missing[0]]],
    ]);
  for (const name of missing)
    if (usual[name] !== corners[name] || grid.cells[usual[name]] > WALL)
      tell(name, `the ${name === 'start' ? 'first' : 'last'} open cell`, usual[name]);
  return puzzle;
}
