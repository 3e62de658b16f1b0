import { Inflate } from 'fflate';

/** Deflate grows at most about 1,000-fold, so a chunk this size cannot unpack to much. */
const CHUNK = 4096;

/** Unpacks raw deflate data of a known size. Null, and soon, if it is broken or of another size. */
export function inflateExactly(data: Uint8Array, size: number): Uint8Array | null {
  const unpacked = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((part) => {
    if (length + part.length <= size) unpacked.set(part, length);
    length += part.length;
  });
  try {
    for (let at = 0; at < data.length && length <= size; at += CHUNK) {
      stream.push(data.subarray(at, at + CHUNK), at + CHUNK >= data.length);
    }
  } catch {
    return null;
  }
  return length === size ? unpacked : null;
}
