import { BucketAStar } from '../../route/kernels/bucket-astar.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import type { Steps } from '../../steps.ts';
import { bestFirst, gridDistance, STATES_PER_EXTRA } from './best-first.ts';
import type { Problem } from './problem.ts';

/**
 * On a plain maze this is the solver's own search, whose log becomes a trace only when someone is
 * watching. That search cannot report each step, so the inspector gets the same order from a heap.
 */
export function* astar(problem: Problem, trace: Trace): Steps<Int32Array | null> {
  const { maze, breaks, isWeighted } = problem;
  if (isWeighted || trace.observer)
    return yield* bestFirst(problem.movement, problem, trace, {
      countsCost: true,
      estimate: gridDistance,
    });
  const search = new BucketAStar(maze, breaks);
  if (!trace.isWatched) return yield* search.run();
  const steps = search.run();
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield 0;

  const { items, length } = search.log;
  // Each cell's states are chained from the latest back.
  const latest = new Int32Array(maze.walls.length).fill(NO_STATE);
  const earlier = new Int32Array(length);
  let shown = 0;
  for (let at = 0, runEnd = -1; at < length; at++) {
    if (at > runEnd) for (runEnd = at; items[runEnd] >= 0;) runEnd++;
    if (at === runEnd) continue;
    const [cell, used] = [search.cellOf(items[at]), ~items[runEnd]];
    let parent = cell === maze.start ? NO_STATE : latest[search.sourceOf(items[at])];
    while (parent !== NO_STATE && trace.breaks[parent] !== used - maze.walls[cell])
      parent = earlier[parent];
    earlier[trace.length] = latest[cell];
    latest[cell] = trace.add(cell, used, parent);
    if (trace.length - shown <= Math.floor(shown / STATES_PER_EXTRA)) continue;
    yield trace.length - shown;
    shown = trace.length;
  }
  if (trace.length > shown) yield trace.length - shown;
  return step.value;
}
