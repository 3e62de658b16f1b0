import { clamp } from '../arrays.ts';
import { isClassic } from '../model/level.ts';
import { type Puzzle } from '../model/puzzle.ts';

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
 * Up to these sizes a board is proved in about the time that a second thread takes to warm up. They
 * are judgements, and `npm run bench -- maximize rules` shows a change.
 */
const WIDEST_FOR_ONE_THREAD = 12;
const MOST_CELLS_FOR_ONE_THREAD = 36;
/**
 * This is a judgement. Each thread takes a share of the memory, so more would narrow every beam.
 */
const MOST_DEFAULT_THREADS = 4;

/** Whether a puzzle is a classic maze whose walls are added one cell at a time. */
export function hasPlainWalls({ level, rules }: Puzzle): boolean {
  return isClassic(level) && rules.footprint === 1;
}

/** Whether it also has no budget, and no breaks to build against. */
export function isPlain(puzzle: Puzzle): boolean {
  return hasPlainWalls(puzzle) && puzzle.rules.budget === null && puzzle.rules.against === 0;
}

/** How many of the `available` threads are worth starting. */
export function threadCountFor(puzzle: Puzzle, available: number): number {
  const { width, height } = puzzle.level;
  const isQuick = isPlain(puzzle)
    ? Math.min(width, height) <= WIDEST_FOR_ONE_THREAD
    : width * height <= MOST_CELLS_FOR_ONE_THREAD;
  return isQuick ? 1 : clamp(available, 1, MOST_DEFAULT_THREADS);
}
