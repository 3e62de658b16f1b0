import { isPng } from '../../../core/formats/png/chunks.ts';

/** How JPEG, GIF, BMP and WebP files begin. "BM" could be text, so BMP's zero bytes count too. */
// oxlint-disable-next-line no-control-regex -- These are a file's bytes.
const SIGNATURE = /^(?:\xff\xd8\xff|GIF8[79]a|BM.{4}\x00{4}|RIFF.{4}WEBP)/s;
/** Types that a system may call pictures, but that are text and that browsers do not decode. */
const TEXT_TYPE = /svg|portable/;

export function isPictureFile(file: File, bytes: Uint8Array): boolean {
  if (isPng(bytes) || SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 12)))) return true;
  return file.type.startsWith('image/') && !TEXT_TYPE.test(file.type) && bytes.includes(0);
}
