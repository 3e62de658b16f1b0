import type { Program } from '../../core/check/program.ts';
import type { CheckFailure, Growth } from '../../core/check/verdict.ts';
import type { Gains } from '../../core/explain/tower-gains.ts';
import { linkContentOf } from '../../core/formats/link/view.ts';
import type { BudgetCurveJob, BuildOrderJob, GainsJob } from '../../core/jobs/messages.ts';
import type { BuildOrder } from '../../core/maximize/build-order/build-order.ts';
import type { Box, Point } from '../../core/model/geometry.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import type { Route } from '../../core/route/route.ts';
import { type Answer, type Answers, offered } from './answers.ts';
import type { Comparison } from './comparison.ts';
import { committed, type EditHistory, historyOf, settledPuzzle } from './history.ts';
import { atEnd, type Playback } from './playback.ts';
import type { Search } from './search.ts';
import type { SolveRun } from './solve-run.ts';
import { type Mode, type View, viewOf } from './view.ts';

/** What the user has made. Nothing else in a session is worth storing. */
export interface Workspace {
  /** The user's own maze, which Solve and Maximize share. */
  readonly maze: EditHistory;
  /** A challenge has a history and rules of its own, so nothing of it stays behind in the user's maze. */
  readonly challenge: EditHistory | null;
  readonly answers: Answers;
}

export interface Pointed {
  readonly point: Point;
  readonly plane: number;
  readonly by: 'pointer' | 'keyboard';
}

/** Text or a file on its way to the import dialog. */
export type Incoming = string | File;

export type OpenDialog =
  | { readonly name: 'export' | 'share' | 'shortcuts' | 'examples' | 'saved' }
  /** Without a topic, Help opens at the part for what is on show. */
  | { readonly name: 'help'; readonly topic?: string }
  /** Test my code, and the mistake that it has named. */
  | { readonly name: 'check' | 'mistake' }
  /** Without files, it shows the latest marks. */
  | { readonly name: 'marks'; readonly files?: readonly File[] }
  /** A set of mazes for a class. */
  | { readonly name: 'set' }
  | { readonly name: 'import'; readonly incoming?: Incoming }
  | { readonly name: 'compare'; readonly comparison: Comparison };

/** An error stays until it is dismissed or the user does something that works. A note goes by itself. */
export interface Notice {
  readonly kind: 'error' | 'note';
  readonly text: string;
}

/** A maze on which the user's code is wrong or slow. Only the puzzle ever goes into a link. */
export interface Counterexample {
  readonly program: Program;
  readonly failure: CheckFailure;
  readonly puzzle: Puzzle;
  /** Present if the code is too slow, and this is its worst maze. */
  readonly slowness?: { readonly growth: Growth | null };
  /** Present if the code is one of several marked files, and not what is in the code box. */
  readonly fileName?: string;
  /** It was found before the page was reloaded, so it is not news. */
  readonly isRestored?: boolean;
}

/** What the board draws of a proof. It is handed in ready, so that a first visit need not load its code. */
export interface ProofMarks {
  /** The marks are drawn only while this route is. */
  readonly route: Route;
  /** The edges that it does not touch, each as a box with no width or no height. */
  readonly waste: readonly Box[];
  /** Where the search for the proof ran. */
  readonly region: { readonly name: 'rim' | 'swept'; readonly boxes: readonly Box[] } | null;
}

/** A job, and the latest that it or an earlier one found. */
interface Run<Job, Found> {
  readonly job: Job;
  readonly isBusy: boolean;
  readonly found: Found | null;
}

/**
 * All that the page knows. Only `transition` changes it, and it is never changed in place. A job runs
 * for exactly as long as the session holds it, so there is no other way to start or stop one.
 */
export interface Session extends Workspace {
  readonly view: View;
  readonly playback: Playback;
  /** It follows the maze on show. Null while the search is hidden. */
  readonly solve: SolveRun | null;
  /** The latest search of Maximize, for whichever question. */
  readonly search: Search | null;
  readonly curveJob: BudgetCurveJob | null;
  readonly build: Run<BuildOrderJob, BuildOrder> | null;
  /** By cell, what one more wall would gain. While a stroke is drawn, it may be a step behind. */
  readonly gains: Run<GainsJob, Gains> | null;
  readonly proof: ProofMarks | null;
  /** The latest failure of Test my code. It stays when the board moves on to another maze. */
  readonly counterexample: Counterexample | null;
  readonly prefersReducedMotion: boolean;
  readonly pointed: Pointed | null;
  readonly dialog: OpenDialog | null;
  readonly notice: Notice | null;
}

/** A session with nothing solved yet. */
export function sessionOf(puzzle: Puzzle): Session {
  return {
    maze: historyOf(puzzle),
    challenge: null,
    answers: new Map(),
    view: viewOf(linkContentOf(puzzle)),
    playback: { position: Infinity, isPlaying: false, speed: 1 },
    solve: null,
    search: null,
    curveJob: null,
    build: null,
    gains: null,
    proof: null,
    counterexample: null,
    prefersReducedMotion: false,
    pointed: null,
    dialog: null,
    notice: null,
  };
}

/** The history that edits, Undo and Redo go to in the current mode. */
export function editedHistory({ view, maze, challenge }: Session): EditHistory {
  return view.mode === 'play' && challenge ? challenge : maze;
}

/** A timeline belongs to one puzzle, so another puzzle is shown at its end. */
export function withHistory(session: Session, history: EditHistory): Session {
  const before = editedHistory(session);
  if (history === before) return session;
  const edited = { ...session, [session.view.mode === 'play' ? 'challenge' : 'maze']: history };
  return settledPuzzle(history) === settledPuzzle(before) ? edited : withTimeline(edited, 'search');
}

export function withView(session: Session, changes: Partial<View>): Session {
  return { ...session, view: { ...session.view, ...changes } };
}

export function withTimeline(session: Session, timeline: View['timeline']): Session {
  return { ...withView(session, { timeline }), playback: atEnd(session.playback) };
}

export function withMode(session: Session, mode: Mode): Session {
  const left = withHistory(session, committed(editedHistory(session)));
  return withTimeline(withView({ ...left, solve: null }, { mode, showsAnswer: false }), 'search');
}

export function withAnswer(session: Session, answer: Answer): Session {
  return { ...session, answers: offered(session.answers, answer) };
}

export function withNotice(session: Session, kind: Notice['kind'], text: string): Session {
  return { ...session, notice: { kind, text } };
}

export function openComparison({ dialog }: Session): Comparison | null {
  return dialog?.name === 'compare' ? dialog.comparison : null;
}

export function withComparison(
  session: Session,
  change: (comparison: Comparison) => Comparison,
): Session {
  const comparison = openComparison(session);
  return comparison
    ? { ...session, dialog: { name: 'compare', comparison: change(comparison) } }
    : session;
}
