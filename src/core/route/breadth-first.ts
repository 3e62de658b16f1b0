import { type Maze } from '../model/maze.ts';
import { type Steps } from '../steps.ts';
import { type Leg, legOfMaze, MOST_STEPS, Movement, NO_CELL } from './movement.ts';
import { NO_STATE, Trace } from './trace.ts';

/**
 * Breadth-first search over (cell, breaks used). Adds one layer to `trace` per step, yields its
 * size, and returns the path, or null when there is none.
 *
 * A cell is entered again only with fewer breaks than ever before: an arrival that comes no earlier
 * and has used no fewer can do nothing new. So memory follows the states reached, not cells × breaks.
 *
 * A state keeps its first parent, so each layer is sorted by source and then by the walker's order
 * of steps. The first target in a layer is therefore the one that the walker prefers.
 */
export function* breadthFirst(
  movement: Movement,
  { sources, isTarget }: Leg,
  breaks: number,
  trace: Trace = new Trace(),
): Steps<Int32Array | null> {
  const { obstacles } = movement;
  const latestState = new Int32Array(movement.nodeCount).fill(NO_STATE);
  const steps = new Int32Array(MOST_STEPS);
  const first = trace.length;
  const { observer } = trace;
  for (const source of sources) {
    latestState[source] = trace.add(source, 0, NO_STATE);
    observer?.(trace.stepAbout('begin', latestState[source]));
  }

  const expand = (from: number, to: number): void => {
    for (let state = from; state < to; state++) {
      const here = trace.cells[state];
      const parent = trace.parents[state];
      observer?.(trace.stepAbout('take', state));
      const stepCount = movement.stepsFrom(
        here,
        steps,
        parent === NO_STATE ? NO_CELL : trace.cells[parent],
      );
      for (let step = 0; step < stepCount; step++) {
        const cell = steps[step];
        const node = movement.nodeOf(cell, here);
        const used = trace.breaks[state] + obstacles[cell];
        const earlier = latestState[node];
        if (used > breaks || (earlier !== NO_STATE && trace.breaks[earlier] <= used)) {
          observer?.({ kind: used > breaks ? 'skipWall' : 'skipVisited', cell, breaks: used });
          continue;
        }
        if (earlier < to) {
          latestState[node] = trace.add(cell, used, state);
        } else {
          // The earlier arrival is in the layer being built: it is as far, and has used more breaks.
          trace.breaks[earlier] = used;
          trace.parents[earlier] = state;
        }
        observer?.(trace.stepAbout(earlier < to ? 'add' : 'replace', latestState[node]));
      }
    }
  };

  /** The first of the layer's targets that has used the fewest breaks. */
  const arrivalIn = (from: number, to: number): number => {
    let best = NO_STATE;
    for (let state = from; state < to; state++) {
      if (
        isTarget(trace.cells[state]) &&
        (best === NO_STATE || trace.breaks[state] < trace.breaks[best])
      )
        best = state;
    }
    return best;
  };

  for (let from = first; from < trace.length;) {
    const to = trace.length;
    yield to - from;
    const arrival = arrivalIn(from, to);
    if (arrival !== NO_STATE) {
      observer?.(trace.stepAbout('arrive', arrival));
      return trace.pathTo(arrival);
    }
    expand(from, to);
    from = to;
  }
  observer?.({ kind: 'giveUp', cell: NO_CELL, breaks: 0 });
  return null;
}

/** The search that the page animates for a classic maze. */
export function searchLayers(maze: Maze, breaks: number, trace?: Trace): Steps<Int32Array | null> {
  return breadthFirst(Movement.inMaze(maze), legOfMaze(maze), breaks, trace);
}
