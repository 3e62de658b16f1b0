import { type ReactNode } from 'react';
import { paintScene } from '../../board/draw/paint-scene.ts';
import { pagePalette } from '../../board/draw/palette.ts';
import { SvgRenderer } from '../../board/draw/pictures/svg-renderer.ts';
import { boxPath } from '../../board/draw/shapes.ts';
import type { Scene } from '../../board/scene/scene.ts';
import { paperViewport } from './paper.ts';

/** In vectors, since thirty canvases that were sharp on paper would take half a gigabyte. */
export function PrintedBoard({ scene, label }: { scene: Scene; label: string }): ReactNode {
  const viewport = paperViewport(scene.maze);
  const { surface, origins, extent } = viewport;
  const [width, height] = [surface.width * surface.density, surface.height * surface.density];
  const draw = (holder: SVGSVGElement | null): void => {
    if (!holder) return;
    const palette = pagePalette(holder);
    const renderer = new SvgRenderer();
    paintScene(renderer, scene, viewport, palette, true);
    // On paper there is no backdrop to show where the board ends.
    const [x, y] = origins[0];
    const outline = { path: boxPath({ x, y, ...extent }), stroke: palette.css.wall, width: 1.5 };
    renderer.drawShapes([outline], [0, 0, surface.density]);
    holder.innerHTML = renderer.document({ width, height }, label);
  };
  return <svg ref={draw} role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`} />;
}
