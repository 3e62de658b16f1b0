import { packBits, unpackBits } from '../../core/formats/bits.ts';
import { type Puzzle, samePuzzle } from '../../core/model/puzzle.ts';

/** Enough for an evening's work, unless the board is so large that memory runs out first. */
const MOST_STEPS = 1000;
const MOST_HISTORY_BYTES = 48e6;

/** A puzzle whose walls take one bit each. */
interface Packed {
  readonly packed: Puzzle;
  readonly opened: number;
}

/** A puzzle, with what Undo and Redo lead to. */
export interface EditHistory {
  readonly puzzle: Puzzle;
  readonly past: readonly Packed[];
  readonly future: readonly Packed[];
  /** The puzzle as it was when the gesture in progress began. */
  readonly gestureFrom: Puzzle | null;
  /** How often another puzzle was opened in place of the one on the board. */
  readonly openings: number;
  /** The opening that this puzzle stems from, through Undo and Redo too. Each gets a draft of its own. */
  readonly opened: number;
}

export function historyOf(puzzle: Puzzle): EditHistory {
  return { puzzle, past: [], future: [], gestureFrom: null, openings: 0, opened: 0 };
}

function pack(puzzle: Puzzle, opened: number): Packed {
  return { packed: { ...puzzle, walls: packBits(puzzle.walls) }, opened };
}

function unpack({ packed }: Packed): Puzzle {
  const { level, walls } = packed;
  return { ...packed, walls: unpackBits(walls, level.width * level.height) };
}

function remember({ past, opened }: EditHistory, puzzle: Puzzle): Packed[] {
  const steps = [...past, pack(puzzle, opened)].slice(-MOST_STEPS);
  let bytes = 0;
  const tooOld = steps.findLastIndex(({ packed: { walls, level } }, at) => {
    // Steps share their terrain until it is painted on.
    const isShared = level.terrain === (steps.at(at + 1)?.packed ?? puzzle).level.terrain;
    return (
      (bytes += walls.length + (isShared ? 0 : (level.terrain?.length ?? 0))) > MOST_HISTORY_BYTES
    );
  });
  return steps.slice(tooOld + 1);
}

/** Shows a puzzle as part of a gesture, which `committed` makes one undo step. */
export function previewed(history: EditHistory, puzzle: Puzzle): EditHistory {
  return { ...history, puzzle, gestureFrom: history.gestureFrom ?? history.puzzle };
}

export function committed(history: EditHistory): EditHistory {
  const { puzzle, gestureFrom } = history;
  if (!gestureFrom) return history;
  if (samePuzzle(puzzle, gestureFrom)) return cancelled(history);
  return { ...history, gestureFrom: null, past: remember(history, gestureFrom), future: [] };
}

export function cancelled(history: EditHistory): EditHistory {
  const { gestureFrom } = history;
  return gestureFrom ? { ...history, puzzle: gestureFrom, gestureFrom: null } : history;
}

/** Makes one undo step, unless nothing differs. */
export function changed(history: EditHistory, puzzle: Puzzle): EditHistory {
  return committed(previewed(committed(history), puzzle));
}

export function replaced(history: EditHistory, puzzle: Puzzle): EditHistory {
  const openings = history.openings + 1;
  return { ...changed(history, puzzle), openings, opened: openings };
}

export function undone(before: EditHistory): EditHistory {
  const history = committed(before);
  const { puzzle, past, future } = history;
  const last = past.at(-1);
  return last
    ? {
        ...history,
        puzzle: unpack(last),
        opened: last.opened,
        past: past.slice(0, -1),
        future: [...future, pack(puzzle, history.opened)],
      }
    : history;
}

export function redone(before: EditHistory): EditHistory {
  const history = committed(before);
  const { puzzle, future } = history;
  const next = future.at(-1);
  return next
    ? {
        ...history,
        puzzle: unpack(next),
        opened: next.opened,
        past: remember(history, puzzle),
        future: future.slice(0, -1),
      }
    : history;
}
