// The shapes below and above the overlays, in their order from the ground up.
import { costShapes } from './cost-marks.ts';
import { type PlaneView } from './details.ts';
import { endLabels, type Ends, endShapes } from './ends.ts';
import { type RouteDrawing } from './route-drawing.ts';
import { type Shape } from './shapes.ts';
import { expansionShapes, queueShapes } from './step-marks.ts';
import { cutShapes, markerShapes, terrainShapes } from './tile-marks.ts';
import { orderShapes, towerShapes } from './tower-marks.ts';
import { addedDots, removedShapes, whatIfFrames } from './wall-marks.ts';

/** The ground, the walls and the route. */
export function lowerShapes(
  { scene, plane, range, scale, palette }: PlaneView,
  route: RouteDrawing,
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
    ...queueShapes(scene, plane, scale, palette),
    ...route.shapes,
    // The new route often runs just where a wall was taken away, and would hide its mark.
    ...removedShapes(scene, range, scale, palette),
  ];
}

/** The markers, which nothing may hide. */
export function upperShapes(
  { scene, plane, range, scale, palette }: PlaneView,
  route: RouteDrawing,
  ends: Ends,
): Shape[] {
  return [
    ...(route.isFilled ? endLabels(scene.maze, ends, palette) : []),
    ...endShapes(ends, palette),
    ...markerShapes(scene, range, scale, palette),
    ...cutShapes(scene, scale, palette),
    ...expansionShapes(scene, plane, scale, palette),
  ];
}
