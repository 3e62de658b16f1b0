import { clamp } from '../../core/arrays.ts';
import {
  draw,
  erase,
  eraseCosts,
  linePoints,
  type Material,
  outlinePoints,
  paint,
} from '../../core/model/edits.ts';
import { cellAt, contains, type Point, pointOf, type Size } from '../../core/model/geometry.ts';
import { type Level, type Marker, tileAt } from '../../core/model/level.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { moveMarker } from '../../core/model/level-edits.ts';
import { OPEN_TILE } from '../../core/model/tiles.ts';
import { type Tool } from '../../state/display.ts';

/** What the user draws with. */
export interface Pen {
  readonly tool: Tool;
  readonly material: Material;
}

type Change = (puzzle: Puzzle, points: readonly Point[]) => Puzzle;

/** A gesture in progress. Each kind turns the positions it is given into a puzzle. */
export type Stroke = {
  readonly base: Puzzle;
  readonly puzzle: Puzzle;
  readonly last: Point;
  /** What it leaves if it ends where it began, in place of `puzzle`. */
  readonly clicked: Puzzle | null;
} & (
  | { readonly kind: 'freehand'; readonly change: Change }
  | { readonly kind: 'line' | 'rectangle'; readonly change: Change; readonly anchor: Point }
  | { readonly kind: 'drag'; readonly marker: Marker }
);

/** The nearest marker within `reach` cells of a point, so that one drawn larger than its cell can be grabbed. */
export function markerNear(level: Level, [x, y]: Point, reach: number): Marker | undefined {
  let [nearest, least]: [Marker | undefined, number] = [undefined, reach];
  for (const marker of level.markers) {
    const [markerX, markerY] = pointOf(level, marker.cell);
    const distance = Math.max(Math.abs(markerX - x), Math.abs(markerY - y));
    if (distance <= least) [nearest, least] = [marker, distance];
  }
  return nearest;
}

const eraseWalls: Change = (puzzle, points) => paint(puzzle, points, 0);
const eraseWallsAndCosts: Change = (puzzle, points) =>
  eraseCosts(eraseWalls(puzzle, points), points);

/** An eraser takes tiles too only if it begins on one or a tile is in hand, so that it can sweep a level clear of walls. It takes costs by the same rule. */
function eraserFor({ level, walls, rules }: Puzzle, material: Material, point: Point): Change {
  const cell = cellAt(level, point);
  const isOnCost =
    contains(level, point) &&
    !walls[cell] &&
    (level.costs?.[cell] ?? 1) > 1 &&
    tileAt(level, cell) === OPEN_TILE;
  if (!rules.isChallenge && (isOnCost || material.kind === 'cost')) return eraseWallsAndCosts;
  const isOnTile = contains(level, point) && tileAt(level, cell) !== OPEN_TILE;
  return !rules.isChallenge && (isOnTile || material.kind === 'tile') ? erase : eraseWalls;
}

/** Whether a point has the material on it already. */
function holds({ level, walls }: Puzzle, point: Point, material: Material): boolean {
  if (!contains(level, point)) return false;
  const cell = cellAt(level, point);
  if (material.kind === 'cost') return level.costs?.[cell] === material.cost;
  return material.kind === 'wall' ? walls[cell] === 1 : tileAt(level, cell) === material.tile;
}

/** A click of the brush on what it would paint takes that away. */
export function beginStroke(
  base: Puzzle,
  { tool, material }: Pen,
  erases: boolean,
  point: Point,
): Stroke {
  const change: Change =
    erases || tool === 'eraser'
      ? eraserFor(base, material, point)
      : (puzzle, points) => draw(puzzle, points, material);
  const takeAway = material.kind === 'cost' ? eraseCosts : erase;
  const common = { base, puzzle: change(base, [point]), last: point, change };
  if (tool === 'line' || tool === 'rectangle')
    return { ...common, kind: tool, anchor: point, clicked: null };
  return {
    ...common,
    kind: 'freehand',
    clicked: holds(base, point, material) ? takeAway(base, [point]) : null,
  };
}

/** A stroke that draws as the cursor moves. It is no click, even if the board's edge keeps it where it is. */
export function beginMovingStroke(base: Puzzle, pen: Pen, point: Point): Stroke {
  return { ...beginStroke(base, pen, false, point), clicked: null };
}

/** Without a `pen`, a marker that is let go where it was stays. With one, that is a click of the pen. */
export function beginDrag(base: Puzzle, marker: Marker, point: Point, pen: Pen | null): Stroke {
  const clicked = pen && finishStroke(beginStroke(base, pen, false, point));
  return { kind: 'drag', marker, base, puzzle: base, last: point, clicked };
}

/** Takes in the positions passed since the last call, which may be far apart or off the board. */
export function extendStroke(stroke: Stroke, points: readonly Point[]): Stroke {
  const { base } = stroke;
  const moved = points.filter(([x, y], index) => {
    const [lastX, lastY] = points[index - 1] ?? stroke.last;
    return x !== lastX || y !== lastY;
  });
  const last = moved.at(-1);
  if (!last) return stroke;
  const leaving = (puzzle: Puzzle): Stroke => ({ ...stroke, last, puzzle, clicked: null });
  const end = onBoard(base.level, last);
  switch (stroke.kind) {
    case 'freehand': {
      const covered = moved.flatMap((point, index) =>
        linePoints(moved[index - 1] ?? stroke.last, point),
      );
      return leaving(stroke.change(stroke.puzzle, covered));
    }
    case 'line':
      return leaving(stroke.change(base, linePoints(stroke.anchor, last)));
    case 'rectangle':
      return leaving(stroke.change(base, outlinePoints(onBoard(base.level, stroke.anchor), end)));
    case 'drag': {
      // Over an obstacle, the marker waits on the last cell that could take it.
      const puzzle = moveMarker(base, stroke.marker, end);
      const isHome = cellAt(base.level, end) === stroke.marker.cell;
      return leaving(puzzle === base && !isHome ? stroke.puzzle : puzzle);
    }
  }
}

/** The puzzle that a stroke leaves. */
export function finishStroke({ clicked, puzzle }: Stroke): Puzzle {
  return clicked ?? puzzle;
}

export function onBoard({ width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}
