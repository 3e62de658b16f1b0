import { type Camera, FITTED } from '../../state/display.ts';
import { Painter } from './painter.ts';
import { pagePalette } from './palette.ts';
import { type Scene } from '../scene/scene.ts';
import { type Viewport, viewportOf } from './viewport.ts';

const INSETS = { left: 8, top: 8, right: 8, bottom: 8 };

/** Fits a scene into a canvas at the size that CSS gives it, and says where its cells fell. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  scene: Scene,
  camera: Camera = FITTED,
): Viewport | undefined {
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  const [width, height, density] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  [canvas.width, canvas.height] = [width * density, height * density];
  const viewport = viewportOf({ width, height, density, insets: INSETS }, scene.maze, 1, camera);
  new Painter(context).draw(scene, viewport, pagePalette(), false);
  return viewport;
}
