import { type BudgetCurveJob, type BuildOrderJob } from '../../core/jobs/messages.ts';
import { firstIncumbent } from '../../core/maximize/first-incumbent.ts';
import { improvementOf } from '../../core/maximize/improve.ts';
import {
  areWallsProved,
  combine,
  type Incumbent,
  usefulBound,
} from '../../core/maximize/incumbent.ts';
import { type Moment } from '../../core/maximize/moments.ts';
import { type Activity } from '../../core/maximize/search-context.ts';
import { type MaximizeMethod } from '../../core/maximize/settings.ts';
import { type Puzzle, withRules } from '../../core/model/puzzle.ts';
import { type JobNews, type SearchJob } from './actions.ts';
import { type Build } from './build.ts';
import { withRecorded, withSearchBegun } from './replay.ts';

/** The longest that one search may be given. */
export const MOST_SECONDS = 3600;
/** The chart of length by walls has room for this many points. Together they get twice the time limit. */
const MOST_CURVE_POINTS = 12;
const LEAST_MS_FOR_A_POINT = 250;

/** The best maze found under a smaller budget. Its bounds hold for that budget only. */
export interface CurvePoint {
  readonly budget: number;
  readonly incumbent: Incumbent;
}

/** All that has been found for one board under one set of rules. */
export interface MaximizeRun {
  /** The puzzle as the user put it. */
  readonly asked: Puzzle;
  /** What the search adds towers to: that puzzle, but without the towers that Improve mine may move. */
  readonly board: Puzzle;
  /** The user's maze as an incumbent of the board, if that is being improved. */
  readonly mine: Incumbent | null;
  readonly job: SearchJob | BudgetCurveJob | BuildOrderJob | null;
  /** The best maze under the tightest bounds. */
  readonly best: Incumbent;
  /** What the timeline replays, and how many of them are from before the latest search's own. */
  readonly moments: readonly Moment[];
  readonly earlierMoments: number;
  /** What the search is doing now. */
  readonly activities: readonly Activity[];
  /** Searches so far. Each has a seed of its own, so that it tries something new. */
  readonly searches: number;
  /** The time that all the searches took, and the part of it that came before the latest search. */
  readonly elapsedMs: number;
  readonly earlierMs: number;
  /** The time limit that was set for the latest search, and the seconds that Keep going gives the next. */
  readonly pace: { readonly timeLimit: number; readonly seconds: number } | null;
  readonly curve: readonly CurvePoint[] | null;
  /** The point of the curve that is on show. */
  readonly picked: CurvePoint | null;
  /** While there is a build order, the timeline plays it instead of the recorded search. */
  readonly build: Build | null;
  /** The walls that the user took over. The run stays on show while they are the user's maze. */
  readonly kept: Uint8Array | null;
}

/** A run that has not searched yet. Throws an `InputError` for a board that cannot be maximized. */
export function maximizeRunOf(asked: Puzzle): MaximizeRun {
  const { board, resume } = asked.rules.isImproving
    ? improvementOf(withRules(asked, { isImproving: false }))
    : { board: asked, resume: firstIncumbent(asked) };
  return {
    asked,
    board,
    mine: resume.added > 0 ? resume : null,
    job: null,
    best: resume,
    moments: [],
    earlierMoments: 0,
    activities: [],
    searches: 0,
    elapsedMs: 0,
    earlierMs: 0,
    pace: null,
    curve: null,
    picked: null,
    build: null,
    kept: null,
  };
}

/** Searches on from the best maze so far, unless all is proved. */
export function searching(
  run: MaximizeRun,
  limit: SearchJob['limit'],
  method: MaximizeMethod = 'best',
): MaximizeRun {
  if (run.job?.type === 'search') return run;
  // A link may hold a step on the way that is worse than the user's own maze.
  const { best } = run.mine ? withMazeOf(run, run.mine) : run;
  const rested = { ...stopped(run), best, curve: null, picked: null, build: null };
  if (areWallsProved(best)) return rested;
  const searches = run.searches + 1;
  const job: SearchJob = {
    type: 'search',
    puzzle: run.board,
    method,
    seed: searches,
    resume: best,
    limit,
  };
  return { ...withSearchBegun(rested), job, searches, earlierMs: run.elapsedMs };
}

