import { type Box } from '../../../model/geometry.ts';
import { columnOf, indexAt, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import { type Region } from './region.ts';
import { stripBytes } from './strip-bounds.ts';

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
  return new Int32Array(box.width * box.height).map((_, nth) => {
    const [line, along] = [Math.floor(nth / length), nth % length];
    const [x, y] = byColumns ? [line, along] : [along, line];
    return indexAt(
      grid,
      box.x + (fromRight ? box.width - 1 - x : x),
      box.y + (fromBottom ? box.height - 1 - y : y),
    );
  });
}

/**
 * Scan order, except that a corridor is swept to its end as soon as it is entered. Met line by line,
 * each of its bends would double the states.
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

/** The fewest strips, from `count` up, whose tables fit in `bytes`. */
export function stripsWithin(
  grid: PaddedGrid,
  scan: Scan,
  region: Region,
  count: number,
  bytes: number,
): Int32Array {
  for (; ; count += Math.ceil(count / 8)) {
    const stripOf = scanStrips(grid, scan, region, count);
    if (count >= lineLength(scan) || stripBytes(region, stripOf) <= bytes) return stripOf;
  }
}

/** The line that an index is on. */
export function lineThrough(grid: PaddedGrid, { box, byColumns }: Scan, index: number): Box {
  return byColumns
    ? { ...box, x: columnOf(grid, index), width: 1 }
    : { ...box, y: rowOf(grid, index), height: 1 };
}
