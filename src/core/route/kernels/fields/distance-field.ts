import { lesser } from '../../../arrays.ts';
import type { Lane } from '../../../model/level.ts';
import { withDiagonals } from '../../../model/level-edits.ts';
import type { Puzzle } from '../../../model/puzzle.ts';
import { Movement } from '../../movement.ts';
import { indexOfCell, paddingOf } from '../../padded-grid.ts';

export const SIDES = 4;
/** In place of a neighbour. It is a corner of the padding, so it is always a wall. */
export const NO_NODE = 0;

/**
 * A lane's rules of movement as a table: by node, `SIDES` neighbours in the order that the walker
 * prefers them. A node is an index of the padded grid, and each cell of ice has a second one after
 * those, since it is crossed once on each axis. Every edge can be walked both ways.
 */
export function laneGraph(puzzle: Puzzle, lane: Lane): Int32Array {
  const { level } = puzzle;
  const grid = paddingOf(level);
  const cellCount = puzzle.walls.length;
  const movement = Movement.ofLane(
    { ...withDiagonals(puzzle, false), walls: new Uint8Array(cellCount) },
    lane,
  );
  const indexCount = grid.stride * (level.height + 2);
  const secondNodes = new Map<number, number>();
  for (let cell = 0; cell < cellCount; cell++) {
    if (movement.nodeOf(cell, cell - level.width) !== cell)
      secondNodes.set(cell + cellCount, indexCount + secondNodes.size);
  }
  const nodeAt = (cell: number, from: number): number =>
    secondNodes.get(movement.nodeOf(cell, from)) ?? indexOfCell(grid, cell);

  const neighbours = new Int32Array(SIDES * (indexCount + secondNodes.size)).fill(NO_NODE);
  const steps = new Int32Array(SIDES);
  const link = (cell: number, from: number): void => {
    const first = SIDES * nodeAt(cell, from);
    for (let step = 0, count = movement.stepsFrom(cell, steps, from); step < count; step++) {
      if (movement.obstacles[steps[step]]) continue;
      const node = nodeAt(steps[step], cell);
      let slot = first;
      while (neighbours[slot] !== NO_NODE && neighbours[slot] !== node) slot++;
      neighbours[slot] = node;
    }
  };
  for (let cell = 0; cell < cellCount; cell++) {
    if (movement.obstacles[cell]) continue;
    // Ice has a step for each side that it may be entered from, and other ground has the same four from any.
    if (!secondNodes.has(cell + cellCount)) link(cell, cell);
    else for (const side of [-level.width, level.width, -1, 1]) link(cell, cell + side);
  }
  return neighbours;
}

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
