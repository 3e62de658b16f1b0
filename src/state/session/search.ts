// A search for one question, and its replay. The replay is its moments, and then one last step for its result.
import type { MaximizeProgress } from '../../core/jobs/parallel-maximize.ts';
import { combine } from '../../core/maximize/incumbent.ts';
import {
  type Activity,
  type Moment,
  momentsPerKind,
  thinned,
  withMoments,
} from '../../core/maximize/recorder.ts';
import { type Answer, improved } from './answers.ts';
import type { SearchJob } from './jobs.ts';

/** A task is still under way between two of its moments that are up to this many steps away. */
const STEPS_BETWEEN_TURNS = 12;
/** These have a single moment each time, so two of them do not enclose a stretch of work. */
const UNDIVIDED_TASKS: readonly Moment['kind'][] = ['bound', 'walls'];

export interface Search {
  /** What it has reached. That is only ever offered to the answers. */
  readonly found: Answer;
  readonly job: SearchJob | null;
  /** What the timeline replays, and how many of them are from before the latest job's own. */
  readonly moments: readonly Moment[];
  readonly earlierMoments: number;
  /** What it is doing now. */
  readonly activities: readonly Activity[];
  /** Its jobs so far. Each has a seed of its own, so that it tries something new. */
  readonly jobs: number;
  /** The time that all its jobs took, and the part of it that came before the latest. */
  readonly elapsedMs: number;
  readonly earlierMs: number;
}

export function searchOf(found: Answer): Search {
  return {
    found,
    job: null,
    moments: [],
    earlierMoments: 0,
    activities: [],
    jobs: 0,
    elapsedMs: 0,
    earlierMs: 0,
  };
}

/** Searches on from `found`. All earlier moments share half of an allowance. */
export function resumed(
  search: Search,
  found: Answer,
  order: Pick<SearchJob, 'method' | 'limit' | 'endsAtLongest'>,
): Search {
  const { board, best } = found;
  const { elapsedMs } = search;
  const jobs = search.jobs + 1;
  const start: Moment = { kind: 'start', activity: null, incumbent: best, ms: elapsedMs };
  const moments = [...thinned(search.moments, momentsPerKind(board) / 2), start];
  const job: SearchJob = { ...order, type: 'search', question: { board, first: best }, seed: jobs };
  return {
    ...search,
    found,
    job,
    moments,
    earlierMoments: moments.length,
    jobs,
    earlierMs: elapsedMs,
  };
}

export function stopped(search: Search): Search {
  return search.job ? { ...search, job: null, activities: [] } : search;
}

/** Neither the mazes nor the times of the moments ever go backward. */
export function withProgress(search: Search, progress: MaximizeProgress): Search {
  const { moments, earlierMoments, earlierMs } = search;
  const found = improved(search.found, progress.best);
  const elapsedMs = earlierMs + progress.elapsedMs;
  const timed = { ...search, found, activities: progress.activities, elapsedMs };
  if (progress.moments.length === 0) return timed;
  let latest = moments[moments.length - 1];
  const news = progress.moments.map(
    (moment) =>
      (latest = {
        ...moment,
        incumbent: combine(latest.incumbent, moment.incumbent),
        ms: Math.max(latest.ms, Math.min(earlierMs + moment.ms, elapsedMs)),
      }),
  );
  const own = withMoments(moments.slice(earlierMoments), news, momentsPerKind(found.board));
  return { ...timed, moments: [...moments.slice(0, earlierMoments), ...own] };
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
