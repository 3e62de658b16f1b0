/** Column, then row, from 0 at the top left. */
export type Point = [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of board cells. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Cells are numbered in reading order: `y * width + x`. */
export function pointOf({ width }: Size, cell: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

/** A route through many checkpoints passes each cell many times, so a cell has one point for them all. */
export function pointsOf(size: Size, cells: Int32Array): Point[] {
  const area = size.width * size.height;
  const known = cells.length > area ? Array.from<Point | undefined>({ length: area }) : null;
  const points: Point[] = [];
  for (let at = 0; at < cells.length; at++)
    points.push(known ? (known[cells[at]] ??= pointOf(size, cells[at])) : pointOf(size, cells[at]));
  return points;
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function contains({ width, height }: Size, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function cellAt({ width }: Size, [x, y]: Point): number {
  return y * width + x;
}

/** Moves between two cells on a board without walls. */
export function manhattan(size: Size, a: number, b: number): number {
  const [ax, ay] = pointOf(size, a);
  const [bx, by] = pointOf(size, b);
  return Math.abs(ax - bx) + Math.abs(ay - by);
}

/** The part of a box that is on the board. */
export function overlapOf(box: Box, { width, height }: Size): Box {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  return {
    x,
    y,
    width: Math.min(width, box.x + box.width) - x,
    height: Math.min(height, box.y + box.height) - y,
  };
}
