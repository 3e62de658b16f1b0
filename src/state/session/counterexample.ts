import type { Program } from '../../core/check/program.ts';
import type { CheckFailure } from '../../core/check/verdict.ts';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { type Puzzle, samePuzzle } from '../../core/model/puzzle.ts';
import { opening } from './editing.ts';
import { atEnd } from './playback.ts';
import { type Session } from './session.ts';

/** A maze on which the user's code is wrong. Only the puzzle ever goes into a link. */
export interface Counterexample {
  readonly program: Program;
  readonly failure: CheckFailure;
  readonly puzzle: Puzzle;
  /** It was found before the page was reloaded, so it is not news. */
  readonly isRestored?: boolean;
}

/** Puts the maze on the board as one undo step, with its right route drawn at once. */
export function showingCounterexample(
  session: Session,
  counterexample: Counterexample | null,
): Session {
  if (!counterexample) return { ...session, counterexample };
  const { hidesDistances } = session.options;
  const opened = opening(session, linkContentOf(counterexample.puzzle, { hidesDistances }));
  return { ...opened, counterexample, playback: atEnd(opened.playback) };
}

export function isCounterexampleOnBoard({ counterexample, own }: Session): boolean {
  return counterexample !== null && samePuzzle(own.puzzle, counterexample.puzzle);
}
