import { clamp } from '../core/arrays.ts';
import { type Size } from '../core/model/geometry.ts';
import { type Camera } from './view.ts';

/** Cells across the view at the closest zoom. */
const FEWEST_CELLS_IN_VIEW = 4;

/** Zooms about the centre, between fitting the board and showing a few cells. */
export function zoomed(camera: Camera, factor: number, size: Size, planes = 1): Camera {
  const closest = Math.max(2, (Math.max(size.width, size.height) * planes) / FEWEST_CELLS_IN_VIEW);
  return { ...camera, zoom: clamp(camera.zoom * factor, 1, closest) };
}
