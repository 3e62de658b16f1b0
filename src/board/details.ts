import { type Gains } from '../core/explain/tower-gains.ts';
import { SEALS } from '../core/explain/wall-gains.ts';
import { type WhatIf } from '../core/explain/what-if.ts';
import { OPEN_TILE } from '../core/model/tiles.ts';
import { stretchesOf } from '../core/route/stretches.ts';
import { formatNumber } from '../core/words.ts';
import { type Palette } from './palette.ts';
import { stateShown } from './pixels.ts';
import { type Scene, type Wave } from './scene.ts';
import { type CellRange } from './viewport.ts';
import { MARKS_FROM } from './wall-marks.ts';

export const GRID_FROM = 9;
const NUMBERS_FROM = 22;
/** In a smaller cell, a distance would run into the digit of the cell's cost. */
const NUMBERS_BESIDE_COSTS_FROM = 30;
const MOST_COVERED_CELLS = 100_000;

export type Context = CanvasRenderingContext2D;

/** One plane on a canvas whose origin is at that plane's corner. */
export interface PlaneView {
  readonly context: Context;
  readonly scene: Scene;
  readonly plane: number;
  readonly range: CellRange;
  readonly scale: number;
  readonly density: number;
  readonly palette: Palette;
}

export function font(pixels: number, weight = 500): string {
  return `${weight} ${pixels}px system-ui, sans-serif`;
}

/** What only shows when cells are large: the grid, textures and numbers. */
export function drawDetails(view: PlaneView): void {
  const { scene, scale } = view;
  if (scale >= GRID_FROM) drawGrid(view);
  if (scene.wave && scale >= MARKS_FROM) drawWaveTexture(view, scene.wave);
  const numbersFrom = scene.puzzle.level.costs ? NUMBERS_BESIDE_COSTS_FROM : NUMBERS_FROM;
  if (scene.wave && scene.showDistances && scale >= numbersFrom) drawDistances(view, scene.wave);
}

/** Visits the cells in view, with the position of each one's top left corner. */
function eachCell(
  { range, scale, scene }: PlaneView,
  visit: (cell: number, x: number, y: number) => void,
): void {
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++)
      visit(y * scene.maze.width + x, x * scale, y * scale);
  }
}

function drawGrid({ context, range, scale, density, palette }: PlaneView): void {
  const [left, top] = [range.left * scale, range.top * scale];
  const [width, height] = [range.right * scale - left, range.bottom * scale - top];
  context.fillStyle = palette.css.grid;
  for (let x = range.left + 1; x < range.right; x++)
    context.fillRect(x * scale, top, 1 / density, height);
  for (let y = range.top + 1; y < range.bottom; y++)
    context.fillRect(left, y * scale, width, 1 / density);
}

/** A folded corner marks the wave that has spent a break, so that hue is not the only sign. */
function drawWaveTexture(view: PlaneView, wave: Wave): void {
  const { context, scene, scale, palette } = view;
  const stateOf = stateShown(scene, wave, view.plane);
  const side = Math.max(3, Math.round(scale * 0.18));
  eachCell(view, (cell, x, y) => {
    const state = stateOf(cell);
    const isFrontier = state >= wave.frontier;
    if (state < 0 || wave.recording.trace.breaks[state] === 0) return;
    if (scene.maze.walls[cell] && (!isFrontier || scene.whatIf)) return;
    context.fillStyle = isFrontier ? palette.css.open : palette.css['frontier-broken'];
    context.beginPath();
    context.moveTo(x + scale - side, y);
    context.lineTo(x + scale, y);
    context.lineTo(x + scale, y + side);
    context.fill();
  });
}

/** The cells where a marker or the route would hide a number. */
function coveredCells({
  puzzle: { level },
  route,
  otherRoute,
  stretchesWalked,
}: Scene): Set<number> {
  const stretches = route && route.cells < MOST_COVERED_CELLS ? stretchesOf(level, route) : [];
  const dotted = otherRoute && otherRoute.cells < MOST_COVERED_CELLS ? otherRoute.lanes : [];
  return new Set([
    ...dotted.flatMap(({ path }) => [...path]),
    ...level.markers.map(({ cell }) => cell),
    ...stretches.slice(0, stretchesWalked).flatMap(({ cells }) => [...cells]),
  ]);
}

