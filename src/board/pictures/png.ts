import { type Palette } from '../palette.ts';
import { type Scene } from '../scene.ts';
import { pictureCanvas } from './raster.ts';

export async function pngOf(scene: Scene, palette: Palette): Promise<Blob> {
  const [context, draw] = pictureCanvas(scene, palette, 2048);
  draw(scene);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make the PNG.');
  return blob;
}
