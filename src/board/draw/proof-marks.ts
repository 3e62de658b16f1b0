import { memoized } from '../../state/memoized.ts';
import { type Box } from '../../core/model/geometry.ts';
import { type Scene } from '../scene/scene.ts';
import { type Palette } from './palette.ts';
import { boxPath, type Shape } from './shapes.ts';

/** A large board has thousands of waste edges, which need not be joined again for each frame. */
const pathOfBoxes = memoized((boxes: readonly Box[]): string => boxes.map(boxPath).join(''));

/** The part of the board that a proof searched, and the edges that the route wastes. */
export function proofShapes({ proof }: Scene, scale: number, { css }: Palette): Shape[] {
  if (!proof) return [];
  const [region, waste] = [proof.region?.boxes ?? [], proof.waste].map((all) => pathOfBoxes(all));
  const pixel = 1 / scale;
  const width = Math.max(0.1, 2 * pixel);
  return [
    { path: region, fill: css.frontier, opacity: 0.12 },
    { path: region, stroke: css.frontier, width: 1.5 * pixel, dash: [5 * pixel, 4 * pixel] },
    { path: waste, stroke: css.open, width: width + 2 * pixel },
    { path: waste, stroke: css['frontier-broken'], width },
  ].filter(({ path }) => path);
}