/** Searches for the time limit, or for `seconds` in its place. */
export function searchingFor(
  run: MaximizeRun,
  timeLimit: number,
  method: MaximizeMethod,
  seconds = timeLimit,
): MaximizeRun {
  if (run.job?.type === 'search') return run;
  return { ...searching(run, { ms: 1000 * seconds }, method), pace: { timeLimit, seconds } };
}

/**
 * A proof that time cuts short starts afresh, so searches of one length might never finish it.
 * Keep going therefore doubles the time after each that used all of its own, until the limit is changed.
 */
export function secondsToKeepGoing({ pace }: MaximizeRun, timeLimit: number): number {
  return pace?.timeLimit === timeLimit ? pace.seconds : timeLimit;
}

function withDoubledPace(run: MaximizeRun): MaximizeRun {
  const { pace } = run;
  if (!pace || msLimitOf(run) === null) return run;
  return { ...run, pace: { ...pace, seconds: Math.min(MOST_SECONDS, 2 * pace.seconds) } };
}

/** Maximizes again under smaller budgets. */
export function tracingCurve(run: MaximizeRun, seconds: number): MaximizeRun {
  const { added } = run.best;
  if (run.job || added === 0) return run;
  const points = Math.min(MOST_CURVE_POINTS, added);
  const budgets = Array.from({ length: points }, (_, at) => Math.floor((at * added) / points));
  const msEach = Math.max(LEAST_MS_FOR_A_POINT, (2000 * seconds) / MOST_CURVE_POINTS);
  return {
    ...run,
    curve: [],
    picked: null,
    job: { type: 'curve', puzzle: run.board, budgets, msEach },
  };
}

/** Whether the run has a bound that is worth showing, in its chart and its captions. */
export function hasBound({ best }: MaximizeRun): boolean {
  return usefulBound(best) !== null;
}

/** The time limit of the search that is under way, if one is. */
export function msLimitOf({ job }: MaximizeRun): number | null {
  return job?.type === 'search' && 'ms' in job.limit ? job.limit.ms : null;
}

export function stopped(run: MaximizeRun): MaximizeRun {
  const build = run.build?.steps ? run.build : null;
  return run.job ? { ...run, job: null, activities: [], build } : run;
}

export function maximizeRunWithNews(run: MaximizeRun, news: JobNews): MaximizeRun {
  switch (news.type) {
    case 'progress': {
      const { best, activities, moments, elapsedMs } = news.progress;
      const timed = { ...run, activities, elapsedMs: run.earlierMs + elapsedMs };
      return withRecorded({ ...timed, best: combine(run.best, best) }, moments);
    }
    case 'point': {
      const { budget } = news;
      // A smaller budget only removes mazes, so the whole run's bound holds for it too.
      const incumbent = {
        ...news.incumbent,
        upperBound: Math.min(news.incumbent.upperBound, run.best.upperBound),
      };
      return withMazeOf(
        { ...run, curve: [...(run.curve ?? []), { budget, incumbent }] },
        incumbent,
      );
    }
    case 'build':
      return { ...run, job: null, build: { ...news.order, stage: null } };
    case 'end':
      return stopped(news.failure ? run : withDoubledPace(run));
    default:
      return run;
  }
}

/** Takes in a maze that was found under other rules, and none of its bounds. */
export function withMazeOf(
  run: MaximizeRun,
  { walls, route, added }: Pick<Incumbent, 'walls' | 'route' | 'added'>,
): MaximizeRun {
  return { ...run, best: combine(run.best, { ...run.best, walls, route, added }) };
}

/** The points below the best maze that no other beats with as few walls, fewest walls first. */
export function curveOf({ curve, best }: MaximizeRun): CurvePoint[] {
  const shorter = (curve ?? []).filter(
    ({ incumbent }) => incumbent.route.score < best.route.score && incumbent.added < best.added,
  );
  const rising = shorter.filter(
    (point, at) => at === 0 || point.incumbent.route.score > shorter[at - 1].incumbent.route.score,
  );
  return [...new Map(rising.map((point) => [point.incumbent.added, point])).values()];
}
