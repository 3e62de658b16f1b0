// Costly ground is darker the more it costs, and carries its cost as a digit, so that hue is not the only sign.
import { MAX_COST } from '../core/model/level.ts';
import { type Palette } from './palette.ts';
import { type Scene } from './scene.ts';
import { type Shape, textShape } from './shapes.ts';
import { type CellRange } from './viewport.ts';

/** In cells of fewer pixels, a digit could not be read. */
const DIGITS_FROM = 18;
const LEAST_DIGIT_PIXELS = 9;
/** A cost of 2 must already be easy to tell from plain ground. */
const LEAST_SHADE = 0.25;

/** How far a cost's colour is from that of open ground, from 0 to 1. */
export function costShade(cost: number): number {
  return cost <= 1 ? 0 : LEAST_SHADE + ((1 - LEAST_SHADE) * (cost - 2)) / (MAX_COST - 2);
}

/** The digit stands in a corner, which leaves the middle to the route and the search's numbers. */
export function costShapes(
  { puzzle: { level }, maze }: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { costs, width } = level;
  if (!costs || scale < DIGITS_FROM) return [];
  const size = Math.max(0.26, LEAST_DIGIT_PIXELS / scale);
  const shapes: Shape[] = [];
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const cell = y * width + x;
      if (costs[cell] > 1 && !maze.walls[cell])
        shapes.push(
          textShape(String(costs[cell]), [x + 0.55 * size, y + 0.65 * size], size, css.text),
        );
    }
  }
  return shapes;
}
