import { clamp } from '../../core/arrays.ts';
import { type Point, pointOf, type Size } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { cellsOf } from '../../core/model/level.ts';
import { GOAL_TILE, START_TILE } from '../../core/model/tiles.ts';
import type { Scene } from '../scene/scene.ts';
import { hexOf, type Palette, RAMP_STEPS } from './palette.ts';
import { DISC, type Shape } from './shapes.ts';
import { FLAG, LETTER_S, ROUNDED_SQUARE } from './tile-looks.ts';

/** In pixels at a badge's least size, because browsers will not set a font of under a pixel. */
const PILL = 'M-14-10h28a10 10 0 0 1 0 20h-28a10 10 0 0 1 0-20Z';
const PILL_REACH = 24;

/** A badge stays as large as it would be in a cell of so many pixels. */
const LEAST_PIXELS = 24;
const LEAST_THUMBNAIL_PIXELS = 14;
/** Badges in cells smaller than this share of their size get a ring. */
const RINGED_BELOW = 0.7;
/** From a badge's centre to the outside of its ring, as a share of its size. */
const RING_REACH = 0.58;
/** The furthest, in pixels, that an end is drawn past the edge of its cell. */
export const MOST_OVERHANG = Math.ceil(LEAST_PIXELS * RING_REACH) + 1;

/** Where the badges of a classic maze's start and goal go, in cell units. */
export interface Ends {
  /** The start's, then the goal's. Empty on a level, whose ends are drawn with its other markers. */
  readonly centres: readonly Point[];
  readonly size: number;
  readonly isRinged: boolean;
  /** From a centre to the edge of all that is drawn round it. */
  readonly reach: number;
}

/** A badge outgrows a small cell so that it can be found, unless that would hide the inspector's queue. */
export function placeEnds({ puzzle, inspected }: Scene, scale: number, surface: Size): Ends {
  if (!kindOf(puzzle).hasClassicTiles) return { centres: [], size: 1, isRinged: false, reach: 0.5 };
  const { level } = puzzle;
  const [[startCell], [goalCell]] = [cellsOf(level, START_TILE), cellsOf(level, GOAL_TILE)];
  const room = inspected ? 0 : Math.min(surface.width, surface.height) / 11;
  const least = clamp(room, LEAST_THUMBNAIL_PIXELS, LEAST_PIXELS);
  const isShared = startCell === goalCell && scale >= least;
  const size = isShared ? 0.7 : Math.max(1, least / scale);
  const isRinged = scale < least * RINGED_BELOW && least > LEAST_THUMBNAIL_PIXELS;
  const [start, goal] = [startCell, goalCell].map((cell): Point => {
    const [x, y] = pointOf(level, cell);
    return [x + 0.5, y + 0.5];
  });
  const centres: Ends['centres'] = isShared
    ? [
        [start[0] - 0.18, start[1] - 0.18],
        [goal[0] + 0.18, goal[1] + 0.18],
      ]
    : movedApart(level, start, goal, 0.8 * size);
  return { centres, size, isRinged, reach: size * (isRinged ? RING_REACH : 0.43) };
}

/** Two points at least `gap` apart and still on the board, so that one badge cannot hide the other. */
function movedApart(
  { width, height }: Size,
  start: Point,
  goal: Point,
  gap: number,
): [Point, Point] {
  const [across, down] = [goal[0] - start[0], goal[1] - start[1]];
  if (Math.hypot(across, down) >= gap) return [start, goal];
  const angle = Math.atan2(down, across);
  const spread = (axis: number, half: number, side: number): [number, number] => {
    const room = Math.min(side / 2, Math.abs(half) + 0.5);
    const middle = clamp((start[axis] + goal[axis]) / 2, room, side - room);
    return [middle - half, middle + half];
  };
  const xs = spread(0, (Math.cos(angle) * gap) / 2, width);
  const ys = spread(1, (Math.sin(angle) * gap) / 2, height);
  return [
    [xs[0], ys[0]],
    [xs[1], ys[1]],
  ];
}

/** A disc with an S and a tile with a flag, each in the colour of its end of the route. */
export function endShapes({ centres, size, isRinged }: Ends, { css, routeRamp }: Palette): Shape[] {
  if (centres.length === 0) return [];
  const [start, goal] = centres.map(([x, y]) => [x, y, size] as const);
  const both = (stroke: string, width: number): Shape[] => [
    { path: ROUNDED_SQUARE, at: goal, stroke, width },
    { path: DISC, at: start, stroke, width },
  ];
  const [ink, edge] = [css['on-accent'], { stroke: css.open, width: 0.06 }];
  return [
    ...(isRinged ? [...both(css.text, 2 * RING_REACH - 0.8), ...both(css.open, 0.21)] : []),
    { path: ROUNDED_SQUARE, at: goal, fill: hexOf(routeRamp[RAMP_STEPS - 1]), ...edge },
    { path: FLAG, at: goal, fill: ink, stroke: ink, width: 0.05 },
    { path: DISC, at: start, fill: hexOf(routeRamp[0]), ...edge },
    { path: LETTER_S, at: start, stroke: ink, width: 0.095 },
  ];
}

/** The ends' names, for a board so full of the route's colours that even a ring is easy to miss. */
export function endLabels(
  { width, height }: Size,
  { centres, size, reach, isRinged }: Ends,
  { css }: Palette,
): Shape[] {
  const pixel = size / LEAST_PIXELS;
  const distance = reach + (PILL_REACH + 2) * pixel;
  const needed = distance + PILL_REACH * pixel;
  if (!isRinged || width < 3 * needed || height < 2 * size) return [];
  return ['Start', 'Goal'].flatMap((text, end) => {
    const [[x, y], [otherX, otherY]] = [centres[end], centres[1 - end]];
    // On the side away from the other end if there is room, and never over that end.
    const outward = Math.sign(x - otherX) || 2 * end - 1;
    const fits = x + outward * needed > 0 && x + outward * needed < width;
    if (!fits && Math.abs(x - otherX) < 2 * needed && Math.abs(y - otherY) < 2 * reach) return [];
    // Inside the board, clear of the rulers.
    const row = clamp(y, size / 2, height - size / 2);
    const at = [x + (fits ? outward : -outward) * distance, row, pixel] as const;
    const label = { text, size: 12, colour: css.open };
    return { path: PILL, at, fill: css.text, stroke: css.open, width: 1.5, label };
  });
}
