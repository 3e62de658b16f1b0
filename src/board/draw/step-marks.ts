import { isQueued } from '../../core/route/trace.ts';
import { digitSize } from './cost-marks.ts';
import { type Palette } from './palette.ts';
import { planeOf, type Scene } from '../scene/scene.ts';
import { CROSS, markAt, placed, type Shape, textShape } from './shapes.ts';

const TILE = 'M-.4-.4h.8v.8h-.8Z';
const FRAME = 'M-.5-.5h1v1h-1Z';
const BADGE = 'M-.34 0a.34 .34 0 1 0 .68 0a.34 .34 0 1 0-.68 0';
const PLUS = 'M-.2 0h.4M0-.2v.4';
const NUMBERS_FROM = 22;
/** More would cost a frame. */
const MOST_QUEUED_CELLS = 2000;

/** A tile that leaves its top left corner to the digit of the cell's cost. */
function notchedTile(scale: number): string {
  const digit = Math.min(digitSize(scale), 0.35);
  return `M${digit - 0.5}-.4H.4V.4H-.4V${1.2 * digit - 0.5}H${digit - 0.5}Z`;
}

/** The cells in the queue, each with the number that the queue is ordered by. */
export function queueShapes(scene: Scene, plane: number, scale: number, { css }: Palette): Shape[] {
  const { puzzle, maze, inspected } = scene;
  const cells = new Set<number>();
  return (inspected?.queue ?? []).slice(0, MOST_QUEUED_CELLS).flatMap((entry) => {
    if (planeOf(scene, entry.breaks) !== plane || cells.has(entry.cell)) return [];
    cells.add(entry.cell);
    const at = markAt(maze, entry.cell, scale, 0);
    const isCostly = (puzzle.level.costs?.[entry.cell] ?? 1) > 1 && !maze.walls[entry.cell];
    const path = isCostly ? notchedTile(scale) : TILE;
    const tile = { path, at, fill: css[entry.breaks > 0 ? 'frontier-broken' : 'frontier'] };
    if (scale < NUMBERS_FROM) return [tile];
    const text = String(Number(inspected?.priorityOf(entry).toFixed(1)));
    return [tile, textShape(text, [at[0], at[1]], Math.min(0.38, 0.9 / text.length), css.open)];
  });
}

/** A frame round the state being expanded, and a plus or a cross toward each neighbour that it has looked at. */
export function expansionShapes(
  scene: Scene,
  plane: number,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { maze, inspected } = scene;
  if (!inspected?.current || planeOf(scene, inspected.current.breaks) !== plane) return [];
  const at = markAt(maze, inspected.current.cell, scale, 10);
  const badges = inspected.neighbours.flatMap((neighbour) => {
    const [x, y] = markAt(maze, neighbour.cell, scale, 0);
    const isAdded = isQueued(neighbour);
    const badge = [
      { path: BADGE, fill: isAdded ? css.accent : css.text, stroke: css.open, width: 0.07 },
      { path: isAdded ? PLUS : CROSS, stroke: css.open, width: 0.11 },
    ];
    return placed(badge, [(x + at[0]) / 2, (y + at[1]) / 2, 0.46]);
  });
  return [
    { path: FRAME, at, stroke: css.open, width: 0.16 },
    { path: FRAME, at, stroke: css.accent, width: 0.1 },
    ...(scale < NUMBERS_FROM ? [] : badges),
  ];
}
