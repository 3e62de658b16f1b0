import type { Scene } from '../scene/scene.ts';
import type { Palette } from './palette.ts';
import { stateShown } from './pixels.ts';
import { type Shape, textShape } from './shapes.ts';
import type { CellRange } from './viewport.ts';

// Costly ground carries its cost as a digit, so that hue is not the only sign.

/** In cells of fewer pixels, a digit could not be read. */
export const DIGITS_FROM = 18;
const LEAST_DIGIT_PIXELS = 9;

/** In cells. */
export function digitSize(scale: number): number {
  return Math.max(0.26, LEAST_DIGIT_PIXELS / scale);
}

/** The digit stands in a corner, which leaves the middle to the route and the search's numbers. */
export function costShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { maze, wave } = scene;
  const { costs, width } = scene.puzzle.level;
  if (!costs || scale < DIGITS_FROM) return [];
  const size = digitSize(scale);
  const stateOf = wave ? stateShown(scene, wave, 0) : (): number => -1;
  const frontier = wave?.frontier ?? 0;
  const shapes: Shape[] = [];
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const cell = y * width + x;
      if (costs[cell] === 1 || maze.walls[cell]) continue;
      const colour = stateOf(cell) >= frontier ? css.open : css.text;
      shapes.push(textShape(String(costs[cell]), [x + 0.55 * size, y + 0.65 * size], size, colour));
    }
  }
  return shapes;
}
