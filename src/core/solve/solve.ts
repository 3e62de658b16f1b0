import { requireWhole } from '../errors.ts';
import { type Maze } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';
import { breaksNeeded } from './breaks-needed.ts';
import { GuidedSearch } from './guided.ts';
import { type MethodName } from './methods/names.ts';

/** The shortest route within `breaks` breaks, and of those one with the fewest; null if none. */
export function shortestRoute(maze: Maze, breaks: number): Steps<Int32Array | null> {
  return new GuidedSearch(maze, requireWhole('Breaks', breaks)).run();
}

/** What a named method took to find a route. */
export interface Effort {
  readonly method: MethodName;
  readonly searches: number;
  readonly states: number;
  readonly ms: number;
  /** Where a wrong method threw the right route away, and that route. */
  readonly mistake: { readonly cell: number; readonly route: Int32Array } | null;
}

/** A route with what a reader wants to know beside it. */
export interface Answer {
  readonly breaks: number;
  readonly route: Int32Array | null;
  /** The walls on the route, in walking order. */
  readonly broken: Int32Array;
  readonly cellsWithoutBreak: number | null;
  readonly breaksNeeded: number;
  readonly effort?: Effort;
}

export function* explainRoute(maze: Maze, breaks: number, route: Int32Array | null): Steps<Answer> {
  const broken = route?.filter((cell) => maze.walls[cell]) ?? new Int32Array(0);
  const isUnbroken = breaks === 0 || (route && broken.length === 0);
  const unbroken = isUnbroken ? route : yield* shortestRoute(maze, 0);
  const needed = unbroken ? 0 : broken.length === 1 ? 1 : yield* breaksNeeded(maze);
  return {
    breaks,
    route,
    broken,
    cellsWithoutBreak: unbroken?.length ?? null,
    breaksNeeded: needed,
  };
}

export function* answer(maze: Maze, breaks: number): Steps<Answer> {
  return yield* explainRoute(maze, breaks, yield* shortestRoute(maze, breaks));
}
