import { clamp } from '../../core/arrays.ts';
import { type Maze } from '../../core/model/maze.ts';
import { mix, type Palette, RAMP_STEPS } from './palette.ts';
import { type Patch } from './pixels.ts';
import { isWinding, type RoutePart } from './route-line.ts';
import { type Scene } from '../scene/scene.ts';

/** In cells of fewer pixels, a winding line and the walls between its bends blur into one pattern. */
const FILLED_BELOW = 13;
const FADED_BELOW = 20;

/** Whether a route is shown by colouring its cells, in place of a line. */
export function isFilled(maze: Maze, part: RoutePart, scale: number): boolean {
  return scale < FILLED_BELOW && isWinding(maze, part);
}

/**
 * How much of the route's colour an added wall beside it takes. Walls of a pixel or two cannot be
 * told apart, and at full contrast they would only make moiré.
 */
function tintAt(scale: number): number {
  return clamp(0.95 - 0.16 * scale, 0.3, 0.75);
}

/**
 * Colours a route's cells along its length, over the pixels of a patch, and tints the added walls
 * beside it, so that the eye follows the colour.
 */
export function fillRoute(
  { width: columns }: Maze,
  { cells, offset, wholeLength }: RoutePart,
  { range, stride, width }: Patch,
  scale: number,
  { routeRamp, pixel: { open, added } }: Palette,
  pixels: Uint32Array,
): void {
  const { left, top, right, bottom } = range;
  const tints = routeRamp.map((colour) => mix(open, colour, tintAt(scale)));
  const perCell = RAMP_STEPS / wholeLength;
  for (let index = 0; index < cells.length; index += stride) {
    const y = (cells[index] / columns) | 0;
    const x = cells[index] - y * columns;
    if (x < left || x >= right || y < top || y >= bottom) continue;
    const column = ((x - left) / stride) | 0;
    const at = (((y - top) / stride) | 0) * width + column;
    const shade = ((offset + index) * perCell) | 0;
    pixels[at] = routeRamp[shade];
    if (column > 0 && pixels[at - 1] === added) pixels[at - 1] = tints[shade];
    if (column < width - 1 && pixels[at + 1] === added) pixels[at + 1] = tints[shade];
    if (at >= width && pixels[at - width] === added) pixels[at - width] = tints[shade];
    if (at + width < pixels.length && pixels[at + width] === added)
      pixels[at + width] = tints[shade];
  }
}

/**
 * Round a winding route in small cells, fades the added walls that `fillRoute` has not tinted, and
 * gives the user's own walls the strongest contrast, so that they are not taken for the route.
 */
export function separateWalls(
  { maze, ownWalls }: Scene,
  part: RoutePart,
  scale: number,
  { pixel }: Palette,
  pixels: Uint32Array,
): void {
  if (!ownWalls || scale >= FADED_BELOW || !isWinding(maze, part)) return;
  const { open, added, wall, text } = pixel;
  const faded = mix(open, added, 0.45);
  const own = isFilled(maze, part, scale) ? text : wall;
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === added) pixels[at] = faded;
    else if (pixels[at] === wall) pixels[at] = own;
  }
}
