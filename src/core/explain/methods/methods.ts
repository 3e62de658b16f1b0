import { InputError, requireWhole } from '../../errors.ts';
import { mazeOf, requireClassic } from '../../model/classic.ts';
import { type Maze } from '../../model/maze.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { searchLayers } from '../../route/breadth-first.ts';
import { routeAlong } from '../../route/route.ts';
import { Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';
import { count, formatNumber } from '../../words.ts';
import { type Answer, explainRoute } from '../answer.ts';
import { astar } from './astar.ts';
import { dijkstra } from './dijkstra.ts';
import { type MethodName, MOST_CELLS_FOR_MANY_SEARCHES } from './names.ts';
import { eachCell, eachWall, twoSided } from './one-break.ts';
import { mistakeIn, oneFlag } from './one-flag.ts';

interface Method {
  /** Adds states to the trace, and yields the number added at each step of the animation. */
  readonly search: (maze: Maze, breaks: number, trace: Trace) => Steps<Int32Array | null>;
  readonly mostBreaks?: number;
  readonly mostCells?: number;
}

const MANY_SEARCHES = { mostBreaks: 1, mostCells: MOST_CELLS_FOR_MANY_SEARCHES };

export const METHODS: Record<MethodName, Method> = {
  dijkstra: { search: dijkstra, mostBreaks: 0 },
  'each-wall': { search: eachWall, ...MANY_SEARCHES },
  'each-cell': { search: eachCell, ...MANY_SEARCHES },
  'each-cell-pruned': {
    search: (maze, breaks, trace) => eachCell(maze, breaks, trace, true),
    ...MANY_SEARCHES,
  },
  'two-sided': { search: twoSided, mostBreaks: 1 },
  bfs: { search: searchLayers },
  astar: { search: astar },
  'one-flag': { search: oneFlag },
};

function checkMethod(name: MethodName, puzzle: Puzzle): void {
  requireClassic(`The ${name} method`, puzzle);
  const { mostBreaks = Infinity, mostCells = Infinity } = METHODS[name];
  if (requireWhole('Breaks', puzzle.rules.breaks) > mostBreaks) {
    const ability =
      mostBreaks === 0 ? 'cannot break walls' : `can break at most ${count(mostBreaks, 'wall')}`;
    throw new InputError(
      `The ${name} method ${ability}. Set breaks to ${mostBreaks}, or choose another method.`,
    );
  }
  if (puzzle.walls.length > mostCells) {
    throw new InputError(
      `The ${name} method searches again and again, so it takes at most ${formatNumber(mostCells)} cells. Choose another method.`,
    );
  }
}

/** Runs a method and tells what it took. Refuses, before it starts, what the method cannot take. */
export function* answerBy(method: MethodName, puzzle: Puzzle): Steps<Answer> {
  checkMethod(method, puzzle);
  const [maze, { breaks }] = [mazeOf(puzzle), puzzle.rules];
  const trace = new Trace();
  const steps = METHODS[method].search(maze, breaks, trace);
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
