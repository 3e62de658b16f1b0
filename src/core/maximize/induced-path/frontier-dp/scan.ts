import { type Box } from '../../../model/geometry.ts';
import { columnOf, indexAt, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import { type Region } from './region.ts';
import { stripsFit } from './strip-bounds.ts';

/** Each try adds this share of strips, so that a long line takes few tries. */
const STRIP_COUNT_GROWTH = 1 / 8;

/** One of the eight ways to read a box line by line. */
export interface Scan {
  readonly box: Box;
  /** Whether the lines are columns. */
  readonly byColumns: boolean;
  readonly fromRight: boolean;
  readonly fromBottom: boolean;
}

/** The scans whose lines run along the box's shorter side: four, or eight for a square. */
export function narrowScans(box: Box): Scan[] {
  const turns = box.width === box.height ? [false, true] : [box.width > box.height];
  return turns.flatMap((byColumns) =>
    [0, 3, 1, 2].map((flips) => ({
      box,
      byColumns,
      fromRight: (flips & 1) > 0,
      fromBottom: (flips & 2) > 0,
    })),
  );
}

export function lineLength({ box, byColumns }: Scan): number {
  return byColumns ? box.height : box.width;
}

export function scanIndices(grid: PaddedGrid, scan: Scan): Int32Array {
  const { box, byColumns, fromRight, fromBottom } = scan;
  const length = lineLength(scan);
  return new Int32Array(box.width * box.height).map((_, position) => {
    const [line, along] = [Math.floor(position / length), position % length];
    const [x, y] = byColumns ? [line, along] : [along, line];
    return indexAt(
      grid,
      box.x + (fromRight ? box.width - 1 - x : x),
      box.y + (fromBottom ? box.height - 1 - y : y),
    );
  });
}

/**
 * Scan order, except that a corridor is swept to its end as soon as it is entered. Met line by
 * line, each of its bends would double the states.
 */
export function sweepOrder(grid: PaddedGrid, scan: Scan): number[] {
  const { rock, stride, sides } = grid;
  const isCorridor = (index: number): boolean =>
    rock[index - 1] + rock[index + 1] + rock[index - stride] + rock[index + stride] >= 2;
  const open = scanIndices(grid, scan).filter((index) => !rock[index]);
  const corridors = new Set(open.filter(isCorridor));
  const order: number[] = [];
  for (const index of open) {
    if (isCorridor(index) && !corridors.delete(index)) continue;
    const entered = [index];
    for (let next = entered.pop(); next !== undefined; next = entered.pop()) {
      order.push(next);
      for (let side = 0; side < 4 && corridors.size > 0; side++) {
        if (corridors.delete(next + sides[side])) entered.push(next + sides[side]);
      }
    }
  }
  return order;
}

/** Cuts a scanned region into `count` even strips, which run the way the scan moves. */
export function scanStrips(
  grid: PaddedGrid,
  scan: Scan,
  region: Region,
  count: number,
): Int32Array {
  const length = lineLength(scan);
  return region.indices.map((index) => {
    const along = scan.byColumns
      ? rowOf(grid, index) - scan.box.y
      : columnOf(grid, index) - scan.box.x;
    return Math.floor(((along + 0.5) * count) / length);
  });
}

/**
 * About the fewest strips, from `count` up, whose tables fit in `bytes`.
 *
 * Even a strip one cell wide may not fit, since each corridor that is swept ahead of the scan and
 * ends in it adds a digit. The two colours of a chessboard then serve as strips. Neither has an
 * edge within it, so their bound is weak, but takes no digit.
 */
export function stripsWithin(
  grid: PaddedGrid,
  scan: Scan,
  region: Region,
  count: number,
  bytes: number,
): Int32Array {
  for (; ; count += Math.ceil(count * STRIP_COUNT_GROWTH)) {
    const stripOf = scanStrips(grid, scan, region, count);
    if (stripsFit(region, stripOf, bytes)) return stripOf;
    if (count >= lineLength(scan)) break;
  }
  return region.indices.map((index) => (columnOf(grid, index) + rowOf(grid, index)) % 2);
}

/** The line that an index is on. */
export function lineThrough(grid: PaddedGrid, { box, byColumns }: Scan, index: number): Box {
  return byColumns
    ? { ...box, x: columnOf(grid, index), width: 1 }
    : { ...box, y: rowOf(grid, index), height: 1 };
}
