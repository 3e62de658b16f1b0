// A run's timeline is its moments, and then one last step for its result.
import { combine } from '../../core/maximize/incumbent.ts';
import { type Moment, momentsPerKind, withMoments } from '../../core/maximize/moments.ts';
import { type Activity } from '../../core/maximize/search-context.ts';
import { type MaximizeRun } from './maximize-run.ts';
import { type Playback } from './playback.ts';

/** A task is still under way between two of its moments that are up to this many steps away. */
const STEPS_BETWEEN_TURNS = 12;

/** Makes room for the moments of a new search. All earlier ones share half of an allowance. */
export function withSearchBegun(run: MaximizeRun): MaximizeRun {
  const start: Moment = { kind: 'start', activity: null, incumbent: run.best, ms: run.elapsedMs };
  const moments = [...withMoments([], run.moments, momentsPerKind(run.board) / 2), start];
  return { ...run, moments, earlierMoments: moments.length };
}

/** Adds what the latest search has recorded. Neither its mazes nor its times ever go backward. */
export function withRecorded(run: MaximizeRun, recorded: readonly Moment[]): MaximizeRun {
  if (recorded.length === 0) return run;
  const { moments, earlierMoments, earlierMs, elapsedMs } = run;
  let latest = moments[moments.length - 1];
  const news = recorded.map(
    (moment) =>
      (latest = {
        ...moment,
        incumbent: combine(latest.incumbent, moment.incumbent),
        ms: Math.max(latest.ms, Math.min(earlierMs + moment.ms, elapsedMs)),
      }),
  );
  const own = withMoments(moments.slice(earlierMoments), news, momentsPerKind(run.board));
  return { ...run, moments: [...moments.slice(0, earlierMoments), ...own] };
}

/** Keeps playback at its moment while the timeline is thinned, or at the nearest one before it. */
export function followingMoment(
  playback: Playback,
  before: readonly Moment[],
  after: readonly Moment[],
): Playback {
  const step = Math.floor(playback.position);
  if (step >= before.length || before[step] === after[step]) return playback;
  const kept = new Set(after);
  const earlier = before.slice(1, step + 1).filter((moment) => kept.has(moment));
  return { ...playback, position: earlier.length + (playback.position - step) };
}

/**
 * The tasks that were under way at a step. Strategies take turns, so showing only the step's own
 * would make them blink.
 */
export function activitiesAt(moments: readonly Moment[], step: number): Activity[] {
  const later = moments.slice(step, step + STEPS_BETWEEN_TURNS + 1);
  const underWay = new Map<Activity['task'], Activity>();
  for (const { kind, activity } of moments.slice(
    Math.max(0, step - STEPS_BETWEEN_TURNS),
    step + 1,
  )) {
    if (activity && later.some((moment) => moment.kind === kind))
      underWay.set(activity.task, activity);
  }
  return [...underWay.values()];
}
