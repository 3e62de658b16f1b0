import { packBits, unpackBits } from '../../core/formats/bits.ts';
import { type Puzzle, samePuzzle } from '../../core/model/puzzle.ts';
import type { View } from './view.ts';

/** Enough for an evening's work, unless the board is so large that memory runs out first. */
const MOST_STEPS = 1000;
const MOST_HISTORY_BYTES = 48e6;

interface Version {
  readonly puzzle: Puzzle;
  /** Numbers the example, link or import that the puzzle stems from. */
  readonly opening: number;
  /** Whether it holds work of the user's, and is not just as it was opened. */
  readonly isOwnWork: boolean;
}

/** A puzzle, with what Undo and Redo lead to. There, each wall takes one bit. */
export interface EditHistory extends Version {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
  /** The puzzle as it was when the gesture in progress began. */
  readonly gestureFrom: Puzzle | null;
  /** By opening, how it was last viewed. */
  readonly views: readonly View[];
}

export function historyOf(puzzle: Puzzle): EditHistory {
  return {
    puzzle,
    opening: 0,
    isOwnWork: false,
    past: [],
    future: [],
    gestureFrom: null,
    views: [],
  };
}

/** The puzzle without the gesture in progress, which may yet be cancelled. */
export function settledPuzzle({ puzzle, gestureFrom }: EditHistory): Puzzle {
  return gestureFrom ?? puzzle;
}

function pack(history: EditHistory): Version {
  const { opening, isOwnWork } = history;
  const puzzle = settledPuzzle(history);
  return { puzzle: { ...puzzle, walls: packBits(puzzle.walls) }, opening, isOwnWork };
}

export function unpack(version: Version): Version {
  const { level, walls } = version.puzzle;
  return {
    ...version,
    puzzle: { ...version.puzzle, walls: unpackBits(walls, level.width * level.height) },
  };
}

function remember(history: EditHistory): Version[] {
  const steps = [...history.past, pack(history)].slice(-MOST_STEPS);
  let bytes = 0;
  const tooOld = steps.findLastIndex(({ puzzle: { walls, level } }, at) => {
    const next = steps.at(at + 1)?.puzzle.level;
    bytes += walls.length;
    // Steps share their terrain and their costs until those are painted on.
    for (const layer of ['terrain', 'costs'] as const)
      if (level[layer] !== next?.[layer]) bytes += level[layer]?.length ?? 0;
    return bytes > MOST_HISTORY_BYTES;
  });
  return steps.slice(tooOld + 1);
}

/** Shows a puzzle as part of a gesture, which `committed` makes one undo step. */
export function previewed(history: EditHistory, puzzle: Puzzle): EditHistory {
  return { ...history, puzzle, gestureFrom: settledPuzzle(history) };
}

export function committed(history: EditHistory): EditHistory {
  const { puzzle, gestureFrom } = history;
  if (!gestureFrom || samePuzzle(puzzle, gestureFrom)) return cancelled(history);
  return { ...history, isOwnWork: true, gestureFrom: null, past: remember(history), future: [] };
}

export function cancelled(history: EditHistory): EditHistory {
  const { gestureFrom } = history;
  return gestureFrom ? { ...history, puzzle: gestureFrom, gestureFrom: null } : history;
}

/** Makes one undo step, unless nothing differs. */
export function changed(history: EditHistory, puzzle: Puzzle): EditHistory {
  return committed(previewed(committed(history), puzzle));
}

/** Opens another puzzle as one undo step. */
export function replaced(history: EditHistory, puzzle: Puzzle, isOwnWork: boolean): EditHistory {
  const opening = Math.max(history.views.length, history.opening + 1);
  return { ...changed(history, puzzle), puzzle, opening, isOwnWork };
}

export function undone(before: EditHistory): EditHistory {
  const history = committed(before);
  const { past, future } = history;
  const last = past.at(-1);
  if (!last) return history;
  return {
    ...history,
    ...unpack(last),
    past: past.slice(0, -1),
    future: [...future, pack(history)],
  };
}

export function redone(before: EditHistory): EditHistory {
  const history = committed(before);
  const next = history.future.at(-1);
  if (!next) return history;
  return {
    ...history,
    ...unpack(next),
    past: remember(history),
    future: history.future.slice(0, -1),
  };
}
