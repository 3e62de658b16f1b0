import { stepAfterStride, type Stride } from './inspection.ts';
import { atEnd, fromStart, playbackAfter, solveTimeline, stepAt } from './playback.ts';
import { type Session, type SolveMode, withMode } from './session.ts';
import { solveJobOf, solveRunOf, stepLogOf, updatedSolveRun } from './solve-run.ts';

/** Solves the user's maze, and plays the search. */
export function solving(session: Session, wasPressed: boolean): Session {
  const entered = withMode(session, { name: 'solve', run: null });
  const job = solveJobOf(entered, wasPressed);
  const isAnimated = job.withLayers && !session.options.prefersReducedMotion;
  // The inspector is for stepping, so it waits on the first step.
  const atStart = { ...entered.playback, position: 0 };
  return {
    ...entered,
    mode: { name: 'solve', run: solveRunOf(job) },
    playback:
      job.withSteps && wasPressed
        ? atStart
        : isAnimated
          ? fromStart(session.playback)
          : entered.playback,
  };
}

/** Moves the step inspector by a state or a layer. It does nothing while the inspector is closed. */
export function striding(session: Session, stride: Stride, by: 1 | -1): Session {
  const { mode, playback } = session;
  const run = mode.name === 'solve' ? mode.run : null;
  const log = run && stepLogOf(run);
  if (!run || !log) return session;
  const timeline = solveTimeline(run);
  const position = stepAfterStride(log, stepAt(playback.position, timeline), stride, by);
  return { ...session, playback: playbackAfter(playback, { type: 'seek', position }, timeline) };
}

/** Keeps the answer in step with the maze. */
export function updatedSolveMode(session: Session, { run }: SolveMode): Session {
  const updated = run && updatedSolveRun(run, session);
  if (!updated || updated === run) return session;
  const isNewSearch =
    updated.asked.puzzle !== run?.asked.puzzle ||
    updated.asked.method !== run.asked.method ||
    updated.asked.withSteps !== run.asked.withSteps;
  return {
    ...session,
    mode: { name: 'solve', run: updated },
    playback: isNewSearch ? atEnd(session.playback) : session.playback,
  };
}
