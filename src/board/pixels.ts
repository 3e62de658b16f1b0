import { type Palette, RAMP_STEPS } from './palette.ts';
import { type Scene, statesOfPlane, type Wave } from './scene.ts';
import { type CellRange } from './viewport.ts';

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

/** The state that colours a cell, or -1: the wave with no break overpaints the ones ahead of it. */
export function stateShown(scene: Scene, wave: Wave, plane: number): (cell: number) => number {
  const first = statesOfPlane(wave, scene.planes, plane);
  const unbroken = scene.planes > 1 ? first : wave.recording.unbroken;
  const { reached } = wave;
  // Unsigned, "no state" is larger than any state.
  return (cell) => {
    if (unbroken[cell] >>> 0 < reached) return unbroken[cell];
    return first[cell] >>> 0 < reached ? first[cell] : -1;
  };
}

function colouring(scene: Scene, plane: number, palette: Palette): (cell: number) => number {
  const { walls } = scene.maze;
  const { wave, whatIf } = scene;
  const { open, wall, added, frontier, 'frontier-broken': brokenFrontier } = palette.pixel;
  const { ramp, brokenRamp } = palette;
  // On one plane nearly every wall gets tried, and tinting them all would only hide the maze.
  const breached = scene.planes > 1 ? palette.breached : wall;
  if (wave) {
    const stateOf = stateShown(scene, wave, plane);
    const { distances, trace } = wave.recording;
    const perMove = (RAMP_STEPS - 1) / Math.max(1, wave.farthest);
    return (cell) => {
      const state = stateOf(cell);
      if (state < 0) return walls[cell] ? wall : open;
      const isBroken = trace.breaks[state] > 0;
      if (state >= wave.frontier) return isBroken ? brokenFrontier : frontier;
      if (walls[cell]) return breached;
      return (isBroken ? brokenRamp : ramp)[
        Math.min(RAMP_STEPS - 1, (distances[state] * perMove) | 0)
      ];
    };
  }
  if (whatIf?.best) {
    const { cellsThrough, best } = whatIf;
    return (cell) => {
      if (!cellsThrough[cell]) return walls[cell] ? wall : open;
      if (cellsThrough[cell] === best) return brokenFrontier;
      return brokenRamp[((best / cellsThrough[cell]) * (RAMP_STEPS - 1)) | 0];
    };
  }
  const own = scene.ownWalls ?? walls;
  const colours = [open, added, wall];
  return (cell) => colours[walls[cell] + own[cell]];
}

export function fillPixels(
  scene: Scene,
  plane: number,
  patch: Patch,
  palette: Palette,
  pixels: Uint32Array,
): void {
  const { range, stride, width, height } = patch;
  const colourOf = colouring(scene, plane, palette);
  const columns = scene.maze.width;
  for (let row = 0, pixel = 0; row < height; row++) {
    const top = range.top + row * stride;
    if (stride === 1) {
      for (let cell = top * columns + range.left, end = pixel + width; pixel < end;)
        pixels[pixel++] = colourOf(cell++);
      continue;
    }
    // A fixed place in each block would see only the corridors of a maze, or only its walls.
    const y = Math.min(range.bottom - 1, top + (row % stride));
    for (let column = 0, jitter = (row >> 1) % stride; column < width; column++) {
      const x = Math.min(range.right - 1, range.left + column * stride + jitter);
      pixels[pixel++] = colourOf(y * columns + x);
      jitter = jitter + 1 === stride ? 0 : jitter + 1;
    }
  }
}

/** Draws a route that is too tangled, at this scale, to stroke as a line. */
export function plotRoute(
  route: Int32Array,
  columns: number,
  patch: Patch,
  colour: number,
  pixels: Uint32Array,
): void {
  const { range, stride, width } = patch;
  for (let index = 0; index < route.length; index += stride) {
    const x = route[index] % columns;
    const y = (route[index] - x) / columns;
    if (x < range.left || x >= range.right || y < range.top || y >= range.bottom) continue;
    pixels[(((y - range.top) / stride) | 0) * width + (((x - range.left) / stride) | 0)] = colour;
  }
}
