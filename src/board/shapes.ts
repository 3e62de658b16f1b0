import { pointOf } from '../core/model/geometry.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Palette } from './palette.ts';
import { type Scene } from './scene.ts';
import { type CellRange } from './viewport.ts';

/** An SVG path in cell units, so that the canvas and the SVG export draw the very same marks. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly number[];
  /** Moves the path to a cell's centre and scales it. */
  readonly at?: readonly [x: number, y: number, size: number];
}

const CORNER = 0.42;
const MOST_CRACKS = 500;
const DISC = 'M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0';
const ARROW = 'M-.1-.17L.19 0L-.1 .17Z';
const TILE = 'M-.28-.4h.56q.12 0 .12 .12v.56q0 .12-.12 .12h-.56q-.12 0-.12-.12v-.56q0-.12 .12-.12Z';
const FLAG = 'M-.15 .23V-.22H.2L.11-.09L.2 .04H-.15Z';
const CROSS = 'M-.16-.16L.16 .16M.16-.16L-.16 .16';
const SQUARE = 'M-.5-.5h1v1h-1Z';
const CRACKS =
  'M-.47-.33L-.26-.27L-.2-.1L0 0L.13-.2L.1-.34L.27-.47M0 0L.24 .1L.28 .27L.47 .34M0 0L-.1 .2L-.3 .27L-.33 .47M.13-.2L.47-.14M-.1 .2L.06 .47M-.2-.1L-.47 .07';

/** The cells of a route that belong to one plane, with the step that leads into it. */
export function routeInPlane(
  { maze, planes }: Scene,
  route: Int32Array,
  plane: number,
): Int32Array {
  if (planes === 1) return route;
  let breaks = 0;
  const planeAt = route.map((cell) => Math.min(planes - 1, (breaks += maze.walls[cell])));
  const first = planeAt.indexOf(plane);
  return first < 0
    ? route.subarray(0, 0)
    : route.subarray(Math.max(0, first - 1), planeAt.lastIndexOf(plane) + 2);
}

/** The part of a route within a range, with rounded corners. Null past `mostCorners` of them. */
export function routePath(
  maze: Maze,
  route: Int32Array,
  range: CellRange,
  mostCorners: number,
): string | null {
  const { width } = maze;
  const toward = (x: number, y: number, step: number): string => {
    const isAcross = Math.abs(step) !== width;
    const shift = Math.sign(step) * CORNER;
    return `${(x + (isAcross ? shift : 0)).toFixed(2)} ${(y + (isAcross ? 0 : shift)).toFixed(2)}`;
  };
  const isNear = (cell: number): boolean => {
    const x = cell % width;
    return (
      x >= range.left - 1 &&
      x <= range.right &&
      cell >= (range.top - 1) * width &&
      cell < (range.bottom + 1) * width
    );
  };

  const turns: number[] = [];
  for (let index = 0; index < route.length && turns.length <= mostCorners; index++) {
    const [before, cell, after] = [route[index - 1] ?? -1, route[index], route[index + 1] ?? -1];
    if (!isNear(cell)) continue;
    if (
      before < 0 ||
      after < 0 ||
      cell - before !== after - cell ||
      !isNear(before) ||
      !isNear(after)
    )
      turns.push(index);
  }
  if (turns.length > mostCorners) return null;
  const parts = turns.map((index) => {
    const cell = route[index];
    const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
    if (index === 0 || !isNear(route[index - 1])) return `M${x} ${y}`;
    if (index === route.length - 1 || !isNear(route[index + 1])) return `L${x} ${y}`;
    return `L${toward(x, y, route[index - 1] - cell)}Q${x} ${y} ${toward(x, y, route[index + 1] - cell)}`;
  });
  return parts.join('');
}

export function routeShapes(path: string, scale: number, { css }: Palette): Shape[] {
  const width = Math.max(scale >= 12 ? 0.2 : 0.36, 1.5 / scale);
  const line = { path, stroke: css.accent, width };
  return scale >= 12 ? [{ path, stroke: css.open, width: width + 0.1 }, line] : [line];
}

function markAt(
  maze: Maze,
  cell: number,
  scale: number,
  leastPixels: number,
): NonNullable<Shape['at']> {
  const [x, y] = pointOf(maze, cell);
  return [x + 0.5, y + 0.5, Math.max(1, leastPixels / scale)];
}

export function crackShapes(
  maze: Maze,
  route: Int32Array,
  scale: number,
  { css }: Palette,
): Shape[] {
  const broken: number[] = [];
  for (let index = 0; index < route.length && broken.length < MOST_CRACKS; index++) {
    if (maze.walls[route[index]]) broken.push(route[index]);
  }
  return broken.flatMap((cell) => {
    const at = markAt(maze, cell, scale, broken.length > 20 ? 5 : 12);
    return [
      { path: SQUARE, at, fill: css['frontier-broken'] },
      { path: CRACKS, at, stroke: css.open, width: 0.06 },
    ];
  });
}

export function endShapes(maze: Maze, scale: number, { css }: Palette): Shape[] {
  const badge = (cell: number, outline: string, symbol: string, shift = 0): Shape[] => {
    const [x, y, size] = markAt(maze, cell, scale, 16);
    const at = [x + shift * size, y + shift * size, shift ? size * 0.7 : size] as const;
    return [
      { path: outline, at, fill: css.accent, stroke: css.open, width: 0.06 },
      { path: symbol, at, fill: css['on-accent'], stroke: css['on-accent'], width: 0.05 },
    ];
  };
  const apart = maze.start === maze.goal ? 0.18 : 0;
  return [...badge(maze.goal, TILE, FLAG, apart), ...badge(maze.start, DISC, ARROW, -apart)];
}

export function mistakeShapes(maze: Maze, cell: number, scale: number, { css }: Palette): Shape[] {
  const at = markAt(maze, cell, scale, 18);
  return [
    { path: DISC, at, fill: css.text, stroke: css.open, width: 0.06 },
    { path: CROSS, at, stroke: css.open, width: 0.1 },
  ];
}
