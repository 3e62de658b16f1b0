import { type Maze } from '../core/model/maze.ts';
import { FITTED } from '../state/view.ts';
import { Painter } from './painter.ts';
import { pagePalette } from './palette.ts';
import { bareScene } from './scene.ts';
import { viewportOf } from './viewport.ts';

const INSETS = { left: 8, top: 8, right: 8, bottom: 8 };

/** Fits a maze into a canvas at the size that CSS gives it. */
export function drawThumbnail(canvas: HTMLCanvasElement, maze: Maze): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const [width, height, density] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  [canvas.width, canvas.height] = [width * density, height * density];
  const viewport = viewportOf({ width, height, density, insets: INSETS }, maze, 1, FITTED);
  new Painter(context).draw(bareScene(maze), viewport, pagePalette(), false);
}
