import { FITTED } from '../../state/view.ts';
import { MOST_OVERHANG } from '../ends.ts';
import { Painter } from '../painter.ts';
import { type Palette } from '../palette.ts';
import { type Scene } from '../scene.ts';
import { PLANE_GAP, viewportOf } from '../viewport.ts';
import { pictureDensity } from './density.ts';

const LARGEST_CELL = 48;

/** A canvas that shows whole scenes like `first`, its longer side about `pixels`. */
export function pictureCanvas(
  first: Scene,
  palette: Palette,
  pixels: number,
): [CanvasRenderingContext2D, (scene: Scene) => void] {
  const { maze, planes } = first;
  const columns = planes <= 3 ? planes : Math.ceil(planes / 2);
  const rows = Math.ceil(planes / columns);
  const cells = Math.max(columns * maze.width, rows * maze.height);
  const exact = Math.min(LARGEST_CELL, pixels / cells);
  const cellPixels = exact >= 1 ? Math.floor(exact) : exact;
  const density = pictureDensity(cellPixels, cells);
  const insets = {
    left: MOST_OVERHANG,
    right: MOST_OVERHANG,
    bottom: MOST_OVERHANG,
    top: planes > 1 ? PLANE_GAP : MOST_OVERHANG,
  };
  // The spare pixel keeps a rounding error from making every cell a pixel smaller.
  const span = (count: number, side: number, margins: number): number =>
    Math.floor(count * side * cellPixels + ((count - 1) * PLANE_GAP + margins) * density) + 1;

  const canvas = document.createElement('canvas');
  canvas.width = span(columns, maze.width, insets.left + insets.right);
  canvas.height = span(rows, maze.height, insets.top + insets.bottom);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw the picture.');
  const painter = new Painter(context);
  const viewport = viewportOf(
    { width: canvas.width / density, height: canvas.height / density, density, insets },
    maze,
    planes,
    FITTED,
  );
  return [
    context,
    (scene) => painter.draw({ ...scene, pointed: null, boxes: [] }, viewport, palette, false),
  ];
}
