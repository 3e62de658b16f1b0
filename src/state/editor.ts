import { createStore, type StoreApi } from 'zustand/vanilla';
import { packBits, unpackBits } from '../core/formats/bits.ts';
import { mazeOf, withMaze } from '../core/model/classic.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Puzzle, samePuzzle, type SomeRules, withRules } from '../core/model/puzzle.ts';

const MOST_STEPS = 1000;
const MOST_HISTORY_BYTES = 48e6;

/** A puzzle whose walls take one bit each. */
interface Packed {
  readonly packed: Puzzle;
}

export interface EditorState {
  readonly puzzle: Puzzle;
  readonly past: readonly Packed[];
  readonly future: readonly Packed[];
  /** The puzzle as it was when the gesture in progress began. */
  readonly gestureFrom: Puzzle | null;
  /** Makes one undo step, unless nothing differs. */
  readonly change: (changes: Partial<Puzzle>) => void;
  readonly changeRules: (rules: SomeRules) => void;
  /** Shows a maze as part of a gesture, which `commit` makes one undo step. */
  readonly preview: (maze: Maze) => void;
  readonly commit: () => void;
  readonly cancel: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

export type EditorStore = StoreApi<EditorState>;

function pack(puzzle: Puzzle): Packed {
  return { packed: { ...puzzle, walls: packBits(puzzle.walls) } };
}

function unpack({ packed }: Packed): Puzzle {
  const { level, walls } = packed;
  return { ...packed, walls: unpackBits(walls, level.width * level.height) };
}

function remember(past: readonly Packed[], puzzle: Puzzle): Packed[] {
  const steps = [...past, pack(puzzle)].slice(-MOST_STEPS);
  let bytes = 0;
  const tooOld = steps.findLastIndex(
    ({ packed }) => (bytes += packed.walls.length) > MOST_HISTORY_BYTES,
  );
  return steps.slice(tooOld + 1);
}

export function createEditorStore(first: Puzzle): EditorStore {
  return createStore<EditorState>((set, get) => ({
    puzzle: first,
    past: [],
    future: [],
    gestureFrom: null,

    change(changes) {
      get().commit();
      const { puzzle, past } = get();
      const changed = { ...puzzle, ...changes };
      if (!samePuzzle(puzzle, changed))
        set({ puzzle: changed, past: remember(past, puzzle), future: [] });
    },

    changeRules: (rules) => get().change(withRules(get().puzzle, rules)),

    preview(maze) {
      const { puzzle, gestureFrom } = get();
      if (maze !== mazeOf(puzzle))
        set({ puzzle: withMaze(puzzle, maze), gestureFrom: gestureFrom ?? puzzle });
    },

    commit() {
      const { puzzle, past, gestureFrom } = get();
      if (!gestureFrom) return;
      if (samePuzzle(puzzle, gestureFrom)) set({ gestureFrom: null });
      else set({ gestureFrom: null, past: remember(past, gestureFrom), future: [] });
    },

    cancel() {
      const { gestureFrom } = get();
      if (gestureFrom) set({ puzzle: gestureFrom, gestureFrom: null });
    },

    undo() {
      get().commit();
      const { puzzle, past, future } = get();
      const last = past.at(-1);
      if (last)
        set({ puzzle: unpack(last), past: past.slice(0, -1), future: [...future, pack(puzzle)] });
    },

    redo() {
      get().commit();
      const { puzzle, past, future } = get();
      const next = future.at(-1);
      if (next)
        set({ puzzle: unpack(next), past: remember(past, puzzle), future: future.slice(0, -1) });
    },
  }));
}
