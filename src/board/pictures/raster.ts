import { FITTED } from '../../state/view.ts';
import { Painter } from '../painter.ts';
import { type Palette } from '../palette.ts';
import { type Scene } from '../scene.ts';
import { PLANE_GAP, viewportOf } from '../viewport.ts';

const LARGEST_CELL = 48;
const MARGIN = 12;

/** A canvas that shows whole scenes like `first`, its longer side about `pixels`. */
export function pictureCanvas(
  first: Scene,
  palette: Palette,
  pixels: number,
): [CanvasRenderingContext2D, (scene: Scene) => void] {
  const { maze, planes } = first;
  const columns = planes <= 3 ? planes : Math.ceil(planes / 2);
  const rows = Math.ceil(planes / columns);
  const exact = Math.min(LARGEST_CELL, pixels / Math.max(columns * maze.width, rows * maze.height));
  const scale = exact >= 1 ? Math.floor(exact) : exact;
  const insets = {
    left: MARGIN,
    right: MARGIN,
    bottom: MARGIN,
    top: planes > 1 ? PLANE_GAP : MARGIN,
  };
  const span = (count: number, cells: number): number =>
    Math.ceil(count * (cells * scale + PLANE_GAP) - PLANE_GAP);

  const canvas = document.createElement('canvas');
  canvas.width = span(columns, maze.width) + insets.left + insets.right;
  canvas.height = span(rows, maze.height) + insets.top + insets.bottom;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw the picture.');
  const painter = new Painter(context);
  const viewport = viewportOf(
    { width: canvas.width, height: canvas.height, density: 1, insets },
    maze,
    planes,
    FITTED,
  );
  return [
    context,
    (scene) => painter.draw({ ...scene, pointed: null, boxes: [] }, viewport, palette, false),
  ];
}
