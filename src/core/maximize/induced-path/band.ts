import { clamp } from '../../arrays.ts';
import { type Box, type Point } from '../../model/geometry.ts';
import { columnOf, indexAt, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';

/**
 * A plan may be this many times as long as the shortest, plus the band's depth. It is a judgement:
 * more plans may find a better one, but each takes a sweep. `npm run bench -- maximize` shows a
 * change on random ends.
 */
const MOST_PLAN_STRETCH = 1.5;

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

/** The ways to lay the channels that are worth trying, shortest first. */
export function channelPlans(grid: PaddedGrid, box: Box, depth: number): Channel[][] {
  const [start, goal] = [grid.start, grid.goal].map((index): Point => [
    columnOf(grid, index),
    rowOf(grid, index),
  ]);
  const toRim = (end: Point): Channel[][] => {
    const [x, y] = end;
    const rimPoints: Point[] = [
      [box.x, y],
      [x, box.y],
      [box.x + box.width - 1, y],
      [x, box.y + box.height - 1],
    ];
    const plans = rimPoints.map((rimPoint): Channel[] => [[end, rimPoint]]).sort(byLength);
    if (lengthOf(plans[0]) < depth / 2) return [[]];
    return lengthOf(plans[0]) < depth ? [plans[0]] : plans;
  };
  const apart = toRim(start).flatMap((first) => toRim(goal).map((second) => [...first, ...second]));
  const joined: Channel[][] = apart[0].length === 2 ? [[[start, goal]]] : [];
  const plans = [...apart, ...joined].sort(byLength);
  return plans.filter((plan) => lengthOf(plan) <= MOST_PLAN_STRETCH * lengthOf(plans[0]) + depth);
}

function lengthOf(plan: readonly Channel[]): number {
  return plan.reduce(
    (sum, [[ax, ay], [bx, by]]) => sum + Math.max(Math.abs(ax - bx), Math.abs(ay - by)),
    0,
  );
}

function byLength(a: readonly Channel[], b: readonly Channel[]): number {
  return lengthOf(a) - lengthOf(b);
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
