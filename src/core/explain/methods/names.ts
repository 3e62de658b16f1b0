import { kindOf, weightsIn } from '../../model/kind.ts';
import type { Level } from '../../model/level.ts';
import type { MethodName } from '../../model/methods.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { count, formatNumber } from '../../words.ts';

export const METHOD_LABELS: Record<MethodName, string> = {
  dijkstra: 'Dijkstra',
  'each-wall': 'Each wall',
  'each-cell': 'Each cell',
  'each-cell-pruned': 'Each cell, pruned',
  'two-sided': 'Two-sided',
  bfs: 'Breadth-first',
  astar: 'A*',
  'one-flag': 'One flag (wrong)',
  'astar-euclidean': 'A*, Euclidean',
  'astar-chebyshev': 'A*, Chebyshev',
  greedy: 'Greedy (not always shortest)',
};

/** The order in which the page offers them, with the related ones together. */
export const METHOD_MENU: readonly MethodName[] = [
  'bfs',
  'dijkstra',
  'astar',
  'astar-euclidean',
  'astar-chebyshev',
  'greedy',
  'one-flag',
  'two-sided',
  'each-wall',
  'each-cell',
  'each-cell-pruned',
];

/** The method that is shown until the user chooses one: the simplest that is right for the level. */
export function defaultMethod(level: Level): MethodName {
  return kindOf({ level }).isWeighted ? 'dijkstra' : 'bfs';
}

export function usesHeap(method: MethodName): boolean {
  return method === 'dijkstra' || method === 'greedy' || method.startsWith('astar');
}

/** For methods whose time grows with the square of the cells. */
const MOST_CELLS_FOR_MANY_SEARCHES = 100 * 100;
const MANY_SEARCHES = { mostBreaks: 1, mostCells: MOST_CELLS_FOR_MANY_SEARCHES };

/** The methods that are listed here also take no costs and no diagonal moves. */
export const METHOD_LIMITS: Partial<
  Record<MethodName, { mostBreaks: number; mostCells?: number }>
> = {
  'each-wall': MANY_SEARCHES,
  'each-cell': MANY_SEARCHES,
  'each-cell-pruned': MANY_SEARCHES,
  'two-sided': { mostBreaks: 1 },
  'one-flag': { mostBreaks: Infinity },
};

/** What keeps a method from a puzzle, such as "can break at most 1 wall". Null if nothing does. */
export function limitOf(method: MethodName, { level, walls, rules }: Puzzle): string | null {
  const limits = METHOD_LIMITS[method];
  if (!limits) return null;
  const { mostBreaks, mostCells = Infinity } = limits;
  if (kindOf({ level }).isWeighted) return `takes no ${weightsIn(level).join(' or ')}`;
  if (walls.length > mostCells)
    return `takes at most ${formatNumber(mostCells)} cells, as it searches again and again`;
  return rules.breaks <= mostBreaks ? null : `can break at most ${count(mostBreaks, 'wall')}`;
}
