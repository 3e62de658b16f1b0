import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { mazeOf, withMaze } from '../core/model/classic.ts';
import { type Maze } from '../core/model/maze.ts';
import { boardOf, type Puzzle } from '../core/model/puzzle.ts';
import { foulIn } from '../core/play/challenge.ts';
import { type EditorState } from './editor.ts';
import { Maximizing } from './maximizing.ts';
import { followChallenge } from './opponent.ts';
import { followGains } from './planning.ts';
import { NO_RUN } from './run.ts';
import { SavedMazes } from './saved-mazes.ts';
import { Solving } from './solving.ts';
import { createStores, shownPuzzle, type Stores } from './stores.ts';
import { FITTED, type ViewState } from './view.ts';

export interface AppOptions {
  readonly puzzle: Puzzle;
  readonly pool: ThreadPool;
  readonly cores?: number;
  readonly storage?: () => Storage;
  readonly view?: Partial<ViewState>;
}

/** The stores, and the actions that involve more than one of them. */
export interface App extends Stores {
  readonly savedMazes: SavedMazes;
  readonly pool: ThreadPool;
  readonly solve: () => void;
  readonly maximize: () => void;
  readonly keepGoing: () => void;
  readonly stop: () => void;
  /** Whether a challenge, if one is on, allows a maze. If not, the user is told why. */
  readonly allows: (maze: Maze) => boolean;
  /** Makes the maze on show the user's own, if it is the maximizer's. */
  readonly keep: () => void;
  /** Call before the user changes the maze on show. */
  readonly resumeEditing: () => void;
  /** Takes any result off the board. */
  readonly dismissRun: () => void;
  /** Edits the maze on show, as one undo step. A refusal becomes an error message. */
  readonly edit: (change: (maze: Maze) => Maze) => void;
  /** Replaces the puzzle, as one undo step. */
  readonly open: (puzzle: Puzzle) => void;
}

function foulAfterEdit(challenge: Puzzle, maze: Maze): string | null {
  const board = mazeOf(boardOf(challenge));
  if (maze.start !== board.start || maze.goal !== board.goal)
    return 'The start and the goal are fixed in a challenge.';
  if (board.walls.some((rock, cell) => rock > maze.walls[cell]))
    return 'Rocks are fixed in a challenge.';
  return foulIn(withMaze(challenge, maze));
}

export function createApp(options: AppOptions): App {
  const { puzzle, pool, cores = 1, storage = () => localStorage } = options;
  const stores = createStores(puzzle, options.view ?? {});
  const { editor, runs, playback, view, notices } = stores;
  const solving = new Solving(stores, pool);
  const maximizing = new Maximizing(stores, pool, cores);

  const stop = (): void => {
    solving.stop();
    maximizing.stop();
    playback.getState().pause();
  };
  const dismissRun = (): void => {
    stop();
    runs.setState({ run: NO_RUN });
  };
  const keep = (): void => {
    if (runs.getState().run.kind !== 'maximize') return;
    const kept = shownPuzzle(stores);
    dismissRun();
    editor.getState().change(kept);
  };

  const followEdit = (now: EditorState, before: EditorState): void => {
    const [maze, old] = [mazeOf(now.puzzle), mazeOf(before.puzzle)];
    const isResized = maze.width !== old.width || maze.height !== old.height;
    const { kind } = runs.getState().run;
    const { budget, against, isChallenge } = before.puzzle.rules;
    const sameRules =
      now.puzzle.rules.budget === budget &&
      now.puzzle.rules.against === against &&
      now.puzzle.rules.isChallenge === isChallenge;
    if (kind === 'maximize' && (maze !== old || !sameRules)) dismissRun();
    else if (kind === 'solve' && isResized) solving.start(true);
    else if (kind === 'solve' && (now.puzzle !== before.puzzle || before.gestureFrom))
      solving.refresh();
    if (isResized) view.setState({ camera: FITTED, pointed: null });
  };
  editor.subscribe(followEdit);
  followGains(stores, pool);
  followChallenge(stores, pool, cores);
  playback.subscribe(() => {
    const { run } = runs.getState();
    if (run.kind === 'maximize' && run.picked) runs.setState({ run: { ...run, picked: null } });
  });

  const allows = (maze: Maze): boolean => {
    const shown = editor.getState().puzzle;
    const foul = shown.rules.isChallenge && foulAfterEdit(shown, maze);
    if (foul) notices.getState().fail(foul);
    else if (shown.rules.isChallenge) notices.getState().dismiss();
    return !foul;
  };
  // In a challenge, a search or the maximizer's maze is only there to be looked at.
  const resumeEditing = (): void => {
    if (editor.getState().puzzle.rules.isChallenge) dismissRun();
    keep();
  };

  view.subscribe((now, before) => {
    const wantsWhatIf = now.showWhatIf && !before.showWhatIf;
    const wantsPlanes = now.showPlanes && !before.showPlanes;
    if (now.incoming !== null && now.dialog !== 'import') view.setState({ incoming: null });
    if (wantsPlanes) view.setState({ showWhatIf: false });
    if (wantsWhatIf) view.setState({ showPlanes: false });
    if (now.showGains && !before.showGains) {
      resumeEditing();
      dismissRun();
    } else if (runs.getState().run.kind === 'solve') {
      if (now.method !== before.method) solving.start();
      else if (wantsWhatIf) solving.refresh();
    } else if (wantsWhatIf || wantsPlanes) {
      // These are views of a search, so asking for one asks for the search.
      resumeEditing();
      solving.start(wantsWhatIf);
    }
  });
  runs.subscribe((now, before) => {
    if (before.run.kind === 'none' && now.run.kind !== 'none') view.setState({ showGains: false });
    if (before.run.kind === 'solve' && now.run.kind !== 'solve')
      view.setState({ showWhatIf: false });
  });

  return {
    ...stores,
    savedMazes: new SavedMazes(storage),
    pool,
    stop,
    allows,
    resumeEditing,
    keep,
    dismissRun,
    keepGoing: () => maximizing.keepGoing(),
    solve() {
      resumeEditing();
      notices.getState().dismiss();
      solving.start();
    },
    maximize() {
      dismissRun();
      notices.getState().dismiss();
      const { run: attempt } = stores.opponent.getState();
      if (attempt.kind !== 'maximize' || attempt.busy) return maximizing.start();
      playback.setState({ position: Infinity });
      runs.setState({ run: attempt });
    },
    edit(change) {
      try {
        const isChallenge = editor.getState().puzzle.rules.isChallenge;
        const maze = change(mazeOf(isChallenge ? editor.getState().puzzle : shownPuzzle(stores)));
        if (!allows(maze)) return;
        resumeEditing();
        editor.getState().change(withMaze(editor.getState().puzzle, maze));
        notices.getState().dismiss();
      } catch (error) {
        notices.getState().fail(error);
      }
    },
    open(opened) {
      dismissRun();
      editor.getState().change(opened);
      view.setState({ camera: FITTED, dialog: null });
      notices.getState().dismiss();
    },
  };
}
