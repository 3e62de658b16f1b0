import type { Maze } from '../../model/maze.ts';
import { shortestPath } from '../../route/find-route.ts';
import { Movement } from '../../route/movement.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import type { Steps } from '../../steps.ts';
import type { Effort } from '../answer.ts';

export interface Flood {
  readonly source: number;
  /** The search stops once it has reached them all. With none, it goes on to the end. */
  readonly targets: readonly number[];
  /** Whether the search may step into a wall. */
  readonly mayBreak?: (wall: number) => boolean;
  /** Whether the search stops in the walls that it steps into. */
  readonly stopsInWalls?: boolean;
}

/** Breadth-first search that visits each cell once. Returns the state of each cell. */
export function* flood(
  maze: Maze,
  trace: Trace,
  { source, targets, mayBreak, stopsInWalls }: Flood,
): Steps<Int32Array> {
  const stateOf = new Int32Array(maze.walls.length).fill(NO_STATE);
  const movement = Movement.inMaze(maze);
  const around = new Int32Array(4);
  const { observer } = trace;
  const expand = (state: number): void => {
    const sides = movement.stepsFrom(trace.cells[state], around);
    const used = trace.breaks[state];
    for (let side = 0; side < sides; side++) {
      const cell = around[side];
      const breaks = used + maze.walls[cell];
      if (maze.walls[cell] && !mayBreak?.(cell)) {
        observer?.({ kind: 'skipWall', cell, breaks });
      } else if (stateOf[cell] !== NO_STATE) {
        observer?.({ kind: 'skipVisited', cell, breaks });
      } else {
        stateOf[cell] = trace.add(cell, breaks, state);
        observer?.(trace.stepAbout('add', stateOf[cell]));
      }
    }
  };

  let from = (stateOf[source] = trace.add(source, maze.walls[source], NO_STATE));
  observer?.(trace.stepAbout('begin', from));
  while (from < trace.length) {
    const to = trace.length;
    yield to - from;
    if (targets.length > 0 && targets.every((cell) => stateOf[cell] !== NO_STATE)) {
      observer?.(trace.stepAbout('arrive', Math.max(...targets.map((cell) => stateOf[cell]))));
      return stateOf;
    }
    for (; from < to; from++) {
      observer?.(trace.stepAbout('take', from));
      if (!stopsInWalls || !maze.walls[trace.cells[from]]) expand(from);
    }
  }
  observer?.({ kind: 'giveUp', cell: source, breaks: 0 });
  return stateOf;
}

export function pathTo(trace: Trace, state: number): Int32Array | null {
  return state === NO_STATE ? null : trace.pathTo(state);
}

/** Two routes from one cell, to the start and to the goal, as one route from the start. */
export function joined(toStart: Int32Array, toGoal: Int32Array): Int32Array {
  const route = new Int32Array(toStart.length + toGoal.length - 1);
  route.set(toStart.toReversed());
  route.set(toGoal, toStart.length - 1);
  return route;
}

/** If the route found is too long or missing: the first cell of the right one that was flagged with more breaks spent. */
export function* mistakeIn(
  maze: Maze,
  breaks: number,
  found: Int32Array | null,
  trace: Trace,
): Steps<Effort['mistake']> {
  const route = yield* shortestPath(maze, breaks);
  if (!route || route.length === found?.length) return null;
  const spentAt = new Int32Array(maze.walls.length);
  for (let state = 0; state < trace.length; state++)
    spentAt[trace.cells[state]] = trace.breaks[state];
  let spent = 0;
  const cell = route.find((at) => spentAt[at] > (spent += maze.walls[at]));
  return cell === undefined ? null : { cell, path: route };
}
