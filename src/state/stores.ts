import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Incumbent } from '../core/maximize/incumbent.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { createEditorStore, type EditorStore } from './editor.ts';
import { createNoticeStore, type NoticeStore } from './notices.ts';
import { createPlaybackStore, type PlaybackStore, stepShown } from './playback.ts';
import { createRunStore, type Run, type RunStore } from './run.ts';
import { createViewStore, type ViewState, type ViewStore } from './view.ts';

/** What one more wall would gain on each cell of a maze. `byCell` is null if it has no route. */
export interface Gains {
  readonly maze: Maze | null;
  readonly byCell: Int32Array | null;
}

export interface Stores {
  readonly editor: EditorStore;
  readonly runs: RunStore;
  readonly playback: PlaybackStore;
  readonly view: ViewStore;
  readonly notices: NoticeStore;
  /** In a challenge, the maximizer's own attempt. */
  readonly opponent: RunStore;
  readonly gains: StoreApi<Gains>;
}

export function createStores(puzzle: Puzzle, view: Partial<ViewState>): Stores {
  const runs = createRunStore();
  return {
    editor: createEditorStore(puzzle),
    runs,
    playback: createPlaybackStore(runs),
    view: createViewStore(view),
    notices: createNoticeStore(),
    opponent: createRunStore(),
    gains: createStore<Gains>(() => ({ maze: null, byCell: null })),
  };
}

/** The maximizer's maze at a position of the timeline, under the latest bounds. */
export function incumbentAt(run: Run, position: number): Incumbent | null {
  if (run.kind !== 'maximize' || !run.best) return null;
  if (run.picked) return run.picked;
  const { upperBound, wallBound } = run.best;
  return { ...run.improvements[stepShown(run, position)].incumbent, upperBound, wallBound };
}

/** What is on the board: the maximizer's maze while that is on show, else the user's own. */
export function shownPuzzle({ editor, runs, playback }: Stores): Puzzle {
  const { puzzle } = editor.getState();
  const incumbent = incumbentAt(runs.getState().run, playback.getState().position);
  return incumbent ? { ...puzzle, walls: incumbent.walls } : puzzle;
}
