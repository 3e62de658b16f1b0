import { InputError, requireWhole } from '../../errors.ts';
import { pointOf } from '../../model/geometry.ts';
import { formatPosition } from '../../words.ts';
import { GOAL, type Grid, OPEN, START, WALL } from '../grid.ts';
import { decodePng, type Picture } from './decode.ts';

const UNCLEAR = 4;
/** Brightness runs from 0 to 255. */
const [DARK_BELOW, LIGHT_ABOVE, LEAST_CONTRAST] = [80, 176, 60];

/** Dark is a wall and light is open. A green cell is the start and a red one the goal. */
export function readPng(bytes: Uint8Array, givenScale?: number): { grid: Grid; scale: number } {
  const picture = decodePng(bytes);
  const { pixels } = picture;
  const twoTones = twoTonesOf(pixels);
  const kinds = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (at > 0 && pixels[at] === pixels[at - 1]) kinds[at] = kinds[at - 1];
    else kinds[at] = twoTones ? (pixels[at] === twoTones[0] ? WALL : OPEN) : kindOf(pixels[at]);
  }
  const unclear = kinds.indexOf(UNCLEAR);
  if (unclear >= 0) {
    const colour = pixels[unclear].toString(16).padStart(6, '0');
    throw new InputError(
      `The pixel at ${formatPosition(pointOf(picture, unclear))} is #${colour}, neither dark nor light. Use black and white, without smoothing.`,
    );
  }

  const largest = largestScale(picture, kinds);
  const scale = requireWhole(
    'The scale',
    givenScale ?? (kinds.includes(kinds[0] ^ 1) ? largest : 1),
    1,
  );
  if (largest % scale !== 0)
    throw new InputError(`The picture is not made of blocks of ${scale}×${scale} pixels.`);
  const [width, height] = [picture.width / scale, picture.height / scale];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = kinds[(y * picture.width + x) * scale];
  }
  return { grid: { width, height, cells }, scale };
}

function brightness(colour: number): number {
  return 0.299 * (colour >> 16) + 0.587 * ((colour >> 8) & 255) + 0.114 * (colour & 255);
}

function kindOf(colour: number): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  if (green > 100 && green > 2 * Math.max(red, blue)) return START;
  if (red > 150 && red > 2 * Math.max(green, blue)) return GOAL;
  if (brightness(colour) < DARK_BELOW) return WALL;
  return brightness(colour) > LIGHT_ABOVE ? OPEN : UNCLEAR;
}

/** The darker and the lighter colour of a picture that has just two, whatever they are. */
function twoTonesOf(pixels: Int32Array): [number, number] | null {
  const [first] = pixels;
  const second = pixels.find((colour) => colour !== first);
  if (second === undefined || pixels.some((colour) => colour !== first && colour !== second))
    return null;
  const contrast = brightness(second) - brightness(first);
  if (Math.abs(contrast) < LEAST_CONTRAST) return null;
  return contrast > 0 ? [first, second] : [second, first];
}

/** The largest block size on whose edges every change of kind falls. */
function largestScale({ width, height }: Picture, kinds: Uint8Array): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let scale = divisor(width, height);
  for (let y = 0, at = 0; y < height && scale > 1; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0 && kinds[at] !== kinds[at - 1]) scale = divisor(x, scale);
      if (y > 0 && kinds[at] !== kinds[at - width]) scale = divisor(y, scale);
    }
  }
  return scale;
}
