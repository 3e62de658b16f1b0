// Tells the colours of marks from those of the walls and the paper, whatever these are.
import { brightnessOf, type Picture, WHITE } from './picture.ts';

export const HUES = ['red', 'orange', 'green', 'blue', 'purple'] as const;
export type Hue = (typeof HUES)[number];
export const NO_HUE = -1;
/** The angle on the colour wheel at which each hue ends. Red takes what is left. */
const HUE_ENDS = [20, 70, 170, 260, 330];

/** Two tones that are closer in brightness are shades of one surface. */
export const LEAST_CONTRAST = 60;
/** How far a mark is, in RGB, from every blend of wall and paper. JPEG's fringes stay below it. */
const LEAST_TINT = 60;
/** Pixels enough to find the main colours by. */
const MOST_SAMPLES = 100_000;

type Channels = [red: number, green: number, blue: number];

interface Patch {
  /** Of each channel, over the patch's pixels. */
  readonly sums: Channels;
  count: number;
  left: number;
  right: number;
  readonly top: number;
  bottom: number;
}

function channelsOf(colour: number): Channels {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function isPlainGreenOrRed(colour: number): boolean {
  const [red, green, blue] = channelsOf(colour);
  if (green > 100 && green > 2 * Math.max(red, blue)) return true;
  return red > 150 && red > 2 * Math.max(green, blue);
}

function meanOf({ sums: [red, green, blue], count }: Patch): number {
  return ((red / count) << 16) | ((green / count) << 8) | (blue / count);
}

/** How much there is of each colour, and how far it reaches. Like colours count as one. */
function patchesOf({ width, pixels }: Picture): Patch[] {
  const patches = new Map<number, Patch>();
  const stride = Math.ceil(pixels.length / MOST_SAMPLES);
  // The step varies, so that it cannot fall in with the grid and miss every wall.
  for (let at = 0, turn = 0; at < pixels.length; at += 1 + (turn++ % (2 * stride - 1))) {
    const [x, y, key] = [at % width, Math.floor(at / width), pixels[at] & 0xe0e0e0];
    let patch = patches.get(key);
    if (!patch) {
      patch = { sums: [0, 0, 0], count: 0, left: x, right: x, top: y, bottom: y };
      patches.set(key, patch);
    }
    patch.count++;
    patch.sums[0] += pixels[at] >> 16;
    patch.sums[1] += (pixels[at] >> 8) & 255;
    patch.sums[2] += pixels[at] & 255;
    patch.left = Math.min(patch.left, x);
    patch.right = Math.max(patch.right, x);
    patch.bottom = y;
  }
  return [...patches.values()];
}

/** The darker and the lighter main colour. A mark may have more pixels than thin walls, but not their reach. */
export function mainColoursOf(picture: Picture): [dark: number, light: number] {
  const reach = ({ left, right, top, bottom }: Patch): number =>
    (right - left + 1) * (bottom - top + 1);
  const patches = patchesOf(picture);
  const ranked = patches
    .filter(
      (patch) =>
        patches.length <= 2 || !isPlainGreenOrRed(meanOf(patch)) || patch.count < reach(patch),
    )
    .toSorted((a, b) => b.count * reach(b) - a.count * reach(a))
    .map(meanOf);
  const [first] = ranked;
  const contrast = (colour: number): number => brightnessOf(colour) - brightnessOf(first);
  const second = ranked.find((colour) => Math.abs(contrast(colour)) >= LEAST_CONTRAST);
  if (second === undefined) return [0, WHITE];
  return contrast(second) > 0 ? [first, second] : [second, first];
}

function hueOf(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((angle * 180) / Math.PI + 360) % 360;
  return Math.max(
    0,
    HUE_ENDS.findIndex((end) => degrees < end),
  );
}

/** Gives a colour's place in HUES, or NO_HUE for a grey or a blend of the two main colours. */
export function hueFinder(dark: number, light: number): (colour: number) => number {
  const [darkRed, darkGreen, darkBlue] = channelsOf(dark);
  const span = channelsOf(light).map((value, channel) => value - channelsOf(dark)[channel]);
  const [alongRed, alongGreen, alongBlue] = span.map((value) => value / Math.hypot(...span));
  return (colour) => {
    const red = colour >> 16;
    const green = (colour >> 8) & 255;
    const blue = colour & 255;
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_TINT / 2) return NO_HUE;
    // Smoothing only makes colours on the line from one main colour to the other.
    const along =
      (red - darkRed) * alongRed + (green - darkGreen) * alongGreen + (blue - darkBlue) * alongBlue;
    const offSquared =
      (red - darkRed) ** 2 + (green - darkGreen) ** 2 + (blue - darkBlue) ** 2 - along ** 2;
    if (offSquared < (LEAST_TINT / 2) ** 2) return NO_HUE;
    return offSquared > LEAST_TINT ** 2 || isPlainGreenOrRed(colour) ? hueOf(colour) : NO_HUE;
  };
}
