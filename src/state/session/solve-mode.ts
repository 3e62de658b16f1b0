import { atEnd, fromStart } from './playback.ts';
import { type Session, type SolveMode, withMode } from './session.ts';
import { solveJobOf, solveRunOf, updatedSolveRun } from './solve-run.ts';

/** Solves the user's maze, and plays the search. */
export function solving(session: Session, wasPressed: boolean): Session {
  const entered = withMode(session, { name: 'solve', run: null });
  const job = solveJobOf(entered, wasPressed);
  const isAnimated = job.withLayers && !session.options.prefersReducedMotion;
  return {
    ...entered,
    mode: { name: 'solve', run: solveRunOf(job) },
    playback: isAnimated ? fromStart(session.playback) : entered.playback,
  };
}

/** Keeps the answer in step with the maze. */
export function updatedSolveMode(session: Session, { run }: SolveMode): Session {
  const updated = run && updatedSolveRun(run, session);
  if (!updated || updated === run) return session;
  const isNewSearch =
    updated.asked.puzzle !== run?.asked.puzzle || updated.asked.method !== run.asked.method;
  return {
    ...session,
    mode: { name: 'solve', run: updated },
    playback: isNewSearch ? atEnd(session.playback) : session.playback,
  };
}
