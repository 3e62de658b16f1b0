import { type Size } from '../../model/geometry.ts';

export const WHITE = 0xffffff;

export interface Picture extends Size {
  /** 0xRRGGBB, as seen on white paper. */
  readonly pixels: Int32Array;
}

export function onWhite(red: number, green: number, blue: number, alpha: number): number {
  if (alpha === 255) return (red << 16) | (green << 8) | blue;
  const blend = (value: number): number => 255 - Math.round(((255 - value) * alpha) / 255);
  return onWhite(blend(red), blend(green), blend(blue), 255);
}

/** From 0 to 255, with the weights that JPEG uses. */
export function brightnessOf(colour: number): number {
  return ((299 * (colour >> 16) + 587 * ((colour >> 8) & 255) + 114 * (colour & 255)) / 1000) | 0;
}

export function formatColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
