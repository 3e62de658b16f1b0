// The actions that start a search.
import { sameBytes } from '../../core/arrays.ts';
import { InputError } from '../../core/errors.ts';
import { areWallsProved, hasBetterMaze, isLengthProved } from '../../core/maximize/incumbent.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { type Answer, firstAnswer, warmStart } from './answers.ts';
import { atEnd, fromStart } from './playback.ts';
import { resumed, searchOf, stopped } from './search.ts';
import {
  editedHistory,
  type Session,
  withAnswer,
  withMode,
  withNotice,
  withTimeline,
  withView,
} from './session.ts';
import { currentAnswer, currentSearch, shownOf } from './shown.ts';
import { solveJobOf, solveRunOf } from './solve-run.ts';
import type { View } from './view.ts';

/** A search that has gained nothing for this long ends by itself. It is a judgement. */
export const PATIENCE_MS = 10_000;
/**
 * The opponent always does this much work from the same seed on one thread, so everyone who opens a
 * challenge faces the same score. It takes about two seconds.
 */
export const OPPONENT_WORK = 4e6;
/** The chart of length by walls has room for this many points. */
const MOST_CURVE_POINTS = 12;
const MS_FOR_A_POINT = 330;

/** Solves the maze on show, with any walls that Maximize added to it, and plays the search. */
export function solving(session: Session, purpose: 'press' | 'edit' = 'press'): Session {
  const { result } = shownOf(session);
  const showsAnswer = session.view.mode !== 'play' && result !== null;
  const entered = withSearchStopped(withView(withMode(session, 'solve'), { showsAnswer }));
  const job = solveJobOf(shownOf(entered).puzzle, entered.view, purpose);
  const isAnimated = job.withLayers && !session.prefersReducedMotion;
  // The inspector is for stepping, so it waits on the first step.
  const playback =
    job.withSteps && purpose === 'press'
      ? { ...entered.playback, position: 0 }
      : (isAnimated ? fromStart : atEnd)(entered.playback);
  const solved = { ...entered, solve: solveRunOf(job), playback };
  return showsAnswer && !sameBytes(result.incumbent.walls, result.answer.best.walls)
    ? withNotice(
        solved,
        'note',
        'This is the best maze. To solve another from the timeline, keep it first.',
      )
    : solved;
}

export function withSearchStopped(session: Session): Session {
  return session.search?.job ? { ...session, search: stopped(session.search) } : session;
}

/** Searches for a better answer than `found`, unless there is none. */
export function searching(
  session: Session,
  found: Answer,
  order: Parameters<typeof resumed>[2],
): Session {
  if (areWallsProved(found.best)) return withAnswer(session, found);
  const search = resumed(currentSearch(session) ?? searchOf(found), found, order);
  return withFinding({ ...withTimeline(session, 'search'), search }, found);
}

/** The untouched board is no answer, and a challenge has none before the opponent has done all its work. */
export function withFinding(session: Session, found: Answer): Session {
  const isNews = hasBetterMaze(found.best, found.first) || isLengthProved(found.best);
  const isDue = session.answers.has(found.key) || (isNews && !found.board.rules.isChallenge);
  return isDue ? withAnswer(session, found) : session;
}

/** Depth-first search builds a plain maze from nothing. */
export function offersDepthFirst(puzzle: Puzzle): boolean {
  return kindOf(puzzle).isInducedPath && !puzzle.rules.isImproving;
}

export function maximizing(session: Session): Session {
  if (session.view.mode === 'maximize' && currentSearch(session)?.job) return session;
  const entered = withMode(session, 'maximize');
  const { puzzle } = entered.maze;
  const limit = { patienceMs: PATIENCE_MS };
  try {
    // Depth-first search is there to be watched from its beginning.
    return session.view.isDepthFirst && offersDepthFirst(puzzle)
      ? searching({ ...entered, search: null }, firstAnswer(puzzle), { method: 'dfs', limit })
      : searching(entered, warmStart(entered.answers, puzzle), { method: 'best', limit });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The mode's settings may be what puts it right.
    return withNotice(entered, 'error', error.message);
  }
}

/** It ends only with a proof or with Stop, so that no proof is cut short a second time. */
export function searchingLonger(session: Session): Session {
  const answer = currentAnswer(session);
  if (currentSearch(session)?.job) return session;
  if (!answer) return session.view.mode === 'play' ? withOpponent(session) : session;
  if (session.view.mode === 'solve') return session;
  return searching(session, answer, { method: 'best', limit: { patienceMs: Infinity } });
}

/** An opponent that was stopped begins again, since only its whole search gives the same score. */
export function withOpponent(session: Session): Session {
  if (currentAnswer(session) || currentSearch(session)?.job) return session;
  const found = firstAnswer(editedHistory(session).puzzle);
  const search = resumed(searchOf(found), found, {
    method: 'best',
    limit: { work: OPPONENT_WORK },
  });
  return { ...session, search };
}

/** Puts another timeline under the answer. The one for budgets needs a search under each of them. */
export function showingTimeline(session: Session, timeline: View['timeline']): Session {
  const answer = currentAnswer(session);
  if (session.view.mode !== 'maximize' || !answer || answer.best.added === 0) return session;
  const shown = withTimeline(withSearchStopped(session), timeline);
  if (timeline === 'build' && !session.prefersReducedMotion)
    return { ...shown, playback: fromStart(shown.playback) };
  if (timeline !== 'budgets') return shown;
  const { added } = answer.best;
  const points = Math.min(MOST_CURVE_POINTS, added);
  const budgets = Array.from({ length: points }, (_, at) => Math.floor((at * added) / points));
  return {
    ...shown,
    curveJob: { type: 'curve', puzzle: answer.board, budgets, msEach: MS_FOR_A_POINT },
  };
}
