import { InputError, requireWhole } from '../../errors.ts';
import { mazeOf, requireClassic } from '../../model/classic.ts';
import { type Maze } from '../../model/maze.ts';
import { type Puzzle, withRules } from '../../model/puzzle.ts';
import { searchLayers } from '../../route/breadth-first.ts';
import { routeAlong } from '../../route/route.ts';
import { Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';
import { type Answer, explainRoute } from '../answer.ts';
import { astar } from './astar.ts';
import { dijkstra } from './dijkstra.ts';
import { limitOf, METHOD_LIMITS, type MethodName } from './names.ts';
import { eachCell, eachWall, twoSided } from './one-break.ts';
import { mistakeIn, oneFlag } from './one-flag.ts';

/** Adds states to the trace, and yields the number added at each step of the animation. */
type Method = (maze: Maze, breaks: number, trace: Trace) => Steps<Int32Array | null>;

export const METHODS: Record<MethodName, Method> = {
  dijkstra,
  'each-wall': eachWall,
  'each-cell': eachCell,
  'each-cell-pruned': (maze, breaks, trace) => eachCell(maze, breaks, trace, true),
  'two-sided': twoSided,
  bfs: searchLayers,
  astar,
  'one-flag': oneFlag,
};

function checkMethod(method: MethodName, puzzle: Puzzle): void {
  requireClassic(`The ${method} method`, puzzle);
  requireWhole('Breaks', puzzle.rules.breaks);
  const limit = limitOf(method, puzzle);
  if (!limit) return;
  const cure = limitOf(method, withRules(puzzle, { breaks: 0 }))
    ? 'Choose'
    : `Set breaks to ${METHOD_LIMITS[method]?.mostBreaks}, or choose`;
  throw new InputError(`The ${method} method ${limit}. ${cure} another method.`);
}

/** Runs a method and tells what it took. Refuses, before it starts, what the method cannot take. */
export function* answerBy(method: MethodName, puzzle: Puzzle): Steps<Answer> {
  checkMethod(method, puzzle);
  const [maze, { breaks }] = [mazeOf(puzzle), puzzle.rules];
  const trace = new Trace();
  const steps = METHODS[method](maze, breaks, trace);
  let [states, ms] = [0, 0];
  for (;;) {
    // The clock stops during pauses, which are kept few.
    const began = performance.now();
    let step = steps.next();
    let work = 0;
    for (; !step.done && (work += step.value) < 20_000; step = steps.next());
    ms += performance.now() - began;
    states += work;
    if (!step.done) {
      yield work;
      continue;
    }
    const mistake =
      method === 'one-flag' ? yield* mistakeIn(maze, breaks, step.value, trace) : null;
    const effort = { method, searches: Math.max(1, trace.searches), states, ms, mistake };
    return { ...(yield* explainRoute(puzzle, step.value && routeAlong(step.value))), effort };
  }
}
