import { clamp } from '../../arrays.ts';
import { type Box, type Point } from '../../model/geometry.ts';
import { columnOf, indexAt, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';

/**
 * A plan may waste this many times as much as the best, and so much more. These are judgements:
 * more plans may find a better one, but each takes a sweep. `npm run bench -- hard` shows a change.
 */
const MOST_WASTE_FACTOR = 1.2;
const MOST_EXTRA_WASTE = 8;
/** The waste for each cell of a channel that runs along a row or a column, as measured at 100×100. */
const UPRIGHT_WASTE = 2.4;

/** A straight line between two cells. */
export type Channel = readonly [Point, Point];

/**
 * The cells that are left to the sweep when the rest of a box is filled with stripes: a band along
 * the rim, and channels. Stripes enter any patch in pairs, so a lone end in the middle of the board
 * needs a break in the pattern, which a channel carries to the rim or to the other end.
 */
export interface Band {
  readonly box: Box;
  readonly depth: number;
  readonly channels: readonly Channel[];
  /** Cells on either side of a channel's centre line. */
  readonly reach: number;
}

/** A way to lay the channels through stripes of one slope. */
export interface ChannelPlan {
  /** Whether the stripes run from the top right to the bottom left. */
  readonly mirrored: boolean;
  readonly channels: readonly Channel[];
}

/** The plans that are worth trying, with the least expected waste first. */
export function channelPlans(grid: PaddedGrid, box: Box, depth: number): ChannelPlan[] {
  const [start, goal] = [grid.start, grid.goal].map((index): Point => [
    columnOf(grid, index),
    rowOf(grid, index),
  ]);
  const plans = [false, true].flatMap((mirrored) => {
    const [fromStart, fromGoal] = [start, goal].map((end) => waysToRim(box, depth, end, mirrored));
    const apart = fromStart.flatMap((first) => fromGoal.map((second) => [...first, ...second]));
    const joined: Channel[][] = apart[0].length === 2 ? [[[start, goal]]] : [];
    return [...apart, ...joined].map((channels) => ({ mirrored, channels }));
  });
  plans.sort((a, b) => wasteOf(a) - wasteOf(b));
  const mostWaste = MOST_WASTE_FACTOR * wasteOf(plans[0]) + MOST_EXTRA_WASTE;
  return plans.filter((plan) => wasteOf(plan) <= mostWaste);
}

/** The cheapest channel from an end to each side, or none if the end lies well within the band. */
function waysToRim(box: Box, depth: number, [x, y]: Point, mirrored: boolean): Channel[][] {
  const [right, bottom] = [box.x + box.width - 1, box.y + box.height - 1];
  const toRim = Math.min(x - box.x, y - box.y, right - x, bottom - y);
  if (toRim < depth / 2) return [[]];
  const aside = (ahead: number): number => Math.trunc(mirrored ? ahead / 2 : -ahead / 2);
  const rimPoints: Point[] = [
    ...[box.x, right].map((to): Point => [to, clamp(y + aside(to - x), box.y, bottom)]),
    ...[box.y, bottom].map((to): Point => [clamp(x + aside(to - y), box.x, right), to]),
  ];
  return rimPoints
    .filter(([toX, toY]) => toRim >= depth || chebyshev(toX - x, toY - y) === toRim)
    .map((rimPoint) => [[[x, y], rimPoint]]);
}

function chebyshev(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}

/**
 * An estimate of what the channels waste. The cheapest kind crosses the stripes by knight's moves,
 * and wastes 3 edges in each. Any other is priced as a mix of the two nearest among a knight's move,
 * a diagonal step and an upright one.
 */
function wasteOf({ mirrored, channels }: ChannelPlan): number {
  return channels.reduce((sum, [[ax, ay], [bx, by]]) => {
    const [dx, dy] = [bx - ax, by - ay];
    const ahead = chebyshev(dx, dy);
    const crossesStripes = dx * dy > 0 === mirrored;
    const aside = Math.min(Math.abs(dx), Math.abs(dy)) * (crossesStripes ? 1 : -1);
    return sum + Math.max(ahead + aside, 3 * aside + UPRIGHT_WASTE * (ahead - 2 * aside));
  }, 0);
}

/**
 * Cells are swept by the diagonal that they go with, then by strip, and then by columns or by rows.
 */
interface SweepKey {
  readonly diagonal: number;
  readonly strip: number;
  readonly byColumns: boolean;
}

/**
 * The band's indices in sweep order, each with its strip. Seen with stripes that fall to the right,
 * the sweep goes from the top right corner to the bottom left: strip 0 by the top and left sides,
 * strip 1 by the right and bottom, and one more strip along each channel. Each strip is crossed one
 * short line at a time, and both ends of a wire come at nearly the same time, so the digits and the
 * slots are few on a board of any size.
 */
export function bandStrips(grid: PaddedGrid, band: Band, mirrored: boolean): Map<number, number> {
  const { box, depth, reach } = band;
  const [right, bottom] = [box.width - 1, box.height - 1];
  const across = (x: number): number => (mirrored ? right - x : x);
  const local = ([x, y]: Point): Point => [across(x - box.x), y - box.y];
  const channels = band.channels.map(([from, to]): Channel => [local(from), local(to)]);

  const keyOf = (x: number, y: number): SweepKey | null => {
    if (Math.min(x, y, right - x, bottom - y) < depth) {
      const inner = depth - 1;
      const diagonal = clamp(y, inner, bottom - inner) - clamp(x, inner, right - inner);
      if (y < depth || x < depth) return { diagonal, strip: 0, byColumns: y < depth };
      return { diagonal, strip: 1, byColumns: x <= right - depth };
    }
    for (let channel = 0; channel < channels.length; channel++) {
      const key = channelKey(channels[channel], reach, x, y, 2 + channel);
      if (key) return key;
    }
    return null;
  };

  const free: (SweepKey & { index: number; rank: number })[] = [];
  for (let y = 0; y <= bottom; y++) {
    for (let x = 0; x <= right; x++) {
      const key = keyOf(x, y);
      if (!key) continue;
      const rank = key.byColumns ? (right - x) * box.height + y : y * box.width + right - x;
      free.push({ ...key, rank, index: indexAt(grid, box.x + across(x), box.y + y) });
    }
  }
  free.sort((a, b) => a.diagonal - b.diagonal || a.strip - b.strip || a.rank - b.rank);
  return new Map(free.map(({ index, strip }) => [index, strip]));
}

function channelKey(
  channel: Channel,
  reach: number,
  x: number,
  y: number,
  strip: number,
): SweepKey | null {
  const [from, to] = channel;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const byColumns = Math.abs(dx) >= Math.abs(dy);
  const fraction = clamp(byColumns ? (x - from[0]) / dx : (y - from[1]) / dy, 0, 1);
  const centreX = Math.round(from[0] + fraction * dx);
  const centreY = Math.round(from[1] + fraction * dy);
  if (Math.abs(x - centreX) > reach || Math.abs(y - centreY) > reach) return null;
  return { diagonal: centreY - centreX, strip, byColumns };
}
