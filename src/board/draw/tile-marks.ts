import { pointOf } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { cellsOf, lanesOf, tilesIn } from '../../core/model/level.ts';
import { GOAL_TILE, OPEN_TILE, START_TILE, TILES } from '../../core/model/tiles.ts';
import type { Palette } from './palette.ts';
import type { Scene } from '../scene/scene.ts';
import { CROSS, DISC, markAt, placed, type Shape } from './shapes.ts';
import { terrainLook, tileShapes } from './tile-looks.ts';
import type { CellRange } from './viewport.ts';
import { MARKS_FROM, stamps } from './wall-marks.ts';

/** A marker stays as large as it would be in a cell of so many pixels, unless that would crowd the board. */
const LEAST_MARKER_PIXELS = 20;
const MOST_MARKER_SHARE = 1 / 12;
/** More markers than this in view would cost a frame. Their cells are then only coloured. */
const MOST_MARKERS = 2500;

/** The textures of the ground. Its colours are among the pixels. */
export function terrainShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { level } = scene.puzzle;
  const { terrain } = level;
  if (!terrain || scale < MARKS_FROM) return [];
  return tilesIn(level).flatMap((tile) => {
    const look = tile === OPEN_TILE ? null : terrainLook(tile);
    if (!look) return [];
    const path = stamps(level, range, look.texture, (cell) => terrain[cell] === tile.id);
    return { path, stroke: css[look.ink], width: look.width };
  });
}

/** The markers of a level. A classic maze's two have badges of their own. */
export function markerShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { level } = scene.puzzle;
  if (kindOf({ level }).hasClassicTiles) return [];
  const inView = level.markers.filter(({ cell }) => {
    const [x, y] = pointOf(level, cell);
    return x >= range.left && x < range.right && y >= range.top && y < range.bottom;
  });
  const byTile = new Map<number, number[]>();
  for (const { cell, tile } of inView) {
    const cells = byTile.get(tile) ?? [];
    byTile.set(tile, cells);
    cells.push(cell);
  }
  const side = Math.max(level.width, level.height);
  const least = Math.min(LEAST_MARKER_PIXELS, side * scale * MOST_MARKER_SHARE);
  const starts = new Set(byTile.get(START_TILE.id));
  const shared = new Set(byTile.get(GOAL_TILE.id)?.filter((cell) => starts.has(cell)));

  return [...byTile].flatMap(([tile, cells]) => {
    const shapes = tileShapes(TILES[tile], css);
    if (inView.length > MOST_MARKERS) {
      const path = cells.map((cell) => `M${pointOf(level, cell).join(' ')}h1v1h-1z`).join('');
      return { ...shapes[0], path };
    }
    // A row of enlarged markers would hide one another, and is easy to find as it is.
    const pixels = cells.length > 4 ? 0 : least;
    return cells.flatMap((cell) => {
      const [x, y, size] = markAt(scene.maze, cell, scale, pixels);
      const shift = (tile === START_TILE.id ? -0.18 : 0.18) * size;
      return placed(shapes, shared.has(cell) ? [x + shift, y + shift, 0.7 * size] : [x, y, size]);
    });
  });
}

/** A broken ring round each target that is out of reach, and a cross where the walker is stuck. */
export function cutShapes({ cut, maze, puzzle }: Scene, scale: number, { css }: Palette): Shape[] {
  if (!cut) return [];
  const { level } = puzzle;
  const ring: Shape = { path: DISC, stroke: css.danger, width: 0.06, dash: [0.1, 0.11] };
  const rings = cellsOf(level, TILES[cut.target])
    .slice(0, MOST_MARKERS)
    .flatMap((cell) => {
      const [x, y, size] = markAt(maze, cell, scale, LEAST_MARKER_PIXELS);
      return placed([ring], [x, y, 1.35 * size]);
    });
  const stuck =
    cut.walked.lanes.at(-1)?.path.at(-1) ??
    lanesOf(level).find(({ number }) => number === cut.lane)?.starts[0];
  if (stuck === undefined) return rings;
  const [x, y, size] = markAt(maze, stuck, scale, LEAST_MARKER_PIXELS);
  const cross: Shape[] = [
    { path: DISC, fill: css.danger, stroke: css.open, width: 0.1 },
    { path: CROSS, stroke: css.open, width: 0.13 },
  ];
  return [...rings, ...placed(cross, [x + 0.3 * size, y - 0.28 * size, 0.55 * size])];
}
