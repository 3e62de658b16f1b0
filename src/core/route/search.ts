import type { Maze } from '../model/maze.ts';
import type { Steps } from '../steps.ts';
import { MOST_STEPS, Movement, NO_CELL } from './movement.ts';
import { NO_STATE, Trace } from './trace.ts';

const STATES_PER_STEP = 8192;

export interface Query {
  /** Of equally near ones, the first is taken. */
  readonly sources: readonly number[];
  /** The search ends at the nearest of these. With none, it goes on as far as it can. */
  readonly targets: readonly number[];
  readonly breaks: number;
  /** By cell, what it costs to enter, from 0. Without this, every step costs 1. */
  readonly costs?: Uint8Array;
}

/**
 * The one plain search, which serves all code that no benchmark shows to be hot. It is breadth-first
 * over (cell, breaks used), with a layer for each cost. It adds each state to `trace`, and returns
 * the path to a target, or null.
 *
 * A cell is entered again only with fewer breaks than ever before, since a later arrival costs no
 * less. A layer keeps its states in the walker's order of steps, so its first target with the fewest
 * breaks is the one that the walker prefers.
 */
export function* search(
  movement: Movement,
  { sources, targets, breaks, costs }: Query,
  trace: Trace = new Trace(),
): Steps<Int32Array | null> {
  const { obstacles, nodeCount } = movement;
  const allowance = Math.min(breaks, nodeCount) + 1;
  /** By node, one more than the most breaks that an arrival has had left; 0 before any. */
  const mostBreaksLeft = new Int32Array(nodeCount);
  const isTarget = new Uint8Array(nodeCount);
  const steps = new Int32Array(MOST_STEPS);
  let reported = trace.length;
  trace.reserve(reported + nodeCount);
  for (const cell of targets) isTarget[cell] = 1;
  for (const cell of sources) mostBreaksLeft[cell] = allowance;
  const layers: (number[] | undefined)[] = [sources.map((cell) => trace.add(cell, 0, NO_STATE))];

  const expand = (state: number, cost: number): void => {
    const here = trace.cells[state];
    const from = trace.parents[state] === NO_STATE ? NO_CELL : trace.cells[trace.parents[state]];
    for (let step = 0, count = movement.stepsFrom(here, steps, from); step < count; step++) {
      const cell = steps[step];
      const node = movement.nodeOf(cell, here);
      const used = trace.breaks[state] + obstacles[cell];
      if (allowance - used <= mostBreaksLeft[node]) continue;
      mostBreaksLeft[node] = allowance - used;
      (layers[cost + (costs ? costs[cell] : 1)] ??= []).push(trace.add(cell, used, state));
    }
  };

  /** Expands a layer, and gives the target in it that the walker prefers. */
  const settle = (layer: readonly number[], cost: number): number => {
    let best = NO_STATE;
    for (let at = 0; at < layer.length; at++) {
      const state = layer[at];
      if (!isTarget[trace.cells[state]]) expand(state, cost);
      else if (best === NO_STATE || trace.breaks[state] < trace.breaks[best]) best = state;
    }
    return best;
  };

  for (let cost = 0; cost < layers.length; cost++) {
    // Whoever watches a trace takes each pause for a layer of it.
    const known = trace.length;
    if (trace.isWatched || known - reported >= STATES_PER_STEP) {
      yield known - reported;
      reported = known;
    }
    const best = settle(layers[cost] ?? [], cost);
    layers[cost] = undefined;
    if (best === NO_STATE) continue;
    // What lies beyond the target's layer was never needed.
    if (!costs) trace.length = known;
    return trace.pathTo(best);
  }
  return null;
}

/** Cells on the shortest route from `source` to each cell, or 0. A wall is reached but not crossed. */
export function* distancesFrom(maze: Maze, source: number): Steps<Int32Array> {
  const movement = Movement.inMaze(maze);
  const trace = new Trace();
  yield* search(movement, { sources: [source], targets: [], breaks: 0 }, trace);
  const distances = new Int32Array(maze.walls.length);
  const sides = new Int32Array(MOST_STEPS);
  distances[source] = 1;
  for (let state = 0; state < trace.length; state++) {
    const cell = trace.cells[state];
    for (let side = movement.stepsFrom(cell, sides) - 1; side >= 0; side--)
      distances[sides[side]] ||= distances[cell] + 1;
  }
  return distances;
}
