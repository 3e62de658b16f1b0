import { puzzleOfGrid } from '../ends.ts';
import { type PuzzleReading, type ReadOptions } from '../reading.ts';
import { findLayout, type Layout, layoutOfScale } from './layout.ts';
import { findMarks, gridWithEnds } from './marks.ts';
import { refuseOwnPicture } from './own-picture.ts';
import { formatColour, type Picture } from './picture.ts';
import { tonesOf } from './tones.ts';

export interface PictureOptions extends ReadOptions {
  /** The least brightness, from 0 to 255, that is not a wall. By default, it is found. */
  readonly threshold?: number | undefined;
}

export interface PictureReading {
  readonly reading: PuzzleReading;
  /** Where the cells are in the picture. */
  readonly layout: Layout;
  readonly threshold: number;
}

/** From pixels to tones, from tones to cells, and from marks or gaps to the ends. */
export function readPicture(
  picture: Picture,
  form: string,
  options: PictureOptions,
): PictureReading {
  refuseOwnPicture(picture);
  const { invert = false, scale } = options;
  const tones = tonesOf(picture, invert, options.threshold);
  const layout = scale === undefined ? findLayout(picture, tones) : layoutOfScale(tones, scale);
  const notices = [...layout.notices];
  if (!layout.isExact)
    notices.push(
      `The walls are what is ${invert ? 'light' : 'dark'}, such as ${formatColour(tones.wallColour)}.`,
    );
  const marks = findMarks(picture, tones, layout, notices);
  const grid = gridWithEnds(layout, marks, options, notices);
  // The tones are inverted already, as the margin has the colour of the open cells.
  const puzzle = puzzleOfGrid(grid, { ...options, invert: false }, notices);
  return { reading: { puzzle, form, notices }, layout, threshold: tones.threshold };
}
