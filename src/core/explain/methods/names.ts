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
export const MOST_CELLS_FOR_MANY_SEARCHES = 100 * 100;
