import { type SolveAnswer, answerTo } from '../explain/answer.ts';
import { answerBy, METHODS, traceWalk } from '../explain/methods/methods.ts';
import { defaultMethod } from '../explain/methods/names.ts';
import { problemOf } from '../explain/methods/problem.ts';
import { logSteps } from '../explain/step-log.ts';
import { whatIf } from '../explain/what-if.ts';
import { kindOf } from '../model/kind.ts';
import { mazeOf } from '../model/maze.ts';
import type { MethodName } from '../model/methods.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { Trace } from '../route/trace.ts';
import type { Steps } from '../steps.ts';
import { MOST_RECORDED_STATES, type Snapshot, type SolveJob, statesExpected } from './messages.ts';
import type { Task } from './task.ts';

/** Keeps the page's work on one snapshot well inside a frame. */
const STATES_PER_BATCH = 40_000;
/** Nobody watches thousands of searches to their end. */
const MOST_REPEATED_STATES = 2_000_000;
const WORK_BETWEEN_CLOCKS = 1000;

/** A quick search is timed again and again for this long, or its time would be the compiler's. */
const WARMING_MS = 25;

function* warmAnswer(method: MethodName, puzzle: Puzzle): Steps<SolveAnswer> {
  const until = performance.now() + WARMING_MS;
  let [runs, ms] = [0, 0];
  for (;;) {
    const answer = yield* answerBy(method, puzzle);
    [runs, ms] = [runs + 1, ms + (answer.effort?.ms ?? 0)];
    if (performance.now() >= until)
      return { ...answer, ...(answer.effort && { effort: { ...answer.effort, ms: ms / runs } }) };
  }
}

/** The answer comes first. The search is then run again, to be recorded at the page's pace. */
export function solveTask({ puzzle, method, withLayers, withWhatIf, withSteps }: SolveJob): Task {
  const { breaks } = puzzle.rules;
  const maze = kindOf(puzzle).isClassic ? mazeOf(puzzle) : null;
  const shownMethod = method ?? defaultMethod(puzzle.level);
  const trace = new Trace(Infinity, true);
  let pending: Snapshot | null = null;
  let sizes: number[] = [];
  let isWhole = false;
  let [sent, layered] = [0, 0];

  function* run(): Steps {
    const found = yield* method ? warmAnswer(method, puzzle) : answerTo(puzzle);
    pending = {
      type: 'answer',
      answer: found,
      whatIf: withWhatIf && maze ? yield* whatIf(maze) : null,
      log: withSteps ? yield* logSteps(shownMethod, puzzle) : null,
    };
    yield 0;
    if (!withLayers) return;
    trace.reserve(statesExpected(puzzle, breaks));
    const search = kindOf(puzzle).hasClassicTiles
      ? METHODS[shownMethod](problemOf(puzzle), trace)
      : traceWalk(puzzle, trace);
    for (const size of search) {
      if (trace.length > (trace.searches > 2 ? MOST_REPEATED_STATES : MOST_RECORDED_STATES)) return;
      if (size > 0) sizes.push(size);
      layered = trace.length;
      yield size || WORK_BETWEEN_CLOCKS;
    }
    isWhole = true;
  }
  const steps = run();

  return {
    waitsForReceiver: true,
    workUntil(deadline) {
      for (let work = 0; !pending && layered - sent < STATES_PER_BATCH;) {
        const step = steps.next();
        if (step.done) return false;
        // Reading the clock costs more than a thin layer does.
        if ((work += step.value) < WORK_BETWEEN_CLOCKS) continue;
        if (performance.now() >= deadline) break;
        work = 0;
      }
      return true;
    },
    takeSnapshot() {
      const news = pending;
      pending = null;
      if (news || (sizes.length === 0 && !isWhole)) return news;
      const batch = {
        sizes: Int32Array.from(sizes),
        cells: trace.cells.slice(sent, layered),
        breaks: trace.breaks.slice(sent, layered),
        parents: trace.parents.slice(sent, layered),
        searchStarts: Int32Array.from(trace.searchStarts.splice(0)),
        isLast: isWhole,
      };
      [sizes, sent] = [[], layered];
      return { type: 'layers', batch };
    },
  };
}
