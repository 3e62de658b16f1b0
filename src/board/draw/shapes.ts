import { type Box, type Point, pointOf } from '../../core/model/geometry.ts';
import { type Maze } from '../../core/model/maze.ts';
import { type Palette } from './palette.ts';

/** A colour that changes evenly between two points. */
export interface Gradient {
  readonly from: Point;
  readonly to: Point;
  readonly colours: readonly [from: string, to: string];
}

export type Placement = readonly [x: number, y: number, size: number];

/** Words at the origin of a shape, in its units. */
export interface Label extends Lettering {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
}

export interface Lettering {
  /** Without it, `LABEL_WEIGHT`. */
  readonly weight?: number;
  /** Which part of the words is at the origin. Without it, their middle. */
  readonly anchor?: 'start' | 'end';
  /** The share of their width that the words are narrowed to. */
  readonly squeeze?: number;
  /** An outline behind the letters. `width` is a share of their size. */
  readonly halo?: { readonly colour: string; readonly width: number };
}

/** A mark, as an SVG path. On the board its unit is a cell. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string | Gradient;
  readonly width?: number;
  readonly label?: Label;
  /** Of the path, from 0 to 1. Without it, the path is opaque. */
  readonly opacity?: number;
  readonly dash?: readonly number[];
  /** Moves the path to a cell's centre and scales it. */
  readonly at?: Placement;
}

/** A label's baseline is this share of its size below its centre. */
export const LABEL_DROP = 0.35;
export const LABEL_WEIGHT = 600;
export const FONT_FAMILY = 'system-ui, sans-serif';
const MOST_CRACKS = 500;
/** More bursts than this would hide the maze, so the walls are then small squares. */
const MOST_BURSTS = 20;
const LEAST_BURST_PIXELS = 26;
/** From a burst's centre to the outside of its halo, as a share of its size. */
const BURST_REACH = 0.75;
/** A burst in a large cell must not reach the numbers beside it. */
const MOST_BURST_OVERHANG = 9;
const CRACKS_ON_TOP_BELOW = 12;
export const DISC = 'M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0';
export const DISC_RADIUS = 0.4;
export const CROSS = 'M-.16-.16L.16 .16M.16-.16L-.16 .16';
const SQUARE = 'M-.5-.5h1v1h-1Z';
const BURST =
  'M0-.68L.17-.5L.36-.62L.4-.46L.66-.66L.46-.4L.62-.36L.5-.17L.68 0L.5 .17L.62 .36L.46 .4L.66 .66L.4 .46L.36 .62L.17 .5L0 .68L-.17 .5L-.36 .62L-.4 .46L-.66 .66L-.46 .4L-.62 .36L-.5 .17L-.68 0L-.5-.17L-.62-.36L-.46-.4L-.66-.66L-.4-.46L-.36-.62L-.17-.5Z';
const CRACKS =
  'M-.47-.33L-.26-.27L-.2-.1L0 0L.13-.2L.1-.34L.27-.47M0 0L.24 .1L.28 .27L.47 .34M0 0L-.1 .2L-.3 .27L-.33 .47M.13-.2L.47-.14M-.1 .2L.06 .47M-.2-.1L-.47 .07';

/** Browsers will not set a font of under a pixel, so text is set at this size and scaled down. */
const TEXT_UNITS = 16;

/** Text at a point, `size` units high. */
export function textShape(
  text: string,
  [x, y]: Point,
  size: number,
  colour: string,
  lettering?: Lettering,
): Shape {
  const label = { text, size: TEXT_UNITS, colour, ...lettering };
  return { path: '', at: [x, y, size / TEXT_UNITS], label };
}

export function boxPath({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** Where a shape lies once its own units are moved to a point and scaled. */
export function placementOf({ at }: Shape, frame: Placement): Placement {
  const [x, y, size] = frame;
  return at ? [x + at[0] * size, y + at[1] * size, at[2] * size] : frame;
}

/** Moves shapes that lie round the origin to a point, and scales them. */
export function placed(shapes: readonly Shape[], frame: Placement): Shape[] {
  return shapes.map((shape) => ({ ...shape, at: placementOf(shape, frame) }));
}

export function markAt(maze: Maze, cell: number, scale: number, leastPixels: number): Placement {
  const [x, y] = pointOf(maze, cell);
  return [x + 0.5, y + 0.5, Math.max(1, leastPixels / scale)];
}

/** A route's line and the walls that it breaks. In small cells the line would hide them, so they go on top. */
export function withCracks(
  line: readonly Shape[],
  maze: Maze,
  route: Int32Array,
  scale: number,
  { css }: Palette,
): Shape[] {
  const broken: number[] = [];
  for (let index = 0; index < route.length && broken.length < MOST_CRACKS; index++) {
    if (maze.walls[route[index]]) broken.push(route[index]);
  }
  const isOnTop = scale < CRACKS_ON_TOP_BELOW;
  const [path, leastPixels] =
    broken.length > MOST_BURSTS ? [SQUARE, 5] : [BURST, LEAST_BURST_PIXELS];
  const mostPixels = Math.max(leastPixels, (scale / 2 + MOST_BURST_OVERHANG) / BURST_REACH);
  const cracks = broken.flatMap((cell): Shape[] => {
    const [x, y, size] = markAt(maze, cell, scale, leastPixels);
    const at: Placement = [x, y, Math.min(size, mostPixels / scale)];
    return [
      { path, at, stroke: css.open, width: 0.14 },
      { path, at, fill: css['frontier-broken'] },
      { path: CRACKS, at, stroke: css.open, width: 0.045 },
    ];
  });
  return isOnTop ? [...line, ...cracks] : [...cracks, ...line];
}

export function mistakeShapes(maze: Maze, cell: number, scale: number, { css }: Palette): Shape[] {
  const at = markAt(maze, cell, scale, 18);
  return [
    { path: DISC, at, fill: css.text, stroke: css.open, width: 0.06 },
    { path: CROSS, at, stroke: css.open, width: 0.1 },
  ];
}
