import { type Standing } from '../core/maximize/standing.ts';
import { type Puzzle } from '../core/maze/puzzle.ts';
import { createEditorStore, type EditorStore } from './editor.ts';
import { createNoticeStore, type NoticeStore } from './notices.ts';
import { createPlaybackStore, type PlaybackStore, stepShown } from './playback.ts';
import { createRunStore, type Run, type RunStore } from './run.ts';
import { createViewStore, type ViewState, type ViewStore } from './view.ts';

export interface Stores {
  readonly editor: EditorStore;
  readonly runs: RunStore;
  readonly playback: PlaybackStore;
  readonly view: ViewStore;
  readonly notices: NoticeStore;
}

export function createStores(puzzle: Puzzle, view: Partial<ViewState>): Stores {
  const runs = createRunStore();
  return {
    editor: createEditorStore(puzzle),
    runs,
    playback: createPlaybackStore(runs),
    view: createViewStore(view),
    notices: createNoticeStore(),
  };
}

/** The maximizer's maze at a position of the timeline, under the latest bounds. */
export function standingAt(run: Run, position: number): Standing | null {
  if (run.kind !== 'maximize' || !run.best) return null;
  const { upperBound, wallBound } = run.best;
  return { ...run.improvements[stepShown(run, position)].standing, upperBound, wallBound };
}

/** What is on the board: the maximizer's maze while that is on show, else the user's own. */
export function shownPuzzle({ editor, runs, playback }: Stores): Puzzle {
  const { puzzle } = editor.getState();
  const standing = standingAt(runs.getState().run, playback.getState().position);
  return standing ? { ...puzzle, maze: standing.maze } : puzzle;
}
