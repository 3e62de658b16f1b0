// A run's timeline is its moments, and then one last step for its result.
import { combine } from '../../core/maximize/incumbent.ts';
import { type Moment, momentsPerKind, thinned, withMoments } from '../../core/maximize/moments.ts';
import { type Activity } from '../../core/maximize/search-context.ts';
import { type MaximizeRun } from './maximize-run.ts';

/** A task is still under way between two of its moments that are up to this many steps away. */
const STEPS_BETWEEN_TURNS = 12;
/** These have a single moment each time, so two of them do not enclose a stretch of work. */
const UNDIVIDED_TASKS: readonly Moment['kind'][] = ['bound', 'walls'];

/** Makes room for the moments of a new search. All earlier ones share half of an allowance. */
export function withSearchBegun(run: MaximizeRun): MaximizeRun {
  const start: Moment = { kind: 'start', activity: null, incumbent: run.best, ms: run.elapsedMs };
  const moments = [...thinned(run.moments, momentsPerKind(run.board) / 2), start];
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
export function followedPosition(
  position: number,
  before: readonly Moment[],
  after: readonly Moment[],
): number {
  const step = Math.floor(position);
  if (step >= before.length || before[step] === after[step]) return position;
  const kept = new Set(after);
  return before.slice(1, step + 1).filter((moment) => kept.has(moment)).length + (position - step);
}

/** Whether a moment has a caption of its own, which playback must leave time to read. */
export function isMilestone({ kind }: Moment): boolean {
  return kind === 'tighter' || UNDIVIDED_TASKS.includes(kind);
}

/**
 * The tasks that were under way at a step. Strategies take turns, so showing only the step's own
 * would make them blink.
 */
export function activitiesAt(moments: readonly Moment[], step: number): Activity[] {
  const own = moments[step];
  if (own.activity && UNDIVIDED_TASKS.includes(own.kind)) return [own.activity];
  const later = moments.slice(step, step + STEPS_BETWEEN_TURNS + 1);
  const underWay = new Map<Activity['task'], Activity>();
  for (const { kind, activity } of moments.slice(
    Math.max(0, step - STEPS_BETWEEN_TURNS),
    step + 1,
  )) {
    if (activity && !UNDIVIDED_TASKS.includes(kind) && later.some((moment) => moment.kind === kind))
      underWay.set(activity.task, activity);
  }
  return [...underWay.values()];
}
