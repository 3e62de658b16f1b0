import { assert } from '../../../errors.ts';
import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Steps } from '../../../steps.ts';
import {
  ARCS_BUILT_PER_WORK,
  BLOCKED,
  LABELS,
  type Layer,
  layersOf,
  MOST_STATES,
  PLUG,
  type Strip,
  WALL,
  WORK_PER_LAYER,
} from './strip-diagram.ts';

/** Prices are rounded to this many parts of a cell, so that every sum of them is exact. */
const PRICE_PARTS = 1024;

/**
 * Two Lagrange multipliers for each edge across a seam, kept by the index of its first cell, the
 * lower one. They move value between the two strips:
 *
 *     The cell says   The first cell earns   The second earns
 *     WALL            0                      room
 *     BLOCKED         −room                  0
 *     PLUG            crossing               −crossing
 *
 * In a real maze the two say WALL and WALL, WALL and BLOCKED, BLOCKED and WALL, or PLUG and PLUG.
 * So if `room` is not negative, they never lose in all.
 */
export interface Prices {
  readonly room: Float64Array;
  readonly crossing: Float64Array;
}

/** What a cell is worth under a label: 1 if it is on the path, and what it earns at its seam. */
export function worthOf({ index, facing }: Layer, label: number, prices: Prices): number {
  const own = label === WALL ? 0 : 1;
  if (facing === -1) return own;
  const first = Math.min(index, facing);
  const sign = index === first ? 1 : -1;
  if (label === PLUG) return own + sign * prices.crossing[first];
  return label === (index === first ? BLOCKED : WALL) ? own - sign * prices.room[first] : own;
}

/** The prices that the waste bound implies: a third of a cell for each edge that the path touches. */
export function wastePrices({ rock }: PaddedGrid): Prices {
  return {
    room: new Float64Array(rock.length).fill(1 / 3),
    crossing: new Float64Array(rock.length).fill(-1 / 6),
  };
}

/**
 * The sum of the strips' best markings. No route has more cells, whatever the prices are. It holds
 * one layer at a time, so these strips may be wider than those that the prices were tuned on.
 */
export function* boundAtPrices(
  grid: PaddedGrid,
  strips: readonly Strip[],
  prices: Prices,
): Steps<number> {
  const rounded = (price: number): number => Math.round(price * PRICE_PARTS) / PRICE_PARTS;
  const exact = {
    room: prices.room.map((price) => Math.max(0, rounded(price))),
    crossing: prices.crossing.map(rounded),
  };
  let [before, after] = [new Float64Array(MOST_STATES), new Float64Array(MOST_STATES)];
  let total = 0;
  for (const strip of strips) {
    before[0] = 0;
    for (const layer of layersOf(grid, strip)) {
      keepBest(layer, exact, before, after);
      [before, after] = [after, before];
      yield WORK_PER_LAYER + layer.arcs.length / ARCS_BUILT_PER_WORK;
    }
    // No edge leads on from a strip's last cell, so one state is left.
    total += before[0];
  }
  assert(Number.isFinite(total), 'every strip has a marking, and every price is a number');
  return total;
}

function keepBest(layer: Layer, prices: Prices, before: Float64Array, after: Float64Array): void {
  const { arcs, starts } = layer;
  after.fill(-Infinity, 0, layer.statesAfter);
  for (let label = WALL; label < LABELS; label++) {
    const worth = worthOf(layer, label, prices);
    for (let at = starts[label], end = starts[label + 1]; at < end; at++) {
      const total = before[arcs[at] & 0xffff] + worth;
      if (total > after[arcs[at] >>> 16]) after[arcs[at] >>> 16] = total;
    }
  }
}
