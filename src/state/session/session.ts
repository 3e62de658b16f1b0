import { InputError } from '../../core/errors.ts';
import { type MethodName } from '../../core/explain/methods/names.ts';
import { PLAIN_VIEW } from '../../core/formats/link/view.ts';
import { DEFAULT_SECONDS } from '../../core/maximize/settings.ts';
import { type Point } from '../../core/model/geometry.ts';
import { type Puzzle, type SomeRules } from '../../core/model/puzzle.ts';
import { archived } from './archive.ts';
import { type Comparison } from './comparison.ts';
import { type Counterexample } from './counterexample.ts';
import { committed, type EditHistory, historyOf } from './history.ts';
import { type MaximizeRun, stopped } from './maximize-run.ts';
import { type Planning } from './planning.ts';
import { atEnd, type Playback } from './playback.ts';
import { type SolveRun } from './solve-run.ts';

/** The question that the page is on, with its run. */
export type Mode = SolveMode | MaximizeMode | PlayMode;

export interface SolveMode {
  readonly name: 'solve';
  /** It follows every edit. Null while the search is hidden. */
  readonly run: SolveRun | null;
}

export interface MaximizeMode {
  readonly name: 'maximize';
  /** Null until Maximize is pressed, and again once the maze is changed. */
  readonly run: MaximizeRun | null;
}

/** A challenge has a history and rules of its own, so nothing of it stays behind in the user's maze. */
export interface PlayMode {
  readonly name: 'play';
  readonly attempt: EditHistory;
  /** The maximizer's own attempt. */
  readonly run: MaximizeRun;
  /** Its cells after a fixed amount of work. Null until it has done all of that. */
  readonly opponentScore: number | null;
  readonly isRevealed: boolean;
}

export interface Options {
  /** Null until the user chooses one, so that painting a cost never makes the answer wrong. */
  readonly method: MethodName | null;
  /** Whether the step inspector is open. */
  readonly showsSteps: boolean;
  readonly isDepthFirst: boolean;
  readonly seconds: number;
  readonly hidesDistances: boolean;
  readonly showsPlanes: boolean;
  readonly showsWhatIf: boolean;
  /** What one more wall would gain on each cell. */
  readonly showsGains: boolean;
  /** What the next new challenge will have. */
  readonly hasCheckpoints: boolean;
  readonly hasTeleports: boolean;
  readonly prefersReducedMotion: boolean;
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
  /** Test my code, and the mistake that it has named. */
  | { readonly name: 'check' | 'mistake' }
  | { readonly name: 'import'; readonly incoming?: Incoming }
  | { readonly name: 'compare'; readonly comparison: Comparison };

/** An error stays until it is dismissed or the user does something that works. A note goes by itself. */
export interface Notice {
  readonly kind: 'error' | 'note';
  readonly text: string;
}

/**
 * All that the page knows. Only `transition` changes it, and it is never changed in place. A job runs
 * for exactly as long as the session holds it, so there is no other way to start or stop one.
 */
export interface Session {
  readonly mode: Mode;
  /** The user's own maze, which Solve and Maximize share. */
  readonly own: EditHistory;
  /** The challenge that was left for another mode. */
  readonly pausedGame: PlayMode | null;
  /** Runs of Maximize that have left the board, the latest first. */
  readonly archive: readonly MaximizeRun[];
  /** The user's maze, while Solve looks at a result that was never kept. Maximize goes back to it. */
  readonly lent: { readonly own: Puzzle; readonly result: Uint8Array } | null;
  /** The breaks that a level's tiles ruled out, and the opening of the maze that had them. They return when those tiles go. */
  readonly breaksSetAside: { readonly rules: SomeRules; readonly opened: number } | null;
  /** The latest failure of Test my code. It stays when the board moves on to another maze. */
  readonly counterexample: Counterexample | null;
  readonly planning: Planning;
  readonly options: Options;
  readonly playback: Playback;
  readonly pointed: Pointed | null;
  readonly dialog: OpenDialog | null;
  readonly notice: Notice | null;
}

export const NO_PLANNING: Planning = { scored: null, trial: null, gains: null, gainsJob: null };

/** A session with nothing solved yet. */
export function sessionOf(puzzle: Puzzle): Session {
  const { method, isDepthFirst, hidesDistances, showsPlanes, showsWhatIf, showsGains } = PLAIN_VIEW;
  return {
    mode: { name: 'solve', run: null },
    own: historyOf(puzzle),
    pausedGame: null,
    archive: [],
    lent: null,
    breaksSetAside: null,
    counterexample: null,
    planning: NO_PLANNING,
    options: {
      method,
      isDepthFirst,
      hidesDistances,
      showsPlanes,
      showsWhatIf,
      showsGains,
      showsSteps: false,
      seconds: DEFAULT_SECONDS,
      hasCheckpoints: false,
      hasTeleports: false,
      prefersReducedMotion: false,
    },
    playback: { position: Infinity, isPlaying: false, speed: 1 },
    pointed: null,
    dialog: null,
    notice: null,
  };
}

/** The history that edits, Undo and Redo go to in the current mode. */
export function editedHistory({ mode, own }: Session): EditHistory {
  return mode.name === 'play' ? mode.attempt : own;
}

export function withHistory(
  session: Session,
  change: (history: EditHistory) => EditHistory,
): Session {
  const { mode } = session;
  const history = change(editedHistory(session));
  if (history === editedHistory(session)) return session;
  return mode.name === 'play'
    ? { ...session, mode: { ...mode, attempt: history, isRevealed: false } }
    : { ...session, own: history };
}

/** Changes the mode. The old mode's run is stopped and kept, so that the user can return to it. */
export function withMode(session: Session, next: Mode): Session {
  const { mode } = session;
  const archive =
    mode.name !== 'solve' && mode.run ? archived(session.archive, mode.run) : session.archive;
  const paused =
    mode.name === 'play'
      ? { ...mode, run: stopped(mode.run), isRevealed: false }
      : session.pausedGame;
  return {
    ...withHistory(session, committed),
    mode: next,
    archive,
    pausedGame:
      next.name === 'play' || !paused ? null : { ...paused, attempt: committed(paused.attempt) },
    playback: atEnd(session.playback),
  };
}

/** Shows an `InputError` to the user. Any other error is a bug, and is thrown on. */
export function refused(session: Session, error: unknown): Session {
  if (!(error instanceof InputError)) throw error;
  return withNotice(session, 'error', error.message);
}

export function withNotice(session: Session, kind: Notice['kind'], text: string): Session {
  return { ...session, notice: { kind, text } };
}
