import { InputError, requireWhole } from '../errors.ts';
import { formatNumber } from '../words.ts';

export const MAX_CELLS = 2048 * 2048;
export const MAX_MAXIMIZE_CELLS = 500 * 500;
/** Pairs of (cell, breaks used) that one search may hold. */
export const MAX_STATES = 2 ** 25;
const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_NESTING = 8;

/** Call before allocating anything of this size. */
export function checkSize(width: number, height: number): void {
  requireWhole('The width', width, 1);
  requireWhole('The height', height, 1);
  if (width * height > MAX_CELLS) {
    throw new InputError(
      `A ${width}×${height} maze is over the limit of ${formatNumber(MAX_CELLS)} cells (2048×2048).`,
    );
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError('The input is over the limit of 64 MB.');
}

/** For a reader that counts as it goes, so that it gives up early. */
export function checkCellCount(cells: number): void {
  if (cells > MAX_CELLS) {
    throw new InputError(
      `This maze is over the limit of ${formatNumber(MAX_CELLS)} cells (2048×2048).`,
    );
  }
}
