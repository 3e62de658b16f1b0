import { crc32 } from 'node:zlib';
import { toBase62 } from '../../src/core/formats/link/bytes.ts';

/** A link that passes its checksum, whatever bytes it holds. */
export function signedLink(content) {
  const signed = Buffer.from([...content, 0, 0, 0, 0]);
  signed.writeUInt32BE(crc32(Buffer.from(content)), content.length);
  return `#v1x${toBase62(signed)}`;
}
