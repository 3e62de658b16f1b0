import { type Size } from '../../core/model/geometry.ts';
import { type Palette } from './palette.ts';
import { type Scene } from '../scene/scene.ts';
import { type Shape } from './shapes.ts';
import { type CellRange } from './viewport.ts';

/** From this many pixels a cell, there is room for a mark inside one. */
export const MARKS_FROM = 10;

/** A path that repeats `stamp`, which is in relative commands, from the corner of each chosen cell of a range. */
export function stamps(
  { width }: Size,
  range: CellRange,
  stamp: string,
  isChosen: (cell: number) => boolean,
): string {
  let path = '';
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++)
      if (isChosen(y * width + x)) path += `M${x} ${y}${stamp}`;
  }
  return path;
}

/** A path with a square of `side` in the middle of each chosen cell of a range. */
function squares(
  { maze }: Scene,
  range: CellRange,
  side: number,
  isChosen: (cell: number) => boolean,
): string {
  const inset = ((1 - side) / 2).toFixed(3);
  return stamps(maze, range, `m${inset} ${inset}h${side}v${side}h${-side}z`, isChosen);
}

/** The dashed outline of a wall that is gone, struck through. */
export function removedShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { maze, removed } = scene;
  if (!removed) return [];
  const isRemoved = (cell: number): boolean => removed[cell] > maze.walls[cell];
  if (scale < MARKS_FROM)
    return [{ path: squares(scene, range, 1, isRemoved), fill: css.danger, opacity: 0.4 }];
  const stroke = css.danger;
  const cross = stamps(maze, range, 'm.3 .3l.4 .4m0-.4l-.4 .4', isRemoved);
  return [
    { path: squares(scene, range, 0.8, isRemoved), stroke, width: 0.05, dash: [0.1, 0.1] },
    // A halo keeps the cross readable on top of a route.
    { path: cross, stroke: css.open, width: 0.15 },
    { path: cross, stroke, width: 0.06 },
  ];
}

/** A dot tells an added wall from the user's own without relying on its shade. */
export function addedDots(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { maze, ownWalls } = scene;
  if (!ownWalls || scale < MARKS_FROM) return [];
  const path = squares(scene, range, 0.15, (cell) => maze.walls[cell] > ownWalls[cell]);
  return [{ path, fill: css.open }];
}

/** What if colours walls as the wave colours open cells, so beside a wave a frame keeps them walls. */
export function whatIfFrames(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { wave, whatIf } = scene;
  if (!wave || !whatIf || scale < MARKS_FROM) return [];
  const path = squares(scene, range, 0.84, (cell) => whatIf.cellsThrough[cell] > 0);
  return [{ path, stroke: css.wall, width: 0.16 }];
}
