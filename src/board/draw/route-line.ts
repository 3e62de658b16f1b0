import { type Point } from '../../core/model/geometry.ts';
import { type Maze } from '../../core/model/maze.ts';
import { hexOf, type Palette, RAMP_STEPS } from './palette.ts';
import { type Scene } from '../scene/scene.ts';
import { type Shape } from './shapes.ts';
import { type CellRange } from './viewport.ts';

const CORNER = 0.42;
const LEAST_LINE_PIXELS = 3.5;
/** On a route longer than this, the steps between flat colours are too small to see. */
const MOST_BLENDED_CELLS = 2 * RAMP_STEPS;

/** The cells of a route that one plane shows, and where they lie on the whole route. */
export interface RoutePart {
  readonly cells: Int32Array;
  readonly offset: number;
  readonly wholeLength: number;
}

/** The cells of a route that belong to one plane, from the wall that leads into it to the wall that leads out. */
export function routeInPlane({ maze, planes }: Scene, route: Int32Array, plane: number): RoutePart {
  const wholeLength = route.length;
  if (planes === 1) return { cells: route, offset: 0, wholeLength };
  let breaks = 0;
  const planeAt = route.map((cell) => Math.min(planes - 1, (breaks += maze.walls[cell])));
  const first = planeAt.indexOf(plane);
  const offset = Math.max(0, first);
  const end = first < 0 ? 0 : planeAt.lastIndexOf(plane) + 2;
  return { cells: route.subarray(offset, end), offset, wholeLength };
}

/** Whether a route is so long for its board that it must run beside itself. */
export function isWinding({ width, height }: Maze, { wholeLength }: RoutePart): boolean {
  return wholeLength > 3 * (width + height);
}

/** Tells the cells that are in a range or next to it. */
export function nearTo(
  { left, top, right, bottom }: CellRange,
  width: number,
): (cell: number) => boolean {
  const [first, end] = [(top - 1) * width, (bottom + 1) * width];
  return (cell) => cell >= first && cell < end && cell % width >= left - 1 && cell % width <= right;
}

function turnsAt(cells: Int32Array, index: number): boolean {
  const isInner = index > 0 && index < cells.length - 1;
  return isInner && cells[index] - cells[index - 1] !== cells[index + 1] - cells[index];
}

export function countCorners({ width }: Maze, cells: Int32Array, range: CellRange): number {
  const isNear = nearTo(range, width);
  let corners = 0;
  for (let index = 0; index < cells.length; index++)
    if (isNear(cells[index]) && turnsAt(cells, index)) corners++;
  return corners;
}

/** The point `share` of the way from a cell's centre to the next one's (1) or the last one's (-1). */
function pointToward(
  width: number,
  cells: Int32Array,
  index: number,
  side: number,
  share: number,
): Point {
  const cell = cells[index];
  const other = cells[index + side] ?? cell;
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const along = (from: number, to: number): number =>
    Math.round((from + 0.5 + (to - from) * share) * 100) / 100;
  return [along(x, other % width), along(y, Math.floor(other / width))];
}

/**
 * The line through `cells[from]` up to before `cells[to]`, with rounded corners, as far as it is in
 * a range. It runs from edge to edge of those cells, so that consecutive pieces join.
 */
export function routePath(
  { width }: Maze,
  cells: Int32Array,
  range: CellRange,
  from = 0,
  to = cells.length,
): string {
  const isNear = nearTo(range, width);
  const point = (index: number, side: number, share: number): string =>
    pointToward(width, cells, index, side, share).join(' ');
  let path = '';
  for (let index = from; index < to; index++) {
    if (!isNear(cells[index])) continue;
    if (index === from || !isNear(cells[index - 1])) path += `M${point(index, -1, 0.5)}`;
    if (turnsAt(cells, index))
      path += `L${point(index, -1, CORNER)}Q${point(index, 0, 0)} ${point(index, 1, CORNER)}`;
    if (index === to - 1 || !isNear(cells[index + 1])) path += `L${point(index, 1, 0.5)}`;
  }
  return path;
}

/** The route as a line, cut into pieces because a stroke cannot change colour along a bend. */
export function routeShapes(
  maze: Maze,
  part: RoutePart,
  range: CellRange,
  scale: number,
  { css, routeRamp }: Palette,
): Shape[] {
  const { cells, offset, wholeLength } = part;
  const isCrowded = isWinding(maze, part);
  const width = isCrowded ? 0.36 : Math.max(0.2, LEAST_LINE_PIXELS / scale);
  const colourAt = (index: number): string =>
    hexOf(routeRamp[Math.round(((offset + index) / wholeLength) * (RAMP_STEPS - 1))]);
  const isBlended = wholeLength <= MOST_BLENDED_CELLS;
  const pieceLength = isBlended ? 1 : Math.ceil(wholeLength / RAMP_STEPS);
  const pieces: Shape[] = [];
  for (let first = 0; first < cells.length; first += pieceLength) {
    const end = Math.min(cells.length, first + pieceLength);
    const path = routePath(maze, cells, range, first, end);
    if (!path) continue;
    const stroke: Shape['stroke'] = isBlended
      ? {
          from: pointToward(maze.width, cells, first, -1, 0.5),
          to: pointToward(maze.width, cells, first, 1, 0.5),
          colours: [colourAt(first), colourAt(end)],
        }
      : colourAt(first);
    pieces.push({ path, stroke, width });
  }
  const path = pieces.map((piece) => piece.path).join('');
  return [
    { path, stroke: css.open, width: width + Math.max(0.1, (isCrowded ? 2 : 3) / scale) },
    ...pieces,
  ];
}
