// Programs may rely on `MethodName` being exactly these eight, so the later methods have wider names.
import {
  METHOD_NAMES as ALL_METHOD_NAMES,
  type MethodName as AnyMethodName,
} from '../core/explain/methods/names.ts';

export { ALL_METHOD_NAMES, type AnyMethodName };

export type MethodName =
  | 'dijkstra'
  | 'each-wall'
  | 'each-cell'
  | 'each-cell-pruned'
  | 'two-sided'
  | 'bfs'
  | 'astar'
  | 'one-flag';

export const METHOD_NAMES: MethodName[] = [
  'dijkstra',
  'each-wall',
  'each-cell',
  'each-cell-pruned',
  'two-sided',
  'bfs',
  'astar',
  'one-flag',
];