function drawDistances(view: PlaneView, wave: Wave): void {
  const { context, scene, scale, palette } = view;
  const { walls } = scene.maze;
  // The ground's texture would make a number hard to read.
  const { terrain } = scene.puzzle.level;
  const stateOf = stateShown(scene, wave, view.plane);
  const { distances, costs } = wave.recording;
  const decimals = Number(costs !== null && scene.puzzle.level.hasDiagonals);
  const size = Math.min(
    20,
    scale * Math.min(0.34, 1.3 / (wave.farthest.toFixed(decimals).length + decimals / 2)),
  );
  if (size < 7) return;
  const covered = coveredCells(scene);
  context.font = font(size);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  eachCell(view, (cell, x, y) => {
    const state = stateOf(cell);
    const isFrontier = state >= wave.frontier;
    if (
      state < 0 ||
      covered.has(cell) ||
      (terrain && terrain[cell] !== OPEN_TILE.id && !walls[cell]) ||
      (walls[cell] && (!isFrontier || scene.whatIf))
    )
      return;
    context.fillStyle = isFrontier ? palette.css.open : palette.css.text;
    context.fillText(
      (costs ?? distances)[state].toFixed(decimals),
      x + scale / 2,
      y + scale / 2 + 1,
    );
  });
}

/** On each wall that helps: the cells it saves, or the length it gives where there was no route. */
export function drawWhatIf(
  view: PlaneView,
  { cellsThrough, cellsWithoutBreak, best }: WhatIf,
): void {
  const { context, scale, palette } = view;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = scale >= MARKS_FROM ? 2 : 1;
  context.strokeStyle = palette.css.text;
  context.font = font(Math.min(20, scale * 0.4), 700);
  const ring = Math.max(scale * 0.46, 4);
  let rings = 0;
  eachCell(view, (cell, x, y) => {
    const through = cellsThrough[cell];
    if (!through) return;
    const label = cellsWithoutBreak ? `−${cellsWithoutBreak - through}` : String(through);
    if (through === best && rings++ < 500) {
      context.beginPath();
      context.arc(x + scale / 2, y + scale / 2, ring, 0, 2 * Math.PI);
      context.fillStyle = palette.css['frontier-broken'];
      if (scale >= NUMBERS_FROM) context.fill();
      context.stroke();
    }
    context.fillStyle = through === best ? palette.css.open : palette.css.text;
    if (scale >= NUMBERS_FROM) context.fillText(label, x + scale / 2, y + scale / 2 + 1, scale - 2);
  });
}

/** On each open cell where a wall would matter: the cells it gains, or a cross if it would seal the route. */
export function drawGains(view: PlaneView, gains: Gains): void {
  const { context, scene, scale, palette } = view;
  if (scale < MARKS_FROM) return;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  // Diagonal steps give gains with decimals, which need more room.
  const share = scene.puzzle.level.hasDiagonals ? 0.26 : 0.42;
  context.font = font(Math.max(9, Math.min(20, scale * share)), 700);
  context.fillStyle = palette.css.text;
  context.strokeStyle = palette.css.open;
  context.lineWidth = Math.max(4, scale * 0.2);
  context.lineJoin = 'round';
  eachCell(view, (cell, x, y) => {
    if (!gains[cell] || scene.maze.walls[cell] || (gains[cell] !== SEALS && scale < NUMBERS_FROM))
      return;
    const label = [
      gains[cell] === SEALS
        ? '×'
        : `${gains[cell] > 0 ? '+' : '−'}${formatNumber(Math.abs(gains[cell]))}`,
      x + scale / 2,
      y + scale / 2 + 1,
      scale - 2,
    ] as const;
    context.strokeText(...label);
    context.fillText(...label);
  });
}
