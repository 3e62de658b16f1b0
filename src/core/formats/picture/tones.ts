// Sorts a picture's pixels into walls, open ground and coloured ones.
import { type Size } from '../../model/geometry.ts';
import { OPEN, WALL } from '../reading.ts';
import { hueFinder, LEAST_CONTRAST, mainColoursOf, NO_HUE } from './colours.ts';
import { brightnessOf, type Picture } from './picture.ts';

/** The kind of a coloured pixel is this plus its place in HUES. */
export const TINTED = 2;
/** Plainly dark and plainly light, in any picture. */
export const [DARK_BELOW, LIGHT_ABOVE] = [80, 176];
const MID_GREY = 128;
/**
 * A tone this near the threshold, as a share of the contrast, could be either. It is the same
 * share that DARK_BELOW and LIGHT_ABOVE leave between black and white.
 */
const DOUBTFUL_SHARE = 0.19;

export interface Tones extends Size {
  /** OPEN, WALL, or from TINTED up, for each pixel. */
  readonly kinds: Uint8Array;
  /** 1 for each pixel that is neither dark nor light. */
  readonly doubts: Uint8Array;
  /** No pixel is in doubt, so the picture was not smoothed. */
  readonly isCrisp: boolean;
  /** The least brightness that counts as light. */
  readonly threshold: number;
  readonly wallColour: number;
}

/** Otsu's method: the split of a histogram that sets its two sides furthest apart, as their means. */
function meansOfSplit(histogram: Int32Array): [dark: number, light: number] {
  const total = histogram.reduce((sum, pixels) => sum + pixels, 0);
  const totalLight = histogram.reduce((sum, pixels, level) => sum + pixels * level, 0);
  let means: [number, number] = [0, 0];
  for (let level = 0, below = 0, lightBelow = 0, best = 0; level < 255; level++) {
    below += histogram[level];
    lightBelow += histogram[level] * level;
    const [dark, light] = [lightBelow / below, (totalLight - lightBelow) / (total - below)];
    const spread = below * (total - below) * (light - dark) ** 2;
    if (spread > best) [best, means] = [spread, [dark, light]];
  }
  return means;
}

/** The threshold, and how far to either side of it a brightness is in doubt. */
function thresholdOf(histogram: Int32Array): [threshold: number, doubt: number] {
  const has = (from: number, to: number): boolean => histogram.subarray(from, to).some(Boolean);
  const [dark, light] = meansOfSplit(histogram);
  const isPlain =
    has(0, DARK_BELOW) && has(LIGHT_ABOVE + 1, 256) && !has(DARK_BELOW, LIGHT_ABOVE + 1);
  if (isPlain || light - dark < LEAST_CONTRAST) return [MID_GREY, MID_GREY - DARK_BELOW];
  const threshold = Math.round((dark + light) / 2);
  // With so few tones, a middle one was painted on purpose, and may pull the split to one side.
  const isPainted = histogram.filter(Boolean).length === 3 && has(0, DARK_BELOW);
  if (isPainted && has(LIGHT_ABOVE + 1, 256)) return [threshold, MID_GREY - DARK_BELOW];
  return [threshold, (light - dark) * DOUBTFUL_SHARE];
}

export function tonesOf(picture: Picture, invert: boolean, givenThreshold?: number): Tones {
  const { width, height, pixels } = picture;
  const [dark, light] = mainColoursOf(picture);
  const findHue = hueFinder(dark, light);
  const kinds = new Uint8Array(pixels.length);
  const levels = new Uint8Array(pixels.length);
  const histogram = new Int32Array(256);
  for (let at = 0, hue = NO_HUE, level = 0; at < pixels.length; at++) {
    if (at === 0 || pixels[at] !== pixels[at - 1]) {
      hue = findHue(pixels[at]);
      level = brightnessOf(pixels[at]);
    }
    levels[at] = level;
    if (hue === NO_HUE) histogram[level]++;
    else kinds[at] = TINTED + hue;
  }

  const [threshold, doubt] =
    givenThreshold === undefined ? thresholdOf(histogram) : [givenThreshold, -1];
  const doubts = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (kinds[at] >= TINTED) continue;
    kinds[at] = levels[at] < threshold === invert ? OPEN : WALL;
    if (Math.abs(levels[at] - threshold) <= doubt) doubts[at] = 1;
  }
  const wallColour = invert ? light : dark;
  return { width, height, kinds, doubts, isCrisp: !doubts.includes(1), threshold, wallColour };
}
