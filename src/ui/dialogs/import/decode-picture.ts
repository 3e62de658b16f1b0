import { InputError } from '../../../core/errors.ts';
import { cutPictureFault } from '../../../core/formats/cut-pictures.ts';
import { onWhite, type Picture } from '../../../core/formats/picture/picture.ts';
import { isPng, linkInPng } from '../../../core/formats/png/chunks.ts';
import { decodePng, sizeOfPng } from '../../../core/formats/png/decode.ts';
import { MAX_CELLS } from '../../../core/model/limits.ts';

/** A larger PNG would take more memory to unpack than a phone has: this is 256 MB. */
const MOST_PNG_PIXELS = 8192 * 8192;

export interface DecodedPicture {
  readonly picture: Picture;
  /** What it is, such as "a PNG". */
  readonly form: string;
  /** It was made by Mazebreak and carries its maze, so its pixels are only for show. */
  readonly hasLink: boolean;
  readonly notices: readonly string[];
}

async function decodeInBrowser(file: File): Promise<DecodedPicture> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError(
      'This browser cannot read the picture. It is damaged or cut short, or of a kind that must first be saved as a PNG or a JPEG.',
    );
  });
  const shrink = Math.min(1, Math.sqrt(MAX_CELLS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.floor(side * shrink)),
  );
  const notices =
    shrink < 1
      ? [
          `The picture was scaled down from ${bitmap.width}×${bitmap.height} to ${width}×${height} pixels.`,
        ]
      : [];
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  if (!context) throw new InputError('This browser has no room for the picture. Scale it down.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Int32Array(width * height).map((_, at) =>
    onWhite(data[4 * at], data[4 * at + 1], data[4 * at + 2], data[4 * at + 3]),
  );
  return { picture: { width, height, pixels }, form: 'a picture', hasLink: false, notices };
}

/** A PNG goes through the library's decoder, so that the page and the command line agree on it. */
export async function decodePicture(file: File, bytes: Uint8Array): Promise<DecodedPicture> {
  const fault = cutPictureFault(bytes);
  if (fault) throw new InputError(fault);
  if (!isPng(bytes)) return decodeInBrowser(file);
  const hasLink = linkInPng(bytes) !== null;
  const { width, height } = sizeOfPng(bytes);
  if (width * height > MAX_CELLS && width * height <= MOST_PNG_PIXELS)
    return { ...(await decodeInBrowser(file)), hasLink };
  return { picture: decodePng(bytes), form: 'a PNG', hasLink, notices: [] };
}
