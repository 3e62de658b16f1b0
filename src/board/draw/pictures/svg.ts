import { type Size } from '../../../core/model/geometry.ts';
import { type Scene } from '../../scene/scene.ts';
import { paintScene } from '../paint-scene.ts';
import { type Palette } from '../palette.ts';
import { layoutOf, withoutPointer } from './layout.ts';
import { SvgRenderer } from './svg-renderer.ts';

/** The same picture as the PNG of that size, in vectors. */
export function svgOf(scene: Scene, palette: Palette, size: Size): string {
  const layout = layoutOf(scene, size);
  const renderer = new SvgRenderer();
  paintScene(renderer, withoutPointer(scene), layout.viewport, palette, false);
  return renderer.document(layout, `A ${scene.maze.width} by ${scene.maze.height} maze`);
}
