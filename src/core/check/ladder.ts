// The mazes on which a solution's growth is measured: a few families, each at ever larger sizes.
import { emptyMaze, type Maze } from '../model/maze.ts';
import { type Judge, solveCase, type SolvedCase, type TestCase } from './judges.ts';
import { mazeWhere, serpentine } from './mazes.ts';

/** None is random, so that a larger maze is never harder by luck. */
export interface Family {
  readonly title: string;
  /** The breaks grow with the side, as far as the judge allows. */
  breaks(side: number): number;
  /** With fewer breaks, a search would end at once. */
  readonly needsItsBreaks?: boolean;
  maze(side: number, breaks: number): Maze;
}

const isPillar = (x: number, y: number): boolean => x % 2 === 1 && y % 2 === 1;

/** Every cell can be reached with any number of breaks used, so a search has the most states to visit. */
export function lattice(side: number): Maze {
  return mazeWhere(side, side, isPillar);
}

export const FAMILIES: readonly Family[] = [
  { title: 'open ground', breaks: () => 1, maze: (side) => emptyMaze(side, side) },
  { title: 'a lattice of single walls', breaks: (side) => side >> 1, maze: lattice },
  { title: 'a winding corridor', breaks: () => 1, maze: (side) => serpentine(side, side, 2) },
  // It is one break short of the goal, so no shortcut for many breaks applies.
  {
    title: 'nothing but walls',
    breaks: (side) => 2 * side - 4,
    needsItsBreaks: true,
    maze: (side) => mazeWhere(side, side, () => true),
  },
  {
    title: 'a goal that is walled in',
    breaks: (side) => side >> 2,
    maze: (side, breaks) =>
      mazeWhere(side, side, (x, y) => isPillar(x, y) || 2 * (side - 1) - x - y <= breaks + 1),
  },
];

/** The first steps are small, since code that follows every path gets no further. */
const SIDES = [4, 5, 6, 8, 10, 12, 16, 20, 28, 40, 64, 100, 160, 250, 400, 640, 1000];

/** Where every case takes this long to start, there is time for only every second size. */
const SLOW_START_MS = 20;

export function sidesFor({ mostSide }: Judge, usualMs: number): number[] {
  const sides = SIDES.filter((side) => side <= mostSide);
  return usualMs < SLOW_START_MS ? sides : sides.filter((_, at) => (sides.length - at) % 2 === 1);
}

function breaksAt(judge: Judge, family: Family, side: number): number {
  return Math.min(judge.mostBreaks, family.breaks(side));
}

/** Null if the judge would never set it, or it would show nothing. */
export function rungOf(judge: Judge, family: Family, side: number): SolvedCase | null {
  const breaks = breaksAt(judge, family, side);
  if (family.needsItsBreaks && breaks < family.breaks(side)) return null;
  return solveCase(judge, { maze: family.maze(side, breaks), breaks });
}

/** The pairs of a cell and the breaks used that a right search may visit. No route needs more breaks than a straight one. */
function statesOn(width: number, height: number, breaks: number): number {
  return width * height * (1 + Math.min(breaks, width + height));
}

export function statesOf({ maze, breaks }: TestCase): number {
  return statesOn(maze.width, maze.height, breaks);
}

export function statesAt(judge: Judge, family: Family, side: number): number {
  return statesOn(side, side, breaksAt(judge, family, side));
}

export function mostStates({ mostSide, mostBreaks }: Judge): number {
  return statesOn(mostSide, mostSide, mostBreaks);
}
