import { clamp } from '../core/arrays.ts';
import { linePoints, moveEnd, outlinePoints, paint } from '../core/model/edits.ts';
import { cellAt, contains, type Point, pointOf, type Size } from '../core/model/geometry.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type Tool } from '../state/view.ts';

/** A gesture in progress. Each kind turns the positions it is given into a puzzle. */
export type Stroke = { readonly base: Puzzle; readonly puzzle: Puzzle; readonly last: Point } & (
  | { readonly kind: 'freehand'; readonly wall: 0 | 1; readonly isClick: boolean }
  | { readonly kind: 'line' | 'rectangle'; readonly wall: 0 | 1; readonly anchor: Point }
  | { readonly kind: 'end'; readonly end: 'start' | 'goal' }
);

/** The end within `reach` cells of a point, so that a marker drawn larger than its cell can be grabbed. */
export function endNear(maze: Maze, [x, y]: Point, reach: number): 'start' | 'goal' | undefined {
  const distance = (end: 'start' | 'goal'): number => {
    const [endX, endY] = pointOf(maze, maze[end]);
    return Math.max(Math.abs(endX - x), Math.abs(endY - y));
  };
  const nearer = distance('start') < distance('goal') ? 'start' : 'goal';
  return distance(nearer) <= reach ? nearer : undefined;
}

export function beginStroke(base: Puzzle, tool: Tool, erases: boolean, point: Point): Stroke {
  const wall = erases || tool === 'eraser' ? 0 : 1;
  const common = { base, puzzle: paint(base, [point], wall), last: point, wall } as const;
  if (tool === 'line' || tool === 'rectangle') return { ...common, kind: tool, anchor: point };
  return { ...common, kind: 'freehand', isClick: true };
}

/** A stroke that draws as the cursor moves. It is no click, even if the board's edge keeps it where it is. */
export function beginMovingStroke(base: Puzzle, tool: Tool, point: Point): Stroke {
  const stroke = beginStroke(base, tool, false, point);
  return stroke.kind === 'freehand' ? { ...stroke, isClick: false } : stroke;
}

export function beginDrag(base: Puzzle, end: 'start' | 'goal', point: Point): Stroke {
  return { kind: 'end', end, base, puzzle: base, last: point };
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
  switch (stroke.kind) {
    case 'freehand': {
      const covered = moved.flatMap((point, index) =>
        linePoints(moved[index - 1] ?? stroke.last, point),
      );
      return {
        ...stroke,
        last,
        isClick: false,
        puzzle: paint(stroke.puzzle, covered, stroke.wall),
      };
    }
    case 'line':
      return { ...stroke, last, puzzle: paint(base, linePoints(stroke.anchor, last), stroke.wall) };
    case 'rectangle':
      return {
        ...stroke,
        last,
        puzzle: paint(
          base,
          outlinePoints(onBoard(base.level, stroke.anchor), onBoard(base.level, last)),
          stroke.wall,
        ),
      };
    case 'end':
      return {
        ...stroke,
        last,
        puzzle: moveEnd(stroke.puzzle, stroke.end, onBoard(base.level, last)),
      };
  }
}

/** The puzzle that a stroke leaves. A click of the brush on a wall takes it away. */
export function finishStroke(stroke: Stroke): Puzzle {
  const { base, last } = stroke;
  const isClick = stroke.kind === 'freehand' && stroke.isClick && contains(base.level, last);
  return isClick && base.walls[cellAt(base.level, last)] ? paint(base, [last], 0) : stroke.puzzle;
}

export function onBoard({ width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}
