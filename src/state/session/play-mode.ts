import { measureOf } from '../../core/explain/measure.ts';
import { boardOf, type Puzzle, withRules } from '../../core/model/puzzle.ts';
import { type Footprint, wallsAdded } from '../../core/model/towers.ts';
import { challengeOn, newChallenge } from '../../core/play/new-challenge.ts';
import { type JobNews } from './actions.ts';
import { archivedRun, sameQuestion } from './archive.ts';
import { committed, type EditHistory, historyOf, replaced } from './history.ts';
import {
  maximizeRunOf,
  maximizeRunWithNews,
  searching,
  stopped,
  withMazeOf,
} from './maximize-run.ts';
import { atEnd } from './playback.ts';
import { editedHistory, type PlayMode, type Session, withMode } from './session.ts';

/**
 * The opponent always does this much work from the same seed on one thread, so everyone who opens a
 * challenge faces the same score. It takes about two seconds.
 */
export const OPPONENT_WORK = 4e6;

function gameOf(attempt: EditHistory): PlayMode {
  const run = searching(maximizeRunOf(boardOf(attempt.puzzle)), { work: OPPONENT_WORK });
  return {
    name: 'play',
    attempt,
    run,
    opponentScore: run.job ? null : measureOf(run.best.route),
    isRevealed: false,
  };
}

/** An opponent that was stopped begins again, since only its whole search gives the same score. */
export function resumed(game: PlayMode): PlayMode {
  return game.opponentScore === null && !game.run.job ? gameOf(game.attempt) : game;
}

/** Opens a challenge. Undo leads back to the one before. Throws an `InputError` if it cannot be scored. */
export function playing(session: Session, challenge: Puzzle): Session {
  const { mode, pausedGame } = session;
  const game = mode.name === 'play' ? mode : pausedGame;
  const attempt = game ? replaced(game.attempt, challenge) : historyOf(challenge);
  const isSame = game && sameQuestion(game.run.board, boardOf(challenge));
  return withMode(
    session,
    isSame ? resumed({ ...game, attempt, isRevealed: false }) : gameOf(attempt),
  );
}

/** Goes back to the challenge in progress, or begins a new one. */
export function enteringPlay(session: Session, seed: number): Session {
  if (session.mode.name === 'play') return session;
  return session.pausedGame
    ? withMode(session, resumed(session.pausedGame))
    : playing(session, nextChallenge(session, seed));
}

/** A new challenge of the kind that the options ask for, with towers of the size now in use. */
export function nextChallenge(session: Session, seed: number): Puzzle {
  const { hasCheckpoints, hasTeleports } = session.options;
  const { footprint } = editedHistory(session).puzzle.rules;
  return newChallenge(seed, { footprint, hasCheckpoints, hasTeleports });
}

/** Makes a challenge of the user's maze. With Improve mine, the user's towers become the first attempt. */
export function playingOwnMaze(session: Session): Session {
  const { puzzle } = session.own;
  const { board, mine } = maximizeRunOf(puzzle);
  const challenge = challengeOn(board);
  if (!mine) return playing(session, challenge);
  const budget = puzzle.rules.budget ?? Math.max(challenge.rules.budget ?? 0, mine.added);
  const walls = wallsAdded(board.walls, mine.walls);
  return playing(session, withRules({ ...challenge, walls }, { budget }));
}

/** Towers of another size make another challenge on the same level, so the attempt begins again. */
export function resizingTowers(session: Session, game: PlayMode, footprint?: Footprint): Session {
  const { puzzle } = game.attempt;
  if (!footprint || footprint === puzzle.rules.footprint) return session;
  return playing(session, withRules(boardOf(puzzle), { footprint }));
}

export function gameWithNews(game: PlayMode, news: JobNews): PlayMode {
  const run = maximizeRunWithNews(game.run, news);
  const hasFinished = game.opponentScore === null && news.type === 'end' && !news.failure;
  return {
    ...game,
    run,
    opponentScore: hasFinished ? measureOf(run.best.route) : game.opponentScore,
  };
}

/** Shows or hides the opponent's maze: the best that it has ever found for this challenge. */
export function revealing(session: Session, game: PlayMode, isRevealed: boolean): Session {
  if (game.opponentScore === null || isRevealed === game.isRevealed) return session;
  const earlier = archivedRun(session.archive, game.run.board);
  const run = stopped(earlier ? withMazeOf(game.run, earlier.best) : game.run);
  return {
    ...session,
    mode: { ...game, attempt: committed(game.attempt), run, isRevealed },
    playback: atEnd(session.playback),
  };
}

/** Undo and Redo may lead to another challenge, which needs another opponent. */
export function updatedPlayMode(session: Session, game: PlayMode, before: Session): Session {
  const { puzzle } = game.attempt;
  if (puzzle === editedHistory(before).puzzle || sameQuestion(game.run.board, boardOf(puzzle)))
    return session;
  return withMode(session, gameOf(game.attempt));
}
