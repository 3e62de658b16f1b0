import { type Point, pointOf } from '../core/model/geometry.ts';
import { type WallGrid } from '../core/model/maze.ts';
import { type Palette } from './palette.ts';

/** A colour that changes evenly between two points. */
export interface Gradient {
  readonly from: Point;
  readonly to: Point;
  readonly colours: readonly [from: string, to: string];
}

export type Placement = readonly [x: number, y: number, size: number];

/** An SVG path in cell units, so that the canvas and the SVG export draw the very same marks. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string | Gradient;
  readonly width?: number;
  /** Words centred on the path's origin. `size` is in the path's units. */
  readonly label?: { readonly text: string; readonly size: number; readonly colour: string };
  /** From 0 to 1. Without it, the shape is opaque. */
  readonly opacity?: number;
  readonly dash?: readonly number[];
  /** Moves the path to a cell's centre and scales it. */
  readonly at?: Placement;
}

/** A label's baseline is this share of its size below its centre. */
export const LABEL_DROP = 0.35;
const MOST_CRACKS = 500;
const CRACKS_ON_TOP_BELOW = 12;
export const DISC = 'M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0';
export const CROSS = 'M-.16-.16L.16 .16M.16-.16L-.16 .16';
const SQUARE = 'M-.5-.5h1v1h-1Z';
const CRACKS =
  'M-.47-.33L-.26-.27L-.2-.1L0 0L.13-.2L.1-.34L.27-.47M0 0L.24 .1L.28 .27L.47 .34M0 0L-.1 .2L-.3 .27L-.33 .47M.13-.2L.47-.14M-.1 .2L.06 .47M-.2-.1L-.47 .07';

/** Browsers will not set a font of under a pixel, so text is set at this size and scaled down. */
const TEXT_UNITS = 16;

/** Text centred on a point, `size` cells high. */
export function textShape(text: string, [x, y]: Point, size: number, colour: string): Shape {
  return { path: '', at: [x, y, size / TEXT_UNITS], label: { text, size: TEXT_UNITS, colour } };
}

/** Moves shapes that lie round the origin to a point, and scales them. */
export function placed(shapes: readonly Shape[], [x, y, size]: Placement): Shape[] {
  return shapes.map((shape) => {
    const [dx, dy, own] = shape.at ?? [0, 0, 1];
    return { ...shape, at: [x + dx * size, y + dy * size, own * size] };
  });
}

export function markAt(
  maze: WallGrid,
  cell: number,
  scale: number,
  leastPixels: number,
): Placement {
  const [x, y] = pointOf(maze, cell);
  return [x + 0.5, y + 0.5, Math.max(1, leastPixels / scale)];
}

/** A route's line and the walls that it breaks. In small cells the line would hide them, so they go on top. */
export function withCracks(
  line: readonly Shape[],
  maze: WallGrid,
  route: Int32Array,
  scale: number,
  { css }: Palette,
): Shape[] {
  const broken: number[] = [];
  for (let index = 0; index < route.length && broken.length < MOST_CRACKS; index++) {
    if (maze.walls[route[index]]) broken.push(route[index]);
  }
  const isOnTop = scale < CRACKS_ON_TOP_BELOW;
  const edge = isOnTop ? { stroke: css.open, width: 0.18 } : {};
  const cracks = broken.flatMap((cell): Shape[] => {
    const at = markAt(maze, cell, scale, broken.length > 20 ? 5 : 18);
    return [
      { path: SQUARE, at, fill: css['frontier-broken'], ...edge },
      { path: CRACKS, at, stroke: css.open, width: 0.06 },
    ];
  });
  return isOnTop ? [...line, ...cracks] : [...cracks, ...line];
}

export function mistakeShapes(
  maze: WallGrid,
  cell: number,
  scale: number,
  { css }: Palette,
): Shape[] {
  const at = markAt(maze, cell, scale, 18);
  return [
    { path: DISC, at, fill: css.text, stroke: css.open, width: 0.06 },
    { path: CROSS, at, stroke: css.open, width: 0.1 },
  ];
}
