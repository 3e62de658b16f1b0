import { pngWithLink } from '../../../core/formats/png/chunks.ts';
import { type Size } from '../../../core/model/geometry.ts';
import { type Palette } from '../palette.ts';
import { type Scene } from '../../scene/scene.ts';
import { pictureCanvas } from './raster.ts';

export async function pngOf(
  scene: Scene,
  palette: Palette,
  link: string,
  size: Size,
): Promise<Blob> {
  const [context, draw] = pictureCanvas(scene, palette, size);
  draw(scene);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the PNG.');
  return new Blob([pngWithLink(new Uint8Array(await blob.arrayBuffer()), link)], {
    type: blob.type,
  });
}
