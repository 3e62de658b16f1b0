import type { Box } from '../../../model/geometry.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { RingAutomaton } from './ring-automaton.ts';
import { type Ring, ringSteps } from './ring-order.ts';
import { type RingObserver, RingSweep } from './ring-sweep.ts';

/**
 * A ring 4 deep finds 5 waste. One 6 deep finds 8, which is hardly more for each cell of depth, and
 * takes 40 times as long.
 */
const DEPTH = 4;
/** In a thinner ring, the sides that face the hole could not be told from those that face out. */
const LEAST_DEPTH = 2;
/** So shallow a ring has few states, and never needs this much. */
const MOST_BYTES = 1e7;

/**
 * Square rings round the start and round the goal, which lie `margin` cells or more from the rim of
 * a box. No two share a cell, and each has just one end in its hole.
 */
export function ringsRoundEnds(grid: PaddedGrid, box: Box, margin: number): Ring[] {
  const ends = [grid.start, grid.goal].map((index) => [columnOf(grid, index), rowOf(grid, index)]);
  let between = Math.max(Math.abs(ends[0][0] - ends[1][0]), Math.abs(ends[0][1] - ends[1][1])) - 1;
  const rings: Ring[] = [];
  for (const [x, y] of ends) {
    const [left, top] = [x - box.x, y - box.y];
    const toRim = Math.min(left, top, box.width - 1 - left, box.height - 1 - top);
    const mostRadius = Math.min(toRim - margin, between);
    for (let radius = 0; radius + LEAST_DEPTH <= mostRadius;) {
      const depth = Math.min(DEPTH, mostRadius - radius);
      radius += depth;
      between -= depth;
      const side = 2 * radius + 1;
      const square = { x: x - radius, y: y - radius, width: side, height: side };
      rings.push({ box: square, depth, shift: 0, isCrossedOddly: true });
    }
  }
  return rings;
}

/**
 * The waste that the ends of a bare board force. Stripes alone cannot go round an end, so every
 * ring round one wastes something. docs/proofs.md has the argument.
 */
export class EndRings {
  private readonly grid: PaddedGrid;
  private readonly box: Box;
  private readonly observer: RingObserver;
  private readonly automaton = new RingAutomaton(MOST_BYTES);
  /** Away from the rim of a bare board, a ring's waste depends only on its size. */
  private readonly wasteBySize = new Map<string, number>();

  constructor(grid: PaddedGrid, box: Box, observer: RingObserver = {}) {
    this.grid = grid;
    this.box = box;
    this.observer = observer;
  }

  /** The least waste inside a ring round the rim that is `margin` deep, which must be at least 1. */
  *waste(margin: number): Steps<number> {
    const { grid, automaton, observer, wasteBySize } = this;
    let total = 0;
    for (const ring of ringsRoundEnds(grid, this.box, margin)) {
      const size = `${ring.box.width},${ring.depth}`;
      const waste =
        wasteBySize.get(size) ??
        (yield* new RingSweep(ringSteps(grid, ring), automaton, observer).closedWaste());
      wasteBySize.set(size, waste);
      total += waste;
    }
    return total;
  }
}
