import { clamp } from '../../core/arrays.ts';
import { contains, type Point, type Size } from '../../core/model/geometry.ts';
import { type Camera } from '../../state/display.ts';

const LARGEST_FITTED_CELL = 88;
/** Between planes, and above them for their labels. */
export const PLANE_GAP = 26;
/** From this many device pixels a cell, cells are made a whole number of them, to look even. */
const SNAP_FROM = 4;

export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The canvas in CSS pixels, its device pixels for each, and the room kept free round the board. */
export interface Surface extends Size {
  readonly density: number;
  readonly insets: Insets;
}

/** Where the planes of a maze fall on a surface. Lengths are in CSS pixels. */
export interface Viewport {
  readonly surface: Surface;
  readonly maze: Size;
  /** The side of a cell. */
  readonly scale: number;
  /** The top left corner of each plane. */
  readonly origins: readonly Point[];
  /** The size of all planes together. */
  readonly extent: Size;
}

/** Cells from `left` and `top`, up to but not including `right` and `bottom`. */
export type CellRange = Insets;

function roomIn({ width, height, insets }: Surface): Size {
  return {
    width: Math.max(1, width - insets.left - insets.right),
    height: Math.max(1, height - insets.top - insets.bottom),
  };
}

/** The side of a cell in device pixels, given the most that there is room for. */
export function snapped(side: number): number {
  return side >= SNAP_FROM ? Math.floor(side) : side;
}

export function viewportOf(surface: Surface, maze: Size, planes: number, camera: Camera): Viewport {
  const room = roomIn(surface);
  const { density, insets } = surface;
  const layouts = Array.from({ length: planes }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(planes / columns);
    const across = (room.width - (columns - 1) * PLANE_GAP) / (columns * maze.width);
    const down = (room.height - (rows - 1) * PLANE_GAP) / (rows * maze.height);
    return { columns, rows, fit: clamp(Math.min(across, down), 1e-6, LARGEST_FITTED_CELL) };
  });
  const { columns, rows, fit } = layouts.reduce((a, b) => (b.fit >= a.fit ? b : a));
  const scale = snapped(fit * camera.zoom * density) / density;

  const [pitchX, pitchY] = [maze.width * scale + PLANE_GAP, maze.height * scale + PLANE_GAP];
  const extent = { width: columns * pitchX - PLANE_GAP, height: rows * pitchY - PLANE_GAP };
  const offset = (space: number, size: number, centre: number): number =>
    size <= space ? (space - size) / 2 : clamp(space / 2 - centre * size, space - size, 0);
  const left = insets.left + offset(room.width, extent.width, camera.centreX);
  const top = insets.top + offset(room.height, extent.height, camera.centreY);
  const sharp = (length: number): number => Math.round(length * density) / density;
  const origins = layouts.map((_, plane): Point => [
    sharp(left + (plane % columns) * pitchX),
    sharp(top + Math.floor(plane / columns) * pitchY),
  ]);
  return { surface, maze, scale, origins, extent };
}

/** The cell of a plane under a position, which may be off the board. */
export function pointUnder({ origins, scale }: Viewport, plane: number, [x, y]: Point): Point {
  const [left, top] = origins[plane] ?? origins[0];
  return [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
}

/** The plane under a position, or -1. */
export function planeUnder(viewport: Viewport, position: Point): number {
  return viewport.origins.findIndex((_, plane) =>
    contains(viewport.maze, pointUnder(viewport, plane, position)),
  );
}

export function visibleCells(viewport: Viewport, plane: number): CellRange {
  const { maze, surface } = viewport;
  const [left, top] = pointUnder(viewport, plane, [0, 0]);
  const [right, bottom] = pointUnder(viewport, plane, [surface.width, surface.height]);
  return {
    left: clamp(left, 0, maze.width),
    top: clamp(top, 0, maze.height),
    right: clamp(right + 1, 0, maze.width),
    bottom: clamp(bottom + 1, 0, maze.height),
  };
}

/** The camera under which what is at `from` in one viewport is at `to` in another. */
export function cameraMoving(
  before: Viewport,
  from: Point,
  after: Viewport,
  to: Point,
  zoom: number,
): Camera {
  const room = roomIn(before.surface);
  const { left, top } = before.surface.insets;
  const shareX = (from[0] - before.origins[0][0]) / before.extent.width;
  const shareY = (from[1] - before.origins[0][1]) / before.extent.height;
  return {
    zoom,
    centreX: clamp(shareX + (left + room.width / 2 - to[0]) / after.extent.width, 0, 1),
    centreY: clamp(shareY + (top + room.height / 2 - to[1]) / after.extent.height, 0, 1),
  };
}

/** How far the board must move for a cell to be in view. */
export function shiftToReveal(
  { surface, origins, scale }: Viewport,
  plane: number,
  [x, y]: Point,
): Point {
  const { left, top, right, bottom } = surface.insets;
  const [originX, originY] = origins[plane] ?? origins[0];
  const shift = (at: number, least: number, most: number): number =>
    clamp(at, least, most - scale) - at;
  return [
    shift(originX + x * scale, left, surface.width - right),
    shift(originY + y * scale, top, surface.height - bottom),
  ];
}
