// Tells whether a picture file that only a browser can decode is whole. Some browsers show what
// there is of a cut one, and the blank rest would be read as cells.
import { viewOf } from './png/chunks.ts';

const END_OF_JPEG = 0xd9;
const [GIF_EXTENSION, GIF_IMAGE] = [0x21, 0x2c];

/** Segments are stepped over, since a thumbnail in one has an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  for (let at = 2; (at = bytes.indexOf(0xff, at) + 1) > 0;) {
    const marker = bytes[at];
    if (marker === END_OF_JPEG) return true;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > END_OF_JPEG);
    if (hasLength) at += 1 + ((bytes[at + 1] << 8) | bytes[at + 2]);
  }
  return false;
}

/** Only the first frame is read, so only that must be there. */
function isWholeGif(bytes: Uint8Array): boolean {
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + paletteLength(bytes[10]); at < bytes.length; at++) {
    const block = bytes[at];
    if (block !== GIF_EXTENSION && block !== GIF_IMAGE) return true;
    at += block === GIF_IMAGE ? 11 + paletteLength(bytes[at + 9]) : 2;
    while (bytes[at] > 0) at += 1 + bytes[at];
    if (block === GIF_IMAGE) return at < bytes.length;
  }
  return false;
}

function isWholeWebp(bytes: Uint8Array): boolean {
  return 8 + viewOf(bytes).getUint32(4, true) <= bytes.length;
}

const KINDS = [
  { name: 'JPEG', signature: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  { name: 'GIF', signature: /^GIF8[79]a/, isWhole: isWholeGif },
  { name: 'WebP', signature: /^RIFF.{4}WEBP/s, isWhole: isWholeWebp },
];

/** What to tell the user if the file is a picture that is cut short, or else null. */
export function cutPictureFault(bytes: Uint8Array): string | null {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  const kind = KINDS.find(({ signature }) => signature.test(head));
  return kind && !kind.isWhole(bytes)
    ? `This ${kind.name} is damaged: it is cut short. Download or copy the whole file again.`
    : null;
}
