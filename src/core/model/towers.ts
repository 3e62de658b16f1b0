// A tower is a square of walls that is placed as one, and known by its top left cell. A plain wall is a tower of side 1.
import { pointOf, type Size } from './geometry.ts';

/** The sides that a tower may have, in cells. */
export const FOOTPRINTS = [1, 2] as const;
export type Footprint = (typeof FOOTPRINTS)[number];

/** The cells that a tower covers, or null if it would stick out of the board. */
export function cellsUnder(size: Size, tower: number, footprint: Footprint): number[] | null {
  const { width, height } = size;
  const [x, y] = pointOf(size, tower);
  if (x + footprint > width || y + footprint > height) return null;
  return footprint === 1 ? [tower] : [tower, tower + 1, tower + width, tower + width + 1];
}

/** The tower that a click on a cell places: the cell is its top left, unless it would then stick out. */
export function towerAt(size: Size, cell: number, footprint: Footprint): number {
  const [x, y] = pointOf(size, cell);
  const inside = (at: number, side: number): number => Math.max(0, Math.min(at, side - footprint));
  return inside(y, size.height) * size.width + inside(x, size.width);
}

/**
 * The towers that some walls make up, in reading order. Walls that fit in no tower are left out.
 *
 * Only the walls are stored, since squares that do not overlap can be told apart again: the first
 * wall in reading order can only be a top left cell, and so on for the rest.
 */
export function towersOf(size: Size, walls: Uint8Array, footprint: Footprint): number[] {
  const left = walls.slice();
  const towers: number[] = [];
  for (let tower = left.indexOf(1); tower >= 0; tower = left.indexOf(1, tower + 1)) {
    const cells = cellsUnder(size, tower, footprint);
    if (!cells?.every((cell) => left[cell])) continue;
    for (const cell of cells) left[cell] = 0;
    towers.push(tower);
  }
  return towers;
}

/** By cell, 1 on each wall that is part of no whole tower. */
export function wallsOutsideTowers(
  size: Size,
  walls: Uint8Array,
  footprint: Footprint,
): Uint8Array {
  const outside = walls.slice();
  for (const tower of towersOf(size, walls, footprint))
    for (const cell of cellsUnder(size, tower, footprint) ?? []) outside[cell] = 0;
  return outside;
}

/** By cell, 1 on each wall of `walls` that is not among `before`. */
export function wallsAdded(before: Uint8Array, walls: Uint8Array): Uint8Array {
  return walls.map((wall, cell) => wall & ~before[cell]);
}

export function countWalls({ walls }: { readonly walls: Uint8Array }): number {
  let total = 0;
  for (let cell = 0; cell < walls.length; cell++) total += walls[cell];
  return total;
}
