import { type Failure } from '../../core/jobs/messages.ts';
import { haltedPlayback } from '../shown.ts';
import { type JobNews, type PendingJob } from './actions.ts';
import { comparisonJob, openComparison, withComparison, withRuns } from './comparison.ts';
import { maximizeRunWithNews, stopped } from './maximize-run.ts';
import { planningWithNews, updatedPlanning, withoutGainsJob } from './planning.ts';
import { gameWithNews } from './play-mode.ts';
import { atEnd, type Playback } from './playback.ts';
import { followedPosition } from './replay.ts';
import { type Mode, type Session, withNotice } from './session.ts';
import { solveRunWithNews, stoppedSolveRun } from './solve-run.ts';

function modeJob(mode: Mode): PendingJob | null {
  if (mode.name === 'solve') return mode.run?.isBusy ? mode.run.asked : null;
  return mode.run?.job ?? null;
}

/** Every job that should be running. */
export function pendingJobs(session: Session): PendingJob[] {
  const comparison = openComparison(session);
  const jobs = [
    modeJob(session.mode),
    session.planning.gainsJob,
    comparison && comparisonJob(comparison),
  ];
  return jobs.filter((job) => job !== null);
}

/** Whether Stop has anything to stop. */
export function isRunning(session: Session): boolean {
  return pendingJobs(session).length > 0 || activePlayback(session).isPlaying;
}

export function activePlayback(session: Session): Playback {
  return (openComparison(session) ?? session).playback;
}

function stoppedMode(mode: Mode): Mode {
  if (mode.name === 'solve') return { ...mode, run: mode.run && stoppedSolveRun(mode.run) };
  return mode.run ? { ...mode, run: stopped(mode.run) } : mode;
}

export function stopping(session: Session): Session {
  const compared = withComparison(session, (comparison) => ({
    ...withRuns(comparison, stoppedSolveRun),
    playback: { ...comparison.playback, isPlaying: false },
  }));
  const { mode, own } = session;
  // In mid-stroke, a solve may not even have asked about the latest maze.
  const isBehind = mode.name === 'solve' && mode.run?.asked.puzzle !== own.puzzle;
  const rested = {
    ...compared,
    mode: isBehind ? { ...mode, run: null } : stoppedMode(mode),
    playback: haltedPlayback(session),
  };
  return withoutGainsJob(updatedPlanning(rested));
}

export function withNews(before: Session, job: PendingJob, news: JobNews): Session {
  if (!pendingJobs(before).includes(job)) return before;
  const session =
    news.type === 'end' && news.failure
      ? withNotice(before, 'error', describeFailure(news.failure))
      : before;
  const { mode } = session;
  if (job.type === 'gains') return planningWithNews(session, job, news);
  if (job !== modeJob(mode) || !mode.run) {
    return withComparison(session, (comparison) =>
      withRuns(comparison, (run) => (run.asked === job ? solveRunWithNews(run, news) : run)),
    );
  }
  if (mode.name === 'solve')
    return { ...session, mode: { ...mode, run: solveRunWithNews(mode.run, news) } };
  const next =
    mode.name === 'play'
      ? gameWithNews(mode, news)
      : { ...mode, run: maximizeRunWithNews(mode.run, news) };
  // A build order that failed leaves no timeline to be on.
  if (mode.run.build && !next.run.build)
    return { ...session, mode: next, playback: atEnd(session.playback) };
  const position = followedPosition(session.playback.position, mode.run.moments, next.run.moments);
  return { ...session, mode: next, playback: { ...session.playback, position } };
}

export function describeFailure({ cause, message }: Failure): string {
  return cause === 'input' ? message : `${message} Your maze is safe.`;
}
