// Keeps the jobs in step with what is on show, and takes in what they find.
import { measureOf } from '../../core/explain/describe.ts';
import type { BudgetCurveJob } from '../../core/jobs/messages.ts';
import { isLengthProved } from '../../core/maximize/incumbent.ts';
import { sameSize } from '../../core/model/geometry.ts';
import { withRules } from '../../core/model/puzzle.ts';
import { improved, warmStart } from './answers.ts';
import { comparisonJob, withRuns } from './comparison.ts';
import { settledPuzzle } from './history.ts';
import { describeFailure, type JobNews, type PendingJob } from './jobs.ts';
import { atEnd, type Playback } from './playback.ts';
import { followedPosition, type Search, stopped, withProgress } from './search.ts';
import { withFinding, withOpponent, withSearchStopped } from './searching.ts';
import {
  openComparison,
  type Session,
  withAnswer,
  withComparison,
  withNotice,
  withTimeline,
  withView,
} from './session.ts';
import { currentAnswer, currentSearch, plannedPuzzle, routeShown, shownOf } from './shown.ts';
import { solveJobOf, solveRunWithNews, stoppedSolveRun, updatedSolveRun } from './solve-run.ts';

/** Every job that should be running. */
export function pendingJobs(session: Session): PendingJob[] {
  const { solve, search, curveJob, build, gains } = session;
  const comparison = openComparison(session);
  return [
    solve?.isBusy && solve.asked,
    search?.job,
    curveJob,
    build?.isBusy && build.job,
    gains?.isBusy && gains.job,
    comparison && comparisonJob(comparison),
  ].filter((job) => !!job);
}

export function activePlayback(session: Session): Playback {
  return (openComparison(session) ?? session).playback;
}

/** Whether Stop has anything to stop. */
export function isRunning(session: Session): boolean {
  return pendingJobs(session).length > 0 || activePlayback(session).isPlaying;
}

/** Starts the jobs that what is on show needs, and ends those that it does not. */
export function withRunsInStep(session: Session): Session {
  return [withSearchInStep, withSolveInStep, withTimelineInStep, withGainsInStep].reduce(
    (before, update) => update(before),
    session,
  );
}

function withSearchInStep(session: Session): Session {
  const isCurrent = currentSearch(session) !== null;
  if (session.view.mode === 'solve') return withSearchStopped(session);
  // A maze that cannot be measured is refused now, and not while it is being drawn.
  routeShown(shownOf(session));
  if (isCurrent) return session;
  const ended = withSearchStopped(session);
  return session.view.mode === 'play' ? withOpponent(ended) : ended;
}

function withSolveInStep(session: Session): Session {
  const { solve, view, maze } = session;
  if (!solve) return session;
  const isMidStroke = maze.gestureFrom !== null;
  const wanted = solveJobOf(shownOf(session).puzzle, view, isMidStroke ? 'stroke' : 'edit');
  const updated = updatedSolveRun(solve, wanted, isMidStroke);
  return updated === solve ? session : { ...session, solve: updated };
}

function withTimelineInStep(session: Session): Session {
  const { view, build, curveJob } = session;
  if (curveJob && view.timeline !== 'budgets')
    return withTimelineInStep({ ...session, curveJob: null });
  if (view.timeline === 'search') return build ? { ...session, build: null } : session;
  const answer = view.mode === 'maximize' ? currentAnswer(session) : null;
  if (!answer || answer.best.added === 0)
    return withTimelineInStep(withTimeline(session, 'search'));
  if (view.timeline === 'budgets') return build ? { ...session, build: null } : session;
  const { walls, route } = answer.best;
  if (build?.job.walls === walls) return session;
  return {
    ...session,
    build: {
      job: { type: 'build', puzzle: answer.board, walls, route },
      isBusy: true,
      found: null,
    },
  };
}

