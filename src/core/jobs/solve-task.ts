import { requireWhole } from '../errors.ts';
import { type SolveAnswer, explainRoute } from '../explain/answer.ts';
import {
  answerBy,
  firstAnswer,
  isQuickByDefault,
  METHODS,
  routeOf,
  traceWalk,
} from '../explain/methods/methods.ts';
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

/**
 * The answer comes first. The search is then run again, to be recorded at the page's pace.
 *
 * The route on show must be the one that the search on show finds. Where the default method would
 * be slow, the fastest search answers first, and the recorded one's route then takes its place.
 */
export function solveTask({ puzzle, method, withLayers, withWhatIf, withSteps }: SolveJob): Task {
  const breaks = requireWhole('Breaks', puzzle.rules.breaks);
  const { isClassic, hasClassicTiles } = kindOf(puzzle);
  const maze = isClassic ? mazeOf(puzzle) : null;
  const shownMethod = method ?? defaultMethod(puzzle.level);
  const trace = new Trace(Infinity, true);
  let pending: Snapshot | null = null;
  let sizes: number[] = [];
  let isWhole = false;
  let [sent, layered] = [0, 0];

  /** Gives null if the search is too long to record. */
  function* record<Found>(search: Steps<Found>): Steps<{ found: Found } | null> {
    trace.reserve(statesExpected(puzzle, breaks));
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return { found: step.value };
      if (trace.length > (trace.searches > 2 ? MOST_REPEATED_STATES : MOST_RECORDED_STATES))
        return null;
      if (step.value > 0) sizes.push(step.value);
      layered = trace.length;
      yield step.value || WORK_BETWEEN_CLOCKS;
    }
  }

  /** A snapshot gives its buffers away, so each is made afresh. */
  function* announce(answer: SolveAnswer): Steps {
    pending = {
      type: 'answer',
      answer,
      whatIf: withWhatIf && maze ? yield* whatIf(maze) : null,
      log: withSteps ? yield* logSteps(shownMethod, puzzle) : null,
    };
    yield 0;
  }

  function* run(): Steps {
    yield* announce(yield* method ? warmAnswer(method, puzzle) : firstAnswer(puzzle));
    if (!withLayers) return;
    if (!hasClassicTiles) {
      isWhole = (yield* record(traceWalk(puzzle, trace))) !== null;
      return;
    }
    const problem = problemOf(puzzle);
    const ending = yield* record(METHODS[shownMethod](problem, trace));
    if (ending?.found && !method && !isQuickByDefault(puzzle))
      yield* announce(yield* explainRoute(puzzle, routeOf(problem, ending.found)));
    isWhole = ending !== null;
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
