// Knows a picture of the page's board by its colours, which outlast scaling and JPEG.
import { InputError } from '../../errors.ts';
import { type Picture } from './picture.ts';

/** As in theme.css. The ends are drawn in --start and --goal, the ends of --ramp-route, or (in 0.1.0) --accent. */
export const BOARD_COLOURS = {
  light: { backdrop: 0xf1f2f7, wall: 0x2a2f3f, ends: [0x2a52e0, 0xea3558, 0xfa4f64, 0x6234d6] },
  dark: {
    backdrop: 0x101219,
    wall: 0x929bb6,
    ends: [0x6690ff, 0xff8f93, 0x70a4ff, 0xffa69e, 0xbba4ff],
  },
};
/** How far a channel may have drifted, in a wide area and in a small mark. */
const [AREA_DRIFT, MARK_DRIFT] = [4, 14];
const LEAST_WALL_SHARE = 0.02;

function isNear(a: number, b: number, drift: number): boolean {
  const gap = (shift: number): number => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return gap(16) <= drift && gap(8) <= drift && gap(0) <= drift;
}

/** Its ends and routes hide cells, and no pixel tells its rules, so it is never read by its pixels. */
export function refuseOwnPicture({ width, pixels }: Picture): void {
  const shareOf = (colour: number, part: Int32Array): number =>
    part.reduce((sum, pixel) => sum + Number(isNear(pixel, colour, AREA_DRIFT)), 0) / part.length;
  const sample = new Int32Array(5000).map((_, at) => pixels[(at * 104_729) % pixels.length]);
  // Any one of the three signs may be chance, or be lost to cropping or shrinking.
  const isOwn = Object.values(BOARD_COLOURS).some(({ backdrop, wall, ends }) => {
    const isFramed = shareOf(backdrop, pixels.subarray(-width)) > 0.5;
    const isWalled = shareOf(wall, sample) > LEAST_WALL_SHARE;
    if (isFramed === isWalled) return isFramed;
    return pixels.some((pixel) => ends.some((end) => isNear(pixel, end, MARK_DRIFT)));
  });
  if (!isOwn) return;
  throw new InputError(
    'This is a picture of a Mazebreak board without the maze that Export puts in it, which chat apps and editors strip out. Its cells cannot be told for sure from its pixels. Ask for the link, or for the PNG sent as a file.',
  );
}
