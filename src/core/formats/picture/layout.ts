// Decides how a picture is cut into cells, and says what that assumed.
import { InputError, option, requireWhole } from '../../errors.ts';
import { pointOf, type Size } from '../../model/geometry.ts';
import { count, formatPosition, listOf } from '../../words.ts';
import { WALL } from '../reading.ts';
import { evenAxis } from './axis.ts';
import { type Cut, cutAlong, cutIntoBlocks } from './cells.ts';
import { largestBlock } from './edges.ts';
import { fitGrid, fitGridOfSize } from './fit.ts';
import { withoutMargin } from './margin.ts';
import { formatColour, type Picture } from './picture.ts';
import type { Tones } from './tones.ts';

/** A picture with no longer side is too small to be anything but one pixel a cell. */
const SMALL_SIDE = 64;
/** In a maze of one pixel a cell, a wall begins or ends at least once in so many pixels. */
const LONGEST_MEAN_RUN = 6;
/** Beyond this share of unclear cells, a cell size that was given is plainly wrong. */
const MOST_UNCLEAR_SHARE = 0.1;
/** The share of a cell at each side that smoothing may have spoilt. */
const BLURRED_SHARE = 0.2;

export interface Layout extends Cut {
  /** The picture is made of square blocks of one colour, and each is a cell. */
  readonly isExact: boolean;
  readonly notices: readonly string[];
}

function formatPixels(pixels: number): string {
  return String(Math.round(pixels * 10) / 10);
}

function sizeNotice({ across, down, grid }: Cut): string {
  const size = `${formatPixels(across.pitch)}×${formatPixels(down.pitch)} pixels`;
  if (!across.thin) return `Each cell is ${/\./.test(size) ? 'about ' : ''}${size}.`;
  const cells = `${grid.width >> 1}×${grid.height >> 1}`;
  return `The picture has ${cells} cells of ${size} with walls drawn between them. The walls take rows and columns of their own, which makes ${grid.width}×${grid.height}.`;
}

function marginsOf({ across, down }: Cut, { width, height }: Size): string[] {
  const sides: [string, number][] = [
    ['top', down.lines[0]],
    ['right', width - across.lines[across.lines.length - 1]],
    ['bottom', height - down.lines[down.lines.length - 1]],
    ['left', across.lines[0]],
  ];
  return sides
    .filter(([, pixels]) => pixels > 0.75)
    .map(([side, pixels]) => `${count(Math.round(pixels), 'pixel')} at the ${side}`);
}

function described(cut: Cut, size: Size, isExact: boolean, notices: string[]): Layout {
  const margins = marginsOf(cut, size);
  if (margins.length > 0) {
    const undo = isExact
      ? ` If those are open cells, set ${option('scale')} to ${cut.across.pitch}.`
      : '';
    notices.push(`A margin was left out: ${listOf(margins)}.${undo}`);
  }
  return { ...cut, isExact, notices };
}

function hasPixelDetail({ width, height, kinds }: Tones): boolean {
  if (Math.max(width, height) <= SMALL_SIDE || !kinds.includes(WALL)) return true;
  let changes = 0;
  for (let at = 1; at < kinds.length; at++) if (kinds[at] !== kinds[at - 1]) changes++;
  return changes * LONGEST_MEAN_RUN >= kinds.length;
}

function noGrid(picture: Picture, { doubts }: Tones): InputError {
  const at = doubts.indexOf(1);
  const pixel = `the pixel at ${formatPosition(pointOf(picture, at))} is ${formatColour(picture.pixels[at])}`;
  return new InputError(
    `No grid of cells fits this picture, and it cannot be one pixel a cell: ${pixel}, neither dark nor light. Crop it to the maze and straighten it, or give the pixels a cell with ${option('scale')}. Light walls on a dark ground need ${option('invert')}.`,
  );
}

export function findLayout(picture: Picture, tones: Tones): Layout {
  const isBlank = tones.kinds.every((kind) => kind === tones.kinds[0]);
  const block = isBlank ? 1 : largestBlock(tones);
  const fitted = fitGrid(tones, block);
  if (fitted) return described(fitted, tones, false, [sizeNotice(fitted)]);

  const blocks = cutIntoBlocks(tones, block);
  const isClear =
    tones.isCrisp || (block > 1 && cutAlong(tones, blocks.across, blocks.down).unclear === 0);
  if (!isClear) throw noGrid(picture, tones);
  const notices = block > 1 ? [sizeNotice(blocks)] : [];
  if (block === 1 && !hasPixelDetail(tones)) {
    notices.push(
      `No grid of larger cells fits this picture, so each pixel is a cell. If that is wrong, crop it to the maze or give the pixels a cell with ${option('scale')}.`,
    );
  }
  return described(withoutMargin(blocks, tones), tones, true, notices);
}

/** Squares of `size` pixels, from the top left corner of the walls. */
function forceGrid(tones: Tones, size: number): Cut {
  const { across, down } = withoutMargin(cutIntoBlocks(tones, 1), tones);
  const slack = BLURRED_SHARE * size;
  const columns = evenAxis(tones.width, size, across.lines[0], slack);
  const rows = evenAxis(tones.height, size, down.lines[0], slack);
  return withoutMargin(cutAlong(tones, columns, rows), tones);
}

export function layoutOfScale(tones: Tones, scale: number): Layout {
  requireWhole('The scale', scale, 1);
  const block = largestBlock(tones);
  if (block % scale === 0) {
    const blocks = cutIntoBlocks(tones, scale);
    const notices: string[] = [];
    if (withoutMargin(blocks, tones) !== blocks)
      notices.push(
        'With this cell size the margin is open cells, so a route may go round the outside.',
      );
    if (!tones.isCrisp)
      notices.push(
        `Some pixels are neither dark nor light. They were split at a brightness of ${tones.threshold} out of 255.`,
      );
    return described(blocks, tones, true, notices);
  }

  const cut = fitGridOfSize(tones, scale) ?? forceGrid(tones, scale);
  // A picture of exact blocks has no noise to excuse a cell that is unclear, or a size that is near.
  const isWrong =
    block > 1
      ? cut.unclear > 0 || Math.abs(cut.across.pitch - block) < 0.5
      : cut.unclear > MOST_UNCLEAR_SHARE * cut.grid.cells.length;
  if (isWrong || scale > Math.min(tones.width, tones.height)) {
    throw new InputError(
      `The picture is not made of blocks of ${scale}×${scale} pixels. Give ${option('scale')} another value, or none.`,
    );
  }
  const notices = [sizeNotice(cut)];
  if (cut.unclear > 0)
    notices.push(
      `In ${count(cut.unclear, 'cell')} the picture is unclear, and the likelier of wall and open was taken.`,
    );
  return described(cut, tones, false, notices);
}
