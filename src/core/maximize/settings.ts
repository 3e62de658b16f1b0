import { InputError } from '../errors.ts';
import { kindOf } from '../model/kind.ts';
import type { Puzzle } from '../model/puzzle.ts';

export const MAXIMIZE_METHODS = ['best', 'dfs'] as const;
export type MaximizeMethod = (typeof MAXIMIZE_METHODS)[number];

/** How a search is run. What it searches for is in the puzzle's rules. */
export interface SearchSettings {
  readonly method: MaximizeMethod;
  readonly seed: number;
  /** Threads that share their findings are numbered from 0, and split the work by that number. */
  readonly threadIndex: number;
  readonly threadCount: number;
  /** Roughly the most bytes that this thread may hold. */
  readonly memory: number;
}

export const DEFAULT_SECONDS = 2;
export const DEFAULT_SETTINGS: SearchSettings = {
  method: 'best',
  seed: 1,
  threadIndex: 0,
  threadCount: 1,
  memory: 400e6,
};

/**
 * A thread's seed is `seed * MOST_THREADS + threadIndex`, so up to this many threads all differ.
 */
export const MOST_THREADS = 64;

export function checkMethod(puzzle: Puzzle, method: MaximizeMethod): void {
  const { isInducedPath, hasPlainWalls } = kindOf(puzzle);
  if (method !== 'dfs' || isInducedPath) return;
  throw new InputError(
    hasPlainWalls
      ? 'Depth-first search takes neither a budget nor breaks.'
      : 'Depth-first search takes only a classic maze with walls of one cell.',
  );
}
