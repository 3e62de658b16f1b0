// The shapes below and above the overlays, in their order from the ground up.
import { costShapes } from './cost-marks.ts';
import { endLabels, type Ends, endShapes } from './ends.ts';
import { type Palette } from './palette.ts';
import { type RouteDrawing } from './route-drawing.ts';
import { type Scene } from '../scene/scene.ts';
import { type Shape } from './shapes.ts';
import { expansionShapes, queueShapes } from './step-marks.ts';
import { cutShapes, markerShapes, terrainShapes } from './tile-marks.ts';
import { orderShapes, towerShapes } from './tower-marks.ts';
import { type CellRange } from './viewport.ts';
import { addedDots, removedShapes, whatIfFrames } from './wall-marks.ts';

/** The ground, the walls and the route. */
export function lowerShapes(
  scene: Scene,
  route: RouteDrawing,
  range: CellRange,
  scale: number,
  palette: Palette,
): Shape[] {
  const layers = [
    terrainShapes,
    costShapes,
    ...(route.isFilled ? [] : [addedDots]),
    // What if colours each wall of a tower apart.
    ...(scene.whatIf ? [whatIfFrames] : [towerShapes]),
    orderShapes,
  ];
  return [
    ...layers.flatMap((layer) => layer(scene, range, scale, palette)),
    ...queueShapes(scene, scale, palette),
    ...route.shapes,
    // The new route often runs just where a wall was taken away, and would hide its mark.
    ...removedShapes(scene, range, scale, palette),
  ];
}

/** The markers, which nothing may hide. */
export function upperShapes(
  scene: Scene,
  route: RouteDrawing,
  ends: Ends,
  range: CellRange,
  scale: number,
  palette: Palette,
): Shape[] {
  return [
    ...(route.isFilled ? endLabels(scene.maze, ends, palette) : []),
    ...endShapes(ends, palette),
    ...markerShapes(scene, range, scale, palette),
    ...cutShapes(scene, scale, palette),
    ...expansionShapes(scene, scale, palette),
  ];
}
