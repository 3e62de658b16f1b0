import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { type Size } from '../../../core/model/geometry.ts';
import { type Palette } from '../palette.ts';
import { type Scene } from '../../scene/scene.ts';
import { pictureCanvas } from './raster.ts';

const MOST_FRAMES = 60;
const RUNNING_MS = 4000;
const LONGEST_FRAME_MS = 250;
const LAST_FRAME_MS = 2500;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP_FRAME = 1;

/** The timeline from step 0 to `lastStep`, then its end, which is held for a while. */
export async function gifOf(
  sceneAt: (position: number) => Scene,
  lastStep: number,
  palette: Palette,
  onProgress: (share: number) => void,
  size: Size,
): Promise<Blob> {
  const frames = Math.min(MOST_FRAMES, lastStep);
  const positions = Array.from({ length: frames }, (_, frame) =>
    Math.round((frame * lastStep) / frames),
  );
  // Taken at once, so that an edit during the export cannot get into it.
  const scenes = [...positions, Infinity].map((position) => sceneAt(position));
  const [context, draw] = pictureCanvas(scenes[frames], palette, size);
  const { width, height } = context.canvas;
  const gif = GIFEncoder();
  let previous: Uint32Array | null = null;
  for (const [frame, scene] of scenes.entries()) {
    draw(scene);
    const { data } = context.getImageData(0, 0, width, height);
    const colours = quantize(data, 255);
    const indices = applyPalette(data, colours);
    // Most of a frame is as it was. Left transparent, that part takes almost no room.
    const transparentIndex = colours.length;
    const pixels = new Uint32Array(data.buffer);
    for (let at = 0; previous && at < pixels.length; at++)
      if (pixels[at] === previous[at]) indices[at] = transparentIndex;
    previous = pixels;
    const delay =
      frame === frames ? LAST_FRAME_MS : Math.min(LONGEST_FRAME_MS, RUNNING_MS / frames);
    gif.writeFrame(indices, width, height, {
      palette: [...colours, [0, 0, 0]],
      delay,
      transparent: true,
      transparentIndex,
      dispose: KEEP_FRAME,
    });
    onProgress(frame / scenes.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
