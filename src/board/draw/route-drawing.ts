import { kindOf } from '../../core/model/kind.ts';
import { pathOf } from '../../core/route/route.ts';
import { areLegsFilled, fillLegs, legShapes } from './leg-lines.ts';
import type { Palette } from './palette.ts';
import type { Patch } from './pixels.ts';
import { fillRoute, isFilled, separateWalls } from './route-fill.ts';
import { routeInPlane, routeShapes } from './route-line.ts';
import type { Scene } from '../scene/scene.ts';
import { type Shape, withCracks } from './shapes.ts';
import type { CellRange } from './viewport.ts';

/** A scene's route in one plane. */
export interface RouteDrawing {
  /** Whether it colours its cells, in place of a line. */
  readonly isFilled: boolean;
  readonly shapes: readonly Shape[];
  readonly paint: (patch: Patch, pixels: Uint32Array) => void;
}

/** `isTooCostly` tells a classic path whose line there is no time to draw. */
export function routeDrawingOf(
  scene: Scene,
  plane: number,
  range: CellRange,
  scale: number,
  palette: Palette,
  isTooCostly?: (path: Int32Array) => boolean,
): RouteDrawing {
  const { route, maze, puzzle } = scene;
  if (!route) return { isFilled: false, shapes: [], paint: () => undefined };
  if (!kindOf(puzzle).hasClassicTiles) {
    const fills = areLegsFilled(maze, route, scale);
    const lines = fills ? [] : legShapes(scene, route, range, scale, palette);
    return {
      isFilled: fills,
      shapes: kindOf(puzzle).allowsBreaks
        ? withCracks(lines, maze, pathOf(route), scale, palette)
        : lines,
      paint: (patch, pixels) =>
        fills ? fillLegs(scene, route, patch, palette, pixels) : undefined,
    };
  }
  const part = routeInPlane(scene, pathOf(route), plane);
  const fills = isFilled(maze, part, scale) || (isTooCostly?.(part.cells) ?? false);
  const line = fills ? [] : routeShapes(maze, part, range, scale, palette);
  return {
    isFilled: fills,
    shapes: withCracks(line, maze, part.cells, scale, palette),
    paint(patch, pixels) {
      if (fills) fillRoute(maze, part, patch, scale, palette, pixels);
      separateWalls(scene, part, scale, palette, pixels);
    },
  };
}
