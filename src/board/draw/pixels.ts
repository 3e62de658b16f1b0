import { SEALS } from '../../core/explain/wall-gains.ts';
import type { WhatIf } from '../../core/explain/what-if.ts';
import { MAX_COST } from '../../core/model/level.ts';
import { OPEN_TILE, TILES } from '../../core/model/tiles.ts';
import { type Scene, statesOfPlane, type Wave } from '../scene/scene.ts';
import { costShade, mix, type Palette, RAMP_STEPS } from './palette.ts';
import { terrainLook } from './tile-looks.ts';
import type { CellRange } from './viewport.ts';
import { MARKS_FROM } from './wall-marks.ts';

/** One pixel for each `stride` × `stride` block of a range of cells. */
export interface Patch {
  readonly range: CellRange;
  readonly stride: number;
  readonly width: number;
  readonly height: number;
}

export function patchOf(range: CellRange, stride: number): Patch {
  const width = Math.ceil((range.right - range.left) / stride);
  return { range, stride, width, height: Math.ceil((range.bottom - range.top) / stride) };
}

/**
 * The state that colours a cell, or -1. It is the first to arrive, except that a later one without
 * a break shows while it is on the frontier, so that its wave can be seen to move.
 */
export function stateShown(scene: Scene, wave: Wave, plane: number): (cell: number) => number {
  const first = statesOfPlane(wave, scene.planes, plane);
  const unbroken = scene.planes > 1 ? first : wave.recording.unbroken;
  const { reached, frontier } = wave;
  return (cell) => {
    if (unbroken[cell] >= frontier && unbroken[cell] < reached) return unbroken[cell];
    return first[cell] < reached ? first[cell] : -1;
  };
}

/** Colours the cells at `first + columns[…]`, into `pixels` from `at` on. */
type RowPainter = (first: number, columns: Int32Array, pixels: Uint32Array, at: number) => void;

/** States that are close in order share a shade, so that the table stays in the processor's cache. */
const SHADE_BITS = 13;
const GROUND_UNDER_WAVE = 0.6;

/** Follows the rule of `stateShown`, without a call for each cell. */
function wavePainter(scene: Scene, wave: Wave, plane: number, palette: Palette): RowPainter {
  const { walls } = scene.maze;
  const { reached, frontier, recording } = wave;
  const { ramp, brokenRamp } = palette;
  const { open, added, wall, frontier: front, 'frontier-broken': brokenFront } = palette.pixel;
  const own = scene.ownWalls ?? walls;
  const bare = Uint32Array.of(open, added, wall);
  const arrivals = statesOfPlane(wave, scene.planes, plane);
  const unbroken = scene.planes > 1 ? statesOfPlane(wave, scene.planes, 0) : recording.unbroken;
  const unbrokenReached = plane === 0 ? reached : 0;

  const shift = Math.max(0, 32 - Math.clz32(reached - wave.first) - SHADE_BITS);
  const shades = new Uint8Array(((reached - wave.first) >> shift) + 1);
  const perMove = (RAMP_STEPS - 1) / Math.max(1, wave.farthest);
  for (let entry = 0; entry < shades.length; entry++) {
    const distance = recording.distances[Math.min(reached - 1, wave.first + (entry << shift))];
    shades[entry] = Math.min(RAMP_STEPS - 1, distance * perMove);
  }
  const base = wave.first;

  return (first, columns, pixels, at) => {
    for (let column = 0; column < columns.length; column++) {
      const cell = first + columns[column];
      const state = arrivals[cell];
      if (state < 0 || state >= reached) {
        pixels[at + column] = bare[walls[cell] + own[cell]];
        continue;
      }
      const unbrokenState = unbroken[cell];
      if (unbrokenState >= frontier && unbrokenState < unbrokenReached) pixels[at + column] = front;
      else if (state >= frontier) pixels[at + column] = brokenFront;
      else if (walls[cell]) pixels[at + column] = bare[1 + own[cell]];
      else {
        const shade = shades[(state - base) >> shift];
        pixels[at + column] = state === unbrokenState ? ramp[shade] : brokenRamp[shade];
      }
    }
  };
}

