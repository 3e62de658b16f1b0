import { MOST_STEPS, NO_CELL } from '../../route/movement.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import type { Steps } from '../../steps.ts';
import type { Problem } from './problem.ts';

/**
 * Breadth-first search over (cell, breaks used). Adds one layer to `trace` per step, yields its
 * size, and returns the path, or null when there is none.
 *
 * A cell is entered again only with fewer breaks than ever before: an arrival that comes no earlier
 * and has used no fewer can do nothing new. So memory follows the states reached, not cells × breaks.
 */
export function* breadthFirst(
  { maze: { start, goal }, movement, breaks }: Problem,
  trace: Trace,
): Steps<Int32Array | null> {
  const { obstacles } = movement;
  const latestState = new Int32Array(movement.nodeCount).fill(NO_STATE);
  const steps = new Int32Array(MOST_STEPS);
  const { observer } = trace;
  latestState[start] = trace.add(start, 0, NO_STATE);
  observer?.(trace.stepAbout('begin', latestState[start]));

  const expand = (from: number, to: number): void => {
    for (let state = from; state < to; state++) {
      observer?.(trace.stepAbout('take', state));
      const stepCount = movement.stepsFrom(trace.cells[state], steps);
      for (let step = 0; step < stepCount; step++) {
        const cell = steps[step];
        const used = trace.breaks[state] + obstacles[cell];
        const earlier = latestState[cell];
        if (used > breaks || (earlier !== NO_STATE && trace.breaks[earlier] <= used)) {
          observer?.({ kind: used > breaks ? 'skipWall' : 'skipVisited', cell, breaks: used });
          continue;
        }
        if (earlier < to) {
          latestState[cell] = trace.add(cell, used, state);
        } else {
          // The earlier arrival is in the layer being built: it is as far, and has used more breaks.
          trace.breaks[earlier] = used;
          trace.parents[earlier] = state;
        }
        observer?.(trace.stepAbout(earlier < to ? 'add' : 'replace', latestState[cell]));
      }
    }
  };

  for (let from = latestState[start]; from < trace.length;) {
    const to = trace.length;
    yield to - from;
    const arrival = latestState[goal];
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
