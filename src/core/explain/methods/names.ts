import { type Puzzle } from '../../model/puzzle.ts';
import { count, formatNumber } from '../../words.ts';

/** A link names a method by its position here, so new ones go at the end. */
export const METHOD_LABELS = {
  dijkstra: 'Dijkstra',
  'each-wall': 'Each wall',
  'each-cell': 'Each cell',
  'each-cell-pruned': 'Each cell, pruned',
  'two-sided': 'Two-sided',
  bfs: 'Breadth-first',
  astar: 'A*',
  'one-flag': 'One flag (wrong)',
} as const;

export type MethodName = keyof typeof METHOD_LABELS;

export const METHOD_NAMES = Object.keys(METHOD_LABELS) as MethodName[];

/** For methods whose time grows with the square of the cells. */
const MOST_CELLS_FOR_MANY_SEARCHES = 100 * 100;
const MANY_SEARCHES = { mostBreaks: 1, mostCells: MOST_CELLS_FOR_MANY_SEARCHES };

export const METHOD_LIMITS: Partial<
  Record<MethodName, { mostBreaks: number; mostCells?: number }>
> = {
  dijkstra: { mostBreaks: 0 },
  'each-wall': MANY_SEARCHES,
  'each-cell': MANY_SEARCHES,
  'each-cell-pruned': MANY_SEARCHES,
  'two-sided': { mostBreaks: 1 },
};

/** What keeps a method from a puzzle, such as "cannot break walls". Null if nothing does. */
export function limitOf(method: MethodName, { walls, rules }: Puzzle): string | null {
  const { mostBreaks = Infinity, mostCells = Infinity } = METHOD_LIMITS[method] ?? {};
  if (walls.length > mostCells)
    return `takes at most ${formatNumber(mostCells)} cells, as it searches again and again`;
  if (rules.breaks <= mostBreaks) return null;
  return mostBreaks === 0 ? 'cannot break walls' : `can break at most ${count(mostBreaks, 'wall')}`;
}
