import { InputError, requireWhole } from '../../errors.ts';
import { kindOf, requireKind } from '../../model/kind.ts';
import type { MethodName } from '../../model/methods.ts';
import { type Puzzle, withRules } from '../../model/puzzle.ts';
import { findRoute } from '../../route/find-route.ts';
import { type Movement, NO_CELL } from '../../route/movement.ts';
import { type Route, routeAlong } from '../../route/route.ts';
import { type Query, search } from '../../route/search.ts';
import { Trace } from '../../route/trace.ts';
import { walkLevel } from '../../route/walk.ts';
import { finish, type Steps } from '../../steps.ts';
import { type SolveAnswer, answerTo, explainRoute } from '../answer.ts';
import { astar } from './astar.ts';
import {
  bestFirst,
  chebyshevDistance,
  type Estimate,
  euclideanDistance,
  gridDistance,
  noEstimate,
} from './best-first.ts';
import { breadthFirst } from './breadth-first.ts';
import { mistakeIn } from './flood.ts';
import { defaultMethod, limitOf, METHOD_LIMITS } from './names.ts';
import { eachCell, eachWall, twoSided } from './one-break.ts';
import { type Problem, problemOf } from './problem.ts';

/** Adds states to the trace, and yields the number added at each step of the animation. */
type Method = (problem: Problem, trace: Trace) => Steps<Int32Array | null>;

function guidedBy(estimate: Estimate): Method {
  return (problem, trace) =>
    bestFirst(problem.movement, problem, trace, { countsCost: true, estimate });
}

export const METHODS: Record<MethodName, Method> = {
  dijkstra: guidedBy(noEstimate),
  'each-wall': ({ maze, breaks }, trace) => eachWall(maze, breaks, trace),
  'each-cell': ({ maze, breaks }, trace) => eachCell(maze, breaks, trace),
  'each-cell-pruned': ({ maze, breaks }, trace) => eachCell(maze, breaks, trace, true),
  'two-sided': ({ maze, breaks }, trace) => twoSided(maze, breaks, trace),
  bfs: breadthFirst,
  astar,
  'one-flag': (problem, trace) => breadthFirst(problem, trace, true),
  'astar-euclidean': guidedBy(euclideanDistance),
  'astar-chebyshev': guidedBy(chebyshevDistance),
  greedy: (problem, trace) =>
    bestFirst(problem.movement, problem, trace, { countsCost: false, estimate: gridDistance }),
};

/** The route along the path that a method returned. */
export function routeOf({ movement, isWeighted }: Problem, path: Int32Array | null): Route | null {
  return path && routeAlong(path, isWeighted ? movement.costOf(path) : undefined);
}

/** The best route, if the one that a method found is worse. */
function* betterThan(found: Route | null, puzzle: Puzzle): Steps<Route | null> {
  const best = found && (yield* findRoute(puzzle, puzzle.rules.breaks));
  return best && best.cost < found.cost ? best : null;
}

function checkMethod(method: MethodName, puzzle: Puzzle): void {
  requireKind(`The ${method} method`, puzzle, 'hasClassicTiles');
  requireWhole('Breaks', puzzle.rules.breaks);
  const limit = limitOf(method, puzzle);
  if (!limit) return;
  const cure = limitOf(method, withRules(puzzle, { breaks: 0 }))
    ? 'Choose'
    : `Set breaks to ${METHOD_LIMITS[method]?.mostBreaks}, or choose`;
  throw new InputError(`The ${method} method ${limit}. ${cure} another method.`);
}

/** Runs a method and tells what it took. Refuses, before it starts, what the method cannot take. */
export function* answerBy(method: MethodName, puzzle: Puzzle): Steps<SolveAnswer> {
  checkMethod(method, puzzle);
  const problem = problemOf(puzzle);
  const { maze, breaks, isWeighted } = problem;
  const trace = new Trace();
  const steps = METHODS[method](problem, trace);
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
    const route = routeOf(problem, step.value);
    const isUnsure = method === 'greedy' || (method === 'bfs' && isWeighted);
    const better = isUnsure ? yield* betterThan(route, puzzle) : null;
    const effort = { method, searches: Math.max(1, trace.searches), states, ms, mistake, better };
    return { ...(yield* explainRoute(puzzle, route)), effort };
  }
}

/** A default search of up to this many states is quick enough to wait for. A heap is slower than a queue. */
const MOST_QUICK_STATES = { queue: 50_000, heap: 5000 };

export function isQuickByDefault(puzzle: Puzzle): boolean {
  const { isClassic, hasClassicTiles } = kindOf(puzzle);
  const states = puzzle.walls.length * (puzzle.rules.breaks + 1);
  return hasClassicTiles && states <= MOST_QUICK_STATES[isClassic ? 'queue' : 'heap'];
}

/** The answer that the page gives first: the default method's, or the fastest search's where that would be slow. */
export function* firstAnswer(puzzle: Puzzle): Steps<SolveAnswer> {
  if (!isQuickByDefault(puzzle)) return yield* answerTo(puzzle);
  const problem = problemOf(puzzle);
  const path = yield* METHODS[defaultMethod(puzzle.level)](problem, new Trace());
  return yield* explainRoute(puzzle, routeOf(problem, path));
}

/** Adds to a trace every search that a level's walkers make, by the simplest method that is right for it. */
export function* traceWalk(puzzle: Puzzle, trace: Trace): Steps {
  const searches: [Movement, Query][] = [];
  finish(
    walkLevel(puzzle, puzzle.rules.breaks, (movement, query) => searches.push([movement, query])),
  );
  for (const [movement, query] of searches) {
    trace.beginSearch(query.sources[0] ?? NO_CELL);
    yield* kindOf(puzzle).isWeighted
      ? bestFirst(movement, query, trace, { countsCost: true, estimate: noEstimate })
      : search(movement, query, trace);
  }
}
