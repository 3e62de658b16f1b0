import { lesser } from '../../../arrays.ts';
import { SIDES } from './lane-graph.ts';

/** Two of these and a few moves more still add up to a small integer. */
export const UNREACHED = 1 << 28;

/** The moves from every node of a lane's graph to the nearest of some sources, as walls come and go. */
export interface DistanceField {
  readonly neighbours: Int32Array;
  /** No wall may stand on one. */
  readonly sources: readonly number[];
  /** The time taken, in nodes expanded, for the caller to count as work and to reset. */
  visits: number;
  load(layout: Uint8Array): void;
  /** Puts up a wall, or takes one down. */
  toggle(node: number): void;
  /** The distances by node, with at least `UNREACHED` on a wall. They hold until the next change. */
  complete(): Int32Array;
}

/** The distance that a node would have if it were open. */
export function movesInto(distances: Int32Array, neighbours: Int32Array, node: number): number {
  const first = SIDES * node;
  const near = lesser(distances[neighbours[first]], distances[neighbours[first + 1]]);
  const far = lesser(distances[neighbours[first + 2]], distances[neighbours[first + 3]]);
  return lesser(near, far) + 1;
}
