import { type Gains } from '../../core/explain/tower-gains.ts';
import { SEALS } from '../../core/explain/wall-gains.ts';
import { type WhatIf } from '../../core/explain/what-if.ts';
import { OPEN_TILE } from '../../core/model/tiles.ts';
import { stretchesOf } from '../../core/route/route.ts';
import { formatNumber } from '../../core/words.ts';
import { type Palette } from './palette.ts';
import { stateShown } from './pixels.ts';
import { routeInPlane } from './route-line.ts';
import { type Scene, type Wave } from '../scene/scene.ts';
import { boxPath, DISC, DISC_RADIUS, type Lettering, type Shape, textShape } from './shapes.ts';
import { type CellRange } from './viewport.ts';
import { MARKS_FROM, stamps } from './wall-marks.ts';

const GRID_FROM = 9;
const NUMBERS_FROM = 22;
/** In a smaller cell, a distance would run into the digit of the cell's cost. */
const NUMBERS_BESIDE_COSTS_FROM = 30;
const LARGEST_NUMBER_PIXELS = 20;
/** As a share of its size. It is not measured, since an SVG may be shown in another font. */
const BOLD_DIGIT_WIDTH = 0.66;
/** At full strength, the folded corners would outshine the broken wall, whose colour they share. */
const FOLD_OPACITY = 0.6;
const MOST_COVERED_CELLS = 100_000;
const MOST_RINGS = 500;

/** The part of one plane that is in view. */
export interface PlaneView {
  readonly scene: Scene;
  readonly plane: number;
  readonly range: CellRange;
  readonly scale: number;
  readonly density: number;
  readonly palette: Palette;
}

/** What only shows when cells are large: the grid, textures and numbers. */
export function detailShapes(view: PlaneView): Shape[] {
  const { scale } = view;
  const { wave, puzzle, showDistances } = view.scene;
  const numbersFrom = puzzle.level.costs ? NUMBERS_BESIDE_COSTS_FROM : NUMBERS_FROM;
  return [
    ...(scale >= GRID_FROM ? gridLines(view) : []),
    ...(wave && scale >= MARKS_FROM ? waveTexture(view, wave) : []),
    ...(wave && showDistances && scale >= numbersFrom ? distanceShapes(view, wave) : []),
  ];
}

/** Visits the cells in view, with the centre of each. */
function eachCell(
  { range, scene }: PlaneView,
  visit: (cell: number, x: number, y: number) => void,
): void {
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++)
      visit(y * scene.maze.width + x, x + 0.5, y + 0.5);
  }
}

/** A length of so many pixels in cells, with few enough digits to repeat in a path. */
function inCells(pixels: number, scale: number): number {
  return Number((pixels / scale).toPrecision(3));
}

function gridLines({ range, scale, density, palette }: PlaneView): Shape[] {
  const { left, top, right, bottom } = range;
  // Whole device pixels keep the lines sharp. One alone would be lost in a large picture.
  const line = inCells(Math.max(1, Math.floor(density / 2)), scale * density);
  let [columns, rows] = ['', ''];
  for (let x = left + 1; x < right; x++)
    columns += boxPath({ x, y: top, width: line, height: bottom - top });
  for (let y = top + 1; y < bottom; y++)
    rows += boxPath({ x: left, y, width: right - left, height: line });
  return [columns, rows].map((path) => ({ path, fill: palette.css.grid }));
}

/** A folded corner marks the wave that has spent a break, so that hue is not the only sign. */
function waveTexture({ scene, plane, range, scale, palette }: PlaneView, wave: Wave): Shape[] {
  const stateOf = stateShown(scene, wave, plane);
  const side = inCells(Math.max(3, Math.round(scale * 0.18)), scale);
  const corners = (isFrontier: boolean): string =>
    stamps(scene.maze, range, `m1 0v${side}l-${side}-${side}z`, (cell) => {
      const state = stateOf(cell);
      if (state < 0 || wave.recording.trace.breaks[state] === 0) return false;
      if (state >= wave.frontier !== isFrontier) return false;
      return !scene.maze.walls[cell] || (isFrontier && !scene.whatIf);
    });
  return [
    { path: corners(false), fill: palette.css['frontier-broken'], opacity: FOLD_OPACITY },
    { path: corners(true), fill: palette.css.open },
  ];
}

/** The cells where a marker, or the part of a route that is in this plane, would hide a number. */
function coveredCells({ scene, plane }: PlaneView): Set<number> {
  const { puzzle, route, otherRoute, stretchesWalked } = scene;
  const stretches = route && route.cells < MOST_COVERED_CELLS ? stretchesOf(route) : [];
  const dotted = otherRoute && otherRoute.cells < MOST_COVERED_CELLS ? otherRoute.lanes : [];
  const lines = [
    ...dotted.map(({ path }) => path),
    ...stretches.slice(0, stretchesWalked).map(({ cells }) => cells),
  ];
  return new Set([
    ...puzzle.level.markers.map(({ cell }) => cell),
    ...lines.flatMap((line) => [...routeInPlane(scene, line, plane).cells]),
  ]);
}

