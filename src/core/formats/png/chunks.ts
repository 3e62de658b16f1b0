import { InputError } from '../../errors.ts';
import { crc32 } from '../crc32.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The last capital tells editors to drop the chunk when they change the pixels. */
const LINK_CHUNK = 'mzBK';

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.slice(0, 4).every((byte, at) => bytes[at] === byte);
}

export function brokenPng(cause: string): InputError {
  return new InputError(`This PNG is damaged: ${cause}.`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The chunks of the given types, each held to its checksum. */
export function* chunksOf(bytes: Uint8Array, ...types: string[]): Generator<Chunk> {
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length; ;) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw brokenPng('it is cut short');
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (type === 'IEND') return;
    if (types.includes(type)) {
      if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) {
        throw brokenPng(`its ${type} chunk fails its checksum`);
      }
      yield { type, data: bytes.subarray(at + 8, end - 4) };
    }
    at = end;
  }
}

export function linkInPng(bytes: Uint8Array): string | null {
  for (const { data } of chunksOf(bytes, LINK_CHUNK)) return new TextDecoder().decode(data);
  return null;
}

/** Lets a picture with colours and a route on it be read back as its maze. */
export function pngWithLink(png: Uint8Array, link: string): Uint8Array<ArrayBuffer> {
  const content = new TextEncoder().encode(LINK_CHUNK + link);
  const at = png.length - FRAME_BYTES;
  const bytes = new Uint8Array(png.length + content.length + 8);
  bytes.set(png.subarray(0, at));
  viewOf(bytes).setUint32(at, link.length);
  bytes.set(content, at + 4);
  viewOf(bytes).setUint32(at + 4 + content.length, crc32(content));
  bytes.set(png.subarray(at), at + content.length + 8);
  return bytes;
}
