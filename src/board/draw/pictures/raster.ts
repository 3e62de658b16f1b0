import { type Size } from '../../../core/model/geometry.ts';
import { type Scene } from '../../scene/scene.ts';
import { Painter } from '../painter.ts';
import { type Palette } from '../palette.ts';
import { layoutOf, withoutPointer } from './layout.ts';

/** A canvas that fits in `size`, and the way to draw scenes like `first` on it. */
export function pictureCanvas(
  first: Scene,
  palette: Palette,
  size: Size,
): [CanvasRenderingContext2D, (scene: Scene) => void] {
  const { width, height, viewport } = layoutOf(first, size);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw the picture.');
  const painter = new Painter(context);
  return [context, (scene) => painter.draw(withoutPointer(scene), viewport, palette, false)];
}
