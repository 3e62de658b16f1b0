import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { type Palette } from '../palette.ts';
import { type Scene } from '../scene.ts';
import { pictureCanvas } from './raster.ts';

const MOST_FRAMES = 60;
const RUNNING_MS = 4000;
const LONGEST_FRAME_MS = 250;
const LAST_FRAME_MS = 2500;

/** The timeline from step 0 to `lastStep`, then its end, which is held for a while. */
export async function gifOf(
  sceneAt: (position: number) => Scene,
  lastStep: number,
  palette: Palette,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const frames = Math.min(MOST_FRAMES, lastStep);
  const positions = Array.from({ length: frames }, (_, frame) =>
    Math.round((frame * lastStep) / frames),
  );
  // Taken at once, so that an edit during the export cannot get into it.
  const scenes = [...positions, Infinity].map((position) => sceneAt(position));
  const [context, draw] = pictureCanvas(scenes[frames], palette, 640);
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  for (const [frame, scene] of scenes.entries()) {
    draw(scene);
    const { data } = context.getImageData(0, 0, width, height);
    const colours = quantize(data, 256);
    const delay =
      frame === frames ? LAST_FRAME_MS : Math.min(LONGEST_FRAME_MS, RUNNING_MS / frames);
    gif.writeFrame(applyPalette(data, colours), width, height, { palette: colours, delay });
    onProgress(frame / scenes.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
