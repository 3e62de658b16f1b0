import { limitOf, METHOD_MENU } from '../../core/explain/methods/names.ts';
import type { SolveJob } from '../../core/jobs/messages.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { type Playback, type Timeline } from './playback.ts';
import { type SolveRun, solveRunOf } from './solve-run.ts';

/** At normal speed the race takes this many states a second, unless it would then last too long. */
const STATES_PER_SECOND = 25;
const SECONDS_TO_RUNNER_UP = 6;
/** Once one method is left, the rest of its work passes in at most this time. */
const SECONDS_ALONE = 4;

export interface Entrant {
  readonly method: MethodName;
  /** Null if the method cannot take the puzzle, or was stopped. */
  readonly run: SolveRun | null;
}

/** Several methods on one maze. */
export interface Comparison {
  readonly puzzle: Puzzle;
  readonly entrants: readonly Entrant[];
  readonly playback: Playback;
  /** Whether the entrants are still candidates, of which only those that differ will stay. */
  readonly isChoosing: boolean;
}

function entrantOf(method: MethodName, puzzle: Puzzle): Entrant {
  const job: SolveJob = { type: 'solve', puzzle, method, withLayers: true, withWhatIf: false };
  return { method, run: limitOf(method, puzzle) ? null : solveRunOf(job) };
}

/** Begins at the starting line. The first two candidates are right on any maze. */
export function comparisonOf(puzzle: Puzzle, playback: Playback): Comparison {
  const methods: MethodName[] = kindOf(puzzle).isWeighted
    ? ['dijkstra', 'astar', 'bfs', 'greedy']
    : ['bfs', 'astar', 'one-flag', 'each-wall', 'greedy'];
  return {
    puzzle,
    entrants: methods.map((method) => entrantOf(method, puzzle)),
    playback: { ...playback, position: 0, isPlaying: false },
    isChoosing: true,
  };
}

export function isWrong({ run }: Entrant): boolean {
  const effort = run?.solved?.answer.effort;
  return Boolean(effort?.mistake ?? effort?.better);
}

/** The two that are always right, and those that go wrong here. Failing that, one whose work differs. */
function differing([first, second, ...others]: readonly Entrant[]): Entrant[] {
  const kept = [first, second, ...others.filter(isWrong)];
  // One flag has nothing to show where it is right.
  const third = others.find(
    (other) =>
      other.run &&
      other.method !== 'one-flag' &&
      kept.every((one) => workOf(one) !== workOf(other)),
  );
  return third && kept.length === 2 ? [...kept, third] : kept;
}

export function withMethodToggled(comparison: Comparison, toggled: MethodName): Comparison {
  const entrants = METHOD_MENU.flatMap((method) => {
    const entrant = comparison.entrants.find((other) => other.method === method);
    return method !== toggled
      ? (entrant ?? [])
      : entrant
        ? []
        : entrantOf(method, comparison.puzzle);
  });
  return { ...comparison, entrants, isChoosing: false };
}

/** The states that a method visits in all, or null while that is not known. */
export function workOf({ run }: Entrant): number | null {
  return run?.solved?.answer.effort?.states ?? null;
}

/** The place in which a method finishes, from 1. Methods that do equal work share a place. */
export function placeOf({ entrants }: Comparison, entrant: Entrant): number {
  const work = workOf(entrant) ?? Infinity;
  return 1 + entrants.filter((other) => (workOf(other) ?? Infinity) < work).length;
}

/**
 * The race. At each of its steps every method visits one more state, so the one that needs the
 * most finishes last. That one may need a hundred times more, so the race speeds up once it is alone.
 */
export function raceTimeline(comparison: Comparison): Timeline {
  const [last = 0, runnerUp = last] = comparison.entrants
    .flatMap((entrant) => workOf(entrant) ?? [])
    .sort((a, b) => b - a);
  const together = Math.min(1 / STATES_PER_SECOND, SECONDS_TO_RUNNER_UP / runnerUp);
  const alone = Math.min(together, SECONDS_ALONE / (last - runnerUp));
  const secondsAt = (step: number): number => (step < runnerUp ? together : alone);
  return { last, expected: last, isGrowing: comparisonJob(comparison) !== null, secondsAt };
}

/** The methods run one at a time, so that their times are fair. */
export function comparisonJob({ entrants }: Comparison): SolveJob | null {
  return entrants.find(({ run }) => run?.isBusy)?.run?.asked ?? null;
}

export function withRuns(
  comparison: Comparison,
  change: (run: SolveRun) => SolveRun | null,
): Comparison {
  const entrants = comparison.entrants.map(({ method, run }) => ({
    method,
    run: run && change(run),
  }));
  const changed = { ...comparison, entrants };
  return changed.isChoosing && !comparisonJob(changed)
    ? { ...changed, entrants: differing(entrants), isChoosing: false }
    : changed;
}
