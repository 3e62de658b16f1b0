import { type Box, columnOf, type Field, rowOf, spotAt } from '../field.ts';
import { laneBytes } from './lanes.ts';
import { type Region } from './region.ts';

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

export function scanSpots(field: Field, scan: Scan): Int32Array {
  const { box, byColumns, fromRight, fromBottom } = scan;
  const length = lineLength(scan);
  return new Int32Array(box.width * box.height).map((_, index) => {
    const [line, along] = [Math.floor(index / length), index % length];
    const [x, y] = byColumns ? [line, along] : [along, line];
    return spotAt(
      field,
      box.x + (fromRight ? box.width - 1 - x : x),
      box.y + (fromBottom ? box.height - 1 - y : y),
    );
  });
}

/**
 * Scan order, except that a corridor is swept to its end as soon as it is entered. Met line by line,
 * each of its bends would double the states.
 */
export function sweepOrder(field: Field, scan: Scan): number[] {
  const { rock, stride, sides } = field;
  const isCorridor = (spot: number): boolean =>
    rock[spot - 1] + rock[spot + 1] + rock[spot - stride] + rock[spot + stride] >= 2;
  const open = scanSpots(field, scan).filter((spot) => !rock[spot]);
  const corridors = new Set(open.filter(isCorridor));
  const order: number[] = [];
  for (const spot of open) {
    if (isCorridor(spot) && !corridors.delete(spot)) continue;
    const entered = [spot];
    for (let next = entered.pop(); next !== undefined; next = entered.pop()) {
      order.push(next);
      for (let side = 0; side < 4 && corridors.size > 0; side++) {
        if (corridors.delete(next + sides[side])) entered.push(next + sides[side]);
      }
    }
  }
  return order;
}

/** Cuts a scanned region into `count` even lanes, which run the way the scan moves. */
export function scanLanes(field: Field, scan: Scan, region: Region, count: number): Int32Array {
  const length = lineLength(scan);
  return region.spots.map((spot) => {
    const along = scan.byColumns
      ? rowOf(field, spot) - scan.box.y
      : columnOf(field, spot) - scan.box.x;
    return Math.floor(((along + 0.5) * count) / length);
  });
}

/** The fewest lanes, from `count` up, whose tables fit in `bytes`. */
export function lanesWithin(
  field: Field,
  scan: Scan,
  region: Region,
  count: number,
  bytes: number,
): Int32Array {
  for (; ; count += Math.ceil(count / 8)) {
    const laneOf = scanLanes(field, scan, region, count);
    if (count >= lineLength(scan) || laneBytes(region, laneOf) <= bytes) return laneOf;
  }
}

/** The line that a spot is on. */
export function lineThrough(field: Field, { box, byColumns }: Scan, spot: number): Box {
  return byColumns
    ? { ...box, x: columnOf(field, spot), width: 1 }
    : { ...box, y: rowOf(field, spot), height: 1 };
}
