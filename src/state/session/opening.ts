// The actions that put another puzzle on the board.
import { sameBytes } from '../../core/arrays.ts';
import {
  LAST_STEP,
  type LinkContent,
  linkContentOf,
  type LinkView,
} from '../../core/formats/link/view.ts';
import { isLengthProved } from '../../core/maximize/incumbent.ts';
import { questionOf } from '../../core/maximize/question.ts';
import type { Moment } from '../../core/maximize/recorder.ts';
import { type Puzzle, withRules } from '../../core/model/puzzle.ts';
import { wallsAdded } from '../../core/model/towers.ts';
import { challengeOn, checkRouteLeft, newChallenge } from '../../core/play/challenge.ts';
import { firstAnswer, improved, measured } from './answers.ts';
import { keeping, withViewNoted } from './editing.ts';
import { changed, historyOf, replaced } from './history.ts';
import { searchOf } from './search.ts';
import { searching, solving, withOpponent } from './searching.ts';
import {
  type Counterexample,
  editedHistory,
  type Session,
  withAnswer,
  withHistory,
  withMode,
  withTimeline,
} from './session.ts';
import { currentAnswer } from './shown.ts';
import { viewOf } from './view.ts';

/** A proof may be long in coming, but the check of a false claim must end. */
const CHECK_PATIENCE_MS = 120_000;

/** A puzzle that a tab was working on. */
export interface Work {
  readonly content: LinkContent;
  /** What Undo leads to, oldest first. */
  readonly past: readonly Puzzle[];
  readonly isOwnWork: boolean;
}

/** Opens what a link holds, as one undo step. */
export function opening(before: Session, content: LinkContent, isOwnWork = false): Session {
  const { puzzle, view: linked } = content;
  checkRouteLeft(puzzle, false);
  const view = viewOf(content);
  const entered = withMode({ ...before, dialog: null, pointed: null, search: null }, view.mode);
  const earlier = view.mode === 'play' ? entered.challenge : entered.maze;
  const history = earlier
    ? withViewNoted(replaced(earlier, puzzle, isOwnWork), earlier.opening, before.view)
    : historyOf(puzzle);
  const opened = { ...withHistory(entered, history), view };
  const answered = linked.result ? withLinkedResult(opened, linked.result, linked) : opened;
  const shown =
    view.mode === 'solve' && !linked.isSearchHidden
      ? solving(answered, linked.step === null || linked.step === LAST_STEP ? 'edit' : 'press')
      : answered;
  if (linked.step === null) return shown;
  const position = linked.step >= LAST_STEP ? Infinity : linked.step;
  return { ...shown, playback: { ...shown.playback, position, isPlaying: false } };
}

/** A link's maze is measured again, and its claim of a proof is checked by a search. */
function withLinkedResult(session: Session, walls: Uint8Array, linked: LinkView): Session {
  const known = currentAnswer(session) ?? firstAnswer(session.maze.puzzle);
  const maze = measured(known, walls);
  const answer = improved(known, maze);
  const answered = withAnswer(session, answer);
  if (!sameBytes(answer.best.walls, walls) && session.view.mode === 'maximize') {
    // As good a maze is known already. The link's own is then the one moment of a replay.
    const moments: Moment[] = [{ kind: 'start', activity: null, incumbent: maze, ms: 0 }];
    const paused = withTimeline(
      { ...answered, search: { ...searchOf(answer), moments } },
      'search',
    );
    const shown = { ...paused, playback: { ...paused.playback, position: 0 } };
    return linked.isResultKept ? keeping(shown) : shown;
  }
  if (linked.isResultKept) return keeping(answered);
  const isUnchecked =
    linked.claimsFewestWalls || (linked.claimsLongest && !isLengthProved(answer.best));
  if (!isUnchecked) return answered;
  const order = {
    method: 'best',
    limit: { patienceMs: CHECK_PATIENCE_MS },
    endsAtLongest: !linked.claimsFewestWalls,
  } as const;
  return { ...searching(answered, answer, order), view: session.view };
}

/** Opens these in turn, with only their own steps to undo. With none, the maze that is there solves itself. */
export function restoring(session: Session, works: readonly Work[]): Session {
  if (works.length === 0) return solving(session, 'edit');
  return works.reduce((before, { content, past, isOwnWork }) => {
    const opened = opening(before, content);
    const [oldest, ...later] = [...past, editedHistory(opened).puzzle];
    const history = {
      ...later.reduce(changed, historyOf(oldest)),
      puzzle: later.at(-1) ?? oldest,
      isOwnWork,
    };
    return withHistory(opened, history);
  }, session);
}

/** Goes back to the challenge in progress, or begins a new one. */
export function playing(session: Session, seed: number): Session {
  if (session.view.mode === 'play') return session;
  if (session.challenge) return withOpponent(withMode(session, 'play'));
  return challenging(
    session,
    newChallenge(seed, {
      footprint: session.maze.puzzle.rules.footprint,
      hasCheckpoints: false,
      hasTeleports: false,
    }),
  );
}

/** Opens a challenge, and leaves the view as it is. */
export function challenging(session: Session, challenge: Puzzle): Session {
  const opened = opening(session, linkContentOf(challenge));
  return { ...opened, view: withMode(session, 'play').view };
}

/** A challenge made of the user's maze. The towers that Maximize may move are the first attempt at it. */
export function challengeOf(puzzle: Puzzle): Puzzle {
  const { board, first } = questionOf(puzzle);
  const challenge = challengeOn(board);
  const budget = puzzle.rules.budget ?? Math.max(challenge.rules.budget ?? 0, first.added);
  return withRules({ ...challenge, walls: wallsAdded(board.walls, first.walls) }, { budget });
}

/** Puts the maze on the board as one undo step, with its right route drawn at once. */
export function showingCounterexample(
  session: Session,
  counterexample: Counterexample | null,
): Session {
  if (!counterexample) return { ...session, counterexample };
  const { hidesDistances } = session.view;
  // Asking the table of judges would bring it into the first load.
  const countsMoves = counterexample.program.judge === 'leetcode';
  return {
    ...opening(
      session,
      linkContentOf(counterexample.puzzle, { hidesDistances, countsMoves, step: LAST_STEP }),
    ),
    counterexample,
  };
}
