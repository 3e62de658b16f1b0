import { clamp } from '../../arrays.ts';
import { type Box, type Point } from '../../model/geometry.ts';
import { columnOf, indexAt, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';

/** A straight line between two positions on the board. */
export type Channel = readonly [Point, Point];

/**
 * The cells that are left to the sweep when the rest of a box is filled with stripes: a band along
 * the rim, and channels. Stripes enter any patch in pairs, so a lone end in the middle of the board
 * needs a fault line, which a channel leads to the rim or to the other end.
 */
export interface Band {
  readonly box: Box;
  readonly depth: number;
  readonly channels: readonly Channel[];
  /** Cells on either side of a channel's centre line. */
  readonly reach: number;
}

/** Every way to lead the fault lines, shortest first. */
export function channelPlans(grid: PaddedGrid, box: Box, depth: number): Channel[][] {
  const [start, goal] = [grid.start, grid.goal].map((index): Point => [
    columnOf(grid, index),
    rowOf(grid, index),
  ]);
  const toRim = (end: Point): Channel[][] => {
    const [x, y] = end;
    const feet: Point[] = [
      [box.x, y],
      [x, box.y],
      [box.x + box.width - 1, y],
      [x, box.y + box.height - 1],
    ];
    const plans = feet.map((foot): Channel[] => [[end, foot]]).sort(byLength);
    if (lengthOf(plans[0]) < depth / 2) return [[]];
    return lengthOf(plans[0]) < depth ? [plans[0]] : plans;
  };
  const apart = toRim(start).flatMap((first) => toRim(goal).map((second) => [...first, ...second]));
  const joined: Channel[][] = apart[0].length === 2 ? [[[start, goal]]] : [];
  const plans = [...apart, ...joined].sort(byLength);
  return plans.filter((plan) => lengthOf(plan) <= 1.5 * lengthOf(plans[0]) + depth);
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

/** A cell's place in the sweep: the stripe it goes with, its strip, and its turn within those. */
interface Turn {
  readonly stripe: number;
  readonly strip: number;
  readonly byColumns: boolean;
}

/**
 * The band's indices in sweep order, each with its strip. Seen with stripes that fall to the right, the
 * sweep goes from the top right corner to the bottom left: strip 0 by the top and left sides, strip 1
 * by the right and bottom, and one more strip along each channel.
 */
export function bandStrips(grid: PaddedGrid, band: Band, mirrored: boolean): Map<number, number> {
  const { box, depth, reach } = band;
  const [right, bottom] = [box.width - 1, box.height - 1];
  const across = (x: number): number => (mirrored ? right - x : x);
  const local = ([x, y]: Point): Point => [across(x - box.x), y - box.y];
  const channels = band.channels.map(([from, to]): Channel => [local(from), local(to)]);

  const turnOf = (x: number, y: number): Turn | null => {
    if (Math.min(x, y, right - x, bottom - y) < depth) {
      const inner = depth - 1;
      const stripe = clamp(y, inner, bottom - inner) - clamp(x, inner, right - inner);
      if (y < depth || x < depth) return { stripe, strip: 0, byColumns: y < depth };
      return { stripe, strip: 1, byColumns: x <= right - depth };
    }
    for (let nth = 0; nth < channels.length; nth++) {
      const turn = channelTurn(channels[nth], reach, x, y, 2 + nth);
      if (turn) return turn;
    }
    return null;
  };

  const free: (Turn & { index: number; rank: number })[] = [];
  for (let y = 0; y <= bottom; y++) {
    for (let x = 0; x <= right; x++) {
      const turn = turnOf(x, y);
      if (!turn) continue;
      const rank = turn.byColumns ? (right - x) * box.height + y : y * box.width + right - x;
      free.push({ ...turn, rank, index: indexAt(grid, box.x + across(x), box.y + y) });
    }
  }
  free.sort((a, b) => a.stripe - b.stripe || a.strip - b.strip || a.rank - b.rank);
  return new Map(free.map(({ index, strip }) => [index, strip]));
}

function channelTurn(
  channel: Channel,
  reach: number,
  x: number,
  y: number,
  strip: number,
): Turn | null {
  const [from, to] = channel;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const byColumns = Math.abs(dx) >= Math.abs(dy);
  const share = clamp(byColumns ? (x - from[0]) / dx : (y - from[1]) / dy, 0, 1);
  const centreX = Math.round(from[0] + share * dx);
  const centreY = Math.round(from[1] + share * dy);
  if (Math.abs(x - centreX) > reach || Math.abs(y - centreY) > reach) return null;
  return { stripe: centreY - centreX, strip, byColumns };
}
