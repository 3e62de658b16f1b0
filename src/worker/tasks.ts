import { firstStanding, Maximizer } from '../core/maximize/maximizer.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { manhattan } from '../core/maze/maze.ts';
import { searchLayers } from '../core/solve/layers.ts';
import { answer } from '../core/solve/solve.ts';
import { Trace } from '../core/solve/trace.ts';
import { whatIf } from '../core/solve/what-if.ts';
import { type Steps } from '../core/steps.ts';
import {
  type MaximizeJob,
  MOST_RECORDED_STATES,
  type Snapshot,
  type SolveJob,
  statesExpected,
} from './messages.ts';

/** Keeps the page's work on one snapshot well inside a frame. */
const STATES_PER_BATCH = 40_000;

/** A job in progress, as the host sees it. */
export interface Task {
  /** Works until `performance.now()` reaches the deadline, or less. False once it has ended. */
  workUntil(deadline: number): boolean;
  /** What is new since the last call. The buffers are the caller's to give away. */
  takeSnapshot(): Snapshot | null;
  /** Whether news piles up when the page is slow to take it, so that work should wait. */
  readonly waitsForPage: boolean;
  hear?(standing: Standing): void;
}

export function solveTask({ maze, breaks, withLayers, withWhatIf }: SolveJob): Task {
  const trace = new Trace(Infinity);
  let pending: Snapshot | null = null;
  let sizes: number[] = [];
  let [sent, layered] = [0, 0];

  function* run(): Steps {
    const found = yield* answer(maze, breaks);
    pending = { type: 'answer', answer: found, whatIf: withWhatIf ? yield* whatIf(maze) : null };
    // Once a straight walk is possible, further breaks only multiply the states.
    const isStraight = found.route?.length === manhattan(maze, maze.start, maze.goal) + 1;
    const shownBreaks = isStraight ? Math.min(breaks, Math.max(3, found.broken.length)) : breaks;
    yield 0;
    if (!withLayers) return;
    trace.reserve(statesExpected(maze, shownBreaks));
    for (const size of searchLayers(maze, shownBreaks, trace)) {
      if (trace.length > MOST_RECORDED_STATES) return;
      sizes.push(size);
      layered = trace.length;
      yield size;
    }
  }
  const steps = run();

  return {
    waitsForPage: true,
    workUntil(deadline) {
      for (let work = 0; !pending && layered - sent < STATES_PER_BATCH;) {
        const step = steps.next();
        if (step.done) return false;
        // Reading the clock costs more than a thin layer does.
        if ((work += step.value) < 1000) continue;
        if (performance.now() >= deadline) break;
        work = 0;
      }
      return true;
    },
    takeSnapshot() {
      const news = pending;
      pending = null;
      if (news || sizes.length === 0) return news;
      const batch = {
        sizes: Int32Array.from(sizes),
        cells: trace.cells.slice(sent, layered),
        breaks: trace.breaks.slice(sent, layered),
        parents: trace.parents.slice(sent, layered),
      };
      [sizes, sent] = [[], layered];
      return { type: 'layers', batch };
    },
  };
}

export function maximizeTask({ board, settings, resume }: MaximizeJob): Task {
  const first = resume ?? firstStanding(board);
  let maximizer: Maximizer | null = null;
  let told: Standing | null = null;
  const started = (): Maximizer => (maximizer ??= new Maximizer(board, settings, first));
  return {
    waitsForPage: false,
    // The first maze goes out before the search sets itself up.
    workUntil: (deadline) => told === null || started().stepUntil(deadline),
    hear: (standing) => started().hear(standing),
    takeSnapshot() {
      const latest = maximizer?.standing ?? first;
      const standing = latest === told ? null : structuredClone(latest);
      told = latest;
      return {
        type: 'progress',
        activity: maximizer?.activity ?? { task: 'bound', box: null },
        standing,
      };
    },
  };
}
