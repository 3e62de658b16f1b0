/** The methods of solving. A link names one by its position here, so new ones go at the end. */
export const METHOD_NAMES = [
  'dijkstra',
  'each-wall',
  'each-cell',
  'each-cell-pruned',
  'two-sided',
  'bfs',
  'astar',
  'one-flag',
  'astar-euclidean',
  'astar-chebyshev',
  'greedy',
] as const;

export type MethodName = (typeof METHOD_NAMES)[number];