function withGainsInStep(session: Session): Session {
  const { gains } = session;
  const puzzle = session.view.showsGains ? plannedPuzzle(session) : null;
  if (!puzzle) return gains ? { ...session, gains: null } : session;
  const known = gains?.job.puzzle;
  const isDrawable =
    known &&
    sameSize(known.level, puzzle.level) &&
    known.rules.footprint === puzzle.rules.footprint;
  // A fast stroke would otherwise abort every job before its answer.
  if (known === puzzle || (isDrawable && gains?.isBusy)) return session;
  const found = isDrawable ? (gains?.found ?? null) : null;
  return { ...session, gains: { job: { type: 'gains', puzzle }, isBusy: true, found } };
}

/** Playback once something else interrupts it. A replay of Maximize goes back to its result. */
export function haltedPlayback({ playback, view }: Session): Playback {
  return view.mode !== 'solve' && playback.isPlaying
    ? atEnd(playback)
    : { ...playback, isPlaying: false };
}

export function stopping(before: Session): Session {
  const compared = withComparison(before, (comparison) => ({
    ...withRuns(comparison, stoppedSolveRun),
    playback: { ...comparison.playback, isPlaying: false },
  }));
  const { solve, build } = before;
  // In mid-stroke, a solve may not even have asked about the latest maze.
  const isBehind = solve?.asked.puzzle !== shownOf(before).puzzle;
  const rested = withRunsInStep({
    ...withSearchStopped(build?.isBusy ? withTimeline(compared, 'search') : compared),
    ...(!build?.isBusy && { playback: haltedPlayback(before) }),
    solve: solve && !isBehind ? stoppedSolveRun(solve) : null,
    curveJob: null,
  });
  // Gains that are not finished would be asked for again at once.
  return rested.gains?.isBusy ? withView(rested, { showsGains: false }) : rested;
}

export function withNews(before: Session, job: PendingJob, news: JobNews): Session {
  if (!pendingJobs(before).includes(job)) return before;
  const failure = news.type === 'end' && news.failure;
  const session = failure ? withNotice(before, 'error', describeFailure(failure)) : before;
  const { solve, search } = session;
  switch (job.type) {
    case 'search':
      return search ? withSearchNews(session, search, news) : session;
    case 'curve':
      return news.type === 'point' ? withPoint(session, job, news) : { ...session, curveJob: null };
    case 'build':
      return news.type === 'build'
        ? { ...session, build: { job, isBusy: false, found: news.order } }
        : withTimeline(session, 'search');
    case 'gains':
      return news.type === 'gains'
        ? { ...session, gains: { job, isBusy: false, found: news.gains } }
        : withView(session, { showsGains: false });
    case 'solve':
      if (job === solve?.asked) return { ...session, solve: solveRunWithNews(solve, news) };
      return withComparison(session, (comparison) =>
        withRuns(comparison, (run) => (run.asked === job ? solveRunWithNews(run, news) : run)),
      );
  }
}

function withSearchNews(session: Session, before: Search, news: JobNews): Session {
  if (news.type === 'progress') {
    const search = withProgress(before, news.progress);
    const isChecked = search.job?.endsAtLongest && isLengthProved(search.found.best);
    const { position } = session.playback;
    const isReplayed = session.view.timeline === 'search';
    const playback = {
      ...session.playback,
      position: isReplayed ? followedPosition(position, before.moments, search.moments) : position,
    };
    return withFinding(
      { ...session, playback, search: isChecked ? stopped(search) : search },
      search.found,
    );
  }
  const ended = withSearchStopped(session);
  if (news.type !== 'end' || news.failure) return ended;
  const { found } = before;
  return withAnswer(
    ended,
    found.board.rules.isChallenge ? { ...found, scoreToBeat: measureOf(found.best.route) } : found,
  );
}

/** A point of the curve is an answer to a smaller budget, and may be a better one to the whole budget too. */
function withPoint(
  session: Session,
  { puzzle }: BudgetCurveJob,
  { budget, incumbent }: JobNews & { type: 'point' },
): Session {
  const answered = withAnswer(
    session,
    improved(warmStart(session.answers, withRules(puzzle, { budget })), incumbent),
  );
  return withAnswer(answered, warmStart(answered.answers, settledPuzzle(session.maze)));
}