function distanceShapes(view: PlaneView, wave: Wave): Shape[] {
  const { scene, scale, palette } = view;
  const { walls } = scene.maze;
  // The ground's texture would make a number hard to read.
  const { terrain } = scene.puzzle.level;
  const stateOf = stateShown(scene, wave, view.plane);
  const { distances, costs } = wave.recording;
  const decimals = Number(costs !== null && scene.puzzle.level.hasDiagonals);
  const pixels = Math.min(
    LARGEST_NUMBER_PIXELS,
    scale * Math.min(0.34, 1.3 / (wave.farthest.toFixed(decimals).length + decimals / 2)),
  );
  if (pixels < 7) return [];
  const covered = coveredCells(view);
  const shapes: Shape[] = [];
  eachCell(view, (cell, x, y) => {
    const state = stateOf(cell);
    const isFrontier = state >= wave.frontier;
    if (
      state < 0 ||
      covered.has(cell) ||
      (terrain && terrain[cell] !== OPEN_TILE.id && !walls[cell]) ||
      // On one plane nearly every wall gets tried, and their numbers would only hide the maze.
      (walls[cell] && ((!isFrontier && scene.planes === 1) || scene.whatIf))
    )
      return;
    const text = (costs ?? distances)[state].toFixed(decimals);
    const colour = isFrontier || walls[cell] ? palette.css.open : palette.css.text;
    shapes.push(textShape(text, [x, y], pixels / scale, colour, { weight: 500 }));
  });
  return shapes;
}

/** Bold letters of so many pixels, narrowed if they would run out of their cell. */
function boldInCell(text: string, pixels: number, scale: number): Lettering {
  const squeeze = Math.min(1, (scale - 2) / (text.length * pixels * BOLD_DIGIT_WIDTH));
  return { weight: 700, squeeze };
}

/** On each wall that helps: the cells it saves, or the length it gives where there was no route. */
export function whatIfShapes(
  view: PlaneView,
  { cellsThrough, cellsWithoutBreak, best }: WhatIf,
): Shape[] {
  const { scale } = view;
  const { css } = view.palette;
  const pixels = Math.min(LARGEST_NUMBER_PIXELS, scale * 0.4);
  const ringSize = Math.max(0.46, 4 / scale) / DISC_RADIUS;
  const ring: Shape = {
    path: DISC,
    stroke: css.text,
    width: (scale >= MARKS_FROM ? 2 : 1) / (scale * ringSize),
    ...(scale >= NUMBERS_FROM && { fill: css['frontier-broken'] }),
  };
  const shapes: Shape[] = [];
  let rings = 0;
  eachCell(view, (cell, x, y) => {
    const through = cellsThrough[cell];
    if (!through) return;
    if (through === best && rings++ < MOST_RINGS) shapes.push({ ...ring, at: [x, y, ringSize] });
    if (scale < NUMBERS_FROM) return;
    const text = cellsWithoutBreak ? `−${cellsWithoutBreak - through}` : String(through);
    const colour = through === best ? css.open : css.text;
    shapes.push(textShape(text, [x, y], pixels / scale, colour, boldInCell(text, pixels, scale)));
  });
  return shapes;
}

/** On each open cell where a wall would matter: the cells it gains, or a cross if it would seal the route. */
export function gainShapes(view: PlaneView, gains: Gains): Shape[] {
  const { scene, scale, palette } = view;
  if (scale < MARKS_FROM) return [];
  // Diagonal steps give gains with decimals, which need more room.
  const share = scene.puzzle.level.hasDiagonals ? 0.26 : 0.42;
  const pixels = Math.max(9, Math.min(LARGEST_NUMBER_PIXELS, scale * share));
  const halo = { colour: palette.css.open, width: Math.max(4, scale * 0.2) / pixels };
  const shapes: Shape[] = [];
  eachCell(view, (cell, x, y) => {
    const gain = gains[cell];
    if (!gain || scene.maze.walls[cell] || (gain !== SEALS && scale < NUMBERS_FROM)) return;
    const text = gain === SEALS ? '×' : `${gain > 0 ? '+' : '−'}${formatNumber(Math.abs(gain))}`;
    const lettering = { ...boldInCell(text, pixels, scale), halo };
    shapes.push(textShape(text, [x, y], pixels / scale, palette.css.text, lettering));
  });
  return shapes;
}