/** Colours the walls by what breaking them saves, over whatever `paintBelow` gives the open cells. */
function whatIfPainter(
  { maze: { walls }, wave }: Scene,
  { cellsThrough, best }: WhatIf,
  scale: number,
  palette: Palette,
  paintBelow: RowPainter,
): RowPainter {
  const { wall, 'frontier-broken': highlight } = palette.pixel;
  // With no room for a frame, a wall in the wave's own colours would be lost in it.
  const ramp =
    wave && scale < MARKS_FROM
      ? palette.brokenRamp.map((_, step) => mix(wall, highlight, 0.4 + (0.5 * step) / RAMP_STEPS))
      : palette.brokenRamp;
  return (first, columns, pixels, at) => {
    paintBelow(first, columns, pixels, at);
    for (let column = 0; column < columns.length; column++) {
      const cell = first + columns[column];
      if (!walls[cell]) continue;
      const through = cellsThrough[cell];
      if (!through || !best) pixels[at + column] = wall;
      else if (through === best) pixels[at + column] = highlight;
      else pixels[at + column] = ramp[((best / through) * (RAMP_STEPS - 1)) | 0];
    }
  };
}

function wallPainter(
  { maze: { walls }, ownWalls, gains }: Scene,
  { pixel, ramp, brokenRamp }: Palette,
): RowPainter {
  const own = ownWalls ?? walls;
  const colours = Uint32Array.of(pixel.open, pixel.added, pixel.wall);
  return (first, columns, pixels, at) => {
    for (let column = 0; column < columns.length; column++) {
      const cell = first + columns[column];
      const gain = gains && !walls[cell] ? gains[cell] : 0;
      if (gain === 0) pixels[at + column] = colours[walls[cell] + own[cell]];
      else if (gain === SEALS) pixels[at + column] = brokenRamp[RAMP_STEPS - 1];
      else if (gain < 0) pixels[at + column] = brokenRamp[0];
      else
        pixels[at + column] =
          ramp[Math.min(RAMP_STEPS - 1, 14 * Math.log2(Math.max(1, gain)) + 16) | 0];
    }
  };
}

/** Colours the ground wherever `paintBelow` has nothing else to say. */
function terrainPainter(
  terrain: Uint8Array,
  { pixel }: Palette,
  paintBelow: RowPainter,
): RowPainter {
  const grounds = Uint32Array.from(TILES, (tile) => pixel[terrainLook(tile)?.ground ?? 'open']);
  return (first, columns, pixels, at) => {
    paintBelow(first, columns, pixels, at);
    for (let column = 0; column < columns.length; column++) {
      const [tile, below] = [terrain[first + columns[column]], pixels[at + column]];
      if (tile !== OPEN_TILE.id && (below === pixel.open || below === pixel.wall))
        pixels[at + column] = grounds[tile];
    }
  };
}

/** Shades costly ground. A colour that `paintBelow` gave it is mixed in, so that the costs show through a wave. */
function costPainter(
  costs: Uint8Array,
  walls: Uint8Array,
  { pixel }: Palette,
  paintBelow: RowPainter,
): RowPainter {
  const grounds = new Uint32Array(MAX_COST + 1).map((_, cost) =>
    mix(pixel.open, pixel.costly, costShade(cost)),
  );
  const { open, frontier, 'frontier-broken': brokenFrontier } = pixel;
  return (first, columns, pixels, at) => {
    paintBelow(first, columns, pixels, at);
    for (let column = 0; column < columns.length; column++) {
      const cell = first + columns[column];
      const below = pixels[at + column];
      if (costs[cell] === 1 || walls[cell] || below === frontier || below === brokenFrontier)
        continue;
      const ground = grounds[costs[cell]];
      pixels[at + column] = below === open ? ground : mix(below, ground, GROUND_UNDER_WAVE);
    }
  };
}

function painterFor(scene: Scene, plane: number, scale: number, palette: Palette): RowPainter {
  const { wave, whatIf } = scene;
  const paint = wave ? wavePainter(scene, wave, plane, palette) : wallPainter(scene, palette);
  const overlaid = whatIf ? whatIfPainter(scene, whatIf, scale, palette, paint) : paint;
  const { terrain, costs } = scene.puzzle.level;
  const grounded = terrain ? terrainPainter(terrain, palette, overlaid) : overlaid;
  return costs ? costPainter(costs, scene.maze.walls, palette, grounded) : grounded;
}

export function fillPixels(
  scene: Scene,
  plane: number,
  patch: Patch,
  scale: number,
  palette: Palette,
  pixels: Uint32Array,
): void {
  const { range, stride, width, height } = patch;
  const paintRow = painterFor(scene, plane, scale, palette);
  // A fixed place in each block would see only the corridors of a maze, or only its walls.
  const patterns = Array.from({ length: Math.min(stride, height) }, (_, phase) =>
    new Int32Array(width).map((__, column) =>
      Math.min(range.right - 1, range.left + column * stride + ((column + phase) % stride)),
    ),
  );
  for (let row = 0; row < height; row++) {
    const y = Math.min(range.bottom - 1, range.top + row * stride + (row % stride));
    paintRow(y * scene.maze.width, patterns[(row >> 1) % stride], pixels, row * width);
  }
}
