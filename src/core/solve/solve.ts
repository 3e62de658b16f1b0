import { requireWhole } from '../errors.ts';
import { type Maze } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';
import { breaksNeeded } from './breaks-needed.ts';
import { searchLayers } from './layers.ts';
import { straightRoute } from './straight.ts';

/** The shortest route within `breaks` breaks, and of those one with the fewest; null if none. */
export function* shortestRoute(maze: Maze, breaks: number): Steps<Int32Array | null> {
  requireWhole('Breaks', breaks);
  return (yield* straightRoute(maze, breaks)) ?? (yield* searchLayers(maze, breaks));
}

/** A route with what a reader wants to know beside it. */
export interface Answer {
  readonly breaks: number;
  readonly route: Int32Array | null;
  /** The walls on the route, in walking order. */
  readonly broken: Int32Array;
  readonly cellsWithoutBreak: number | null;
  readonly breaksNeeded: number;
}

export function* explainRoute(maze: Maze, breaks: number, route: Int32Array | null): Steps<Answer> {
  const broken = route?.filter((cell) => maze.walls[cell]) ?? new Int32Array(0);
  const needed = route && broken.length === 0 ? 0 : yield* breaksNeeded(maze);
  let unbroken: Int32Array | null = null;
  if (needed === 0) unbroken = broken.length === 0 ? route : yield* shortestRoute(maze, 0);
  const cellsWithoutBreak = unbroken?.length ?? null;
  return { breaks, route, broken, cellsWithoutBreak, breaksNeeded: needed };
}

export function* answer(maze: Maze, breaks: number): Steps<Answer> {
  return yield* explainRoute(maze, breaks, yield* shortestRoute(maze, breaks));
}
