/** Letters and digits only, since chat apps and Markdown eat punctuation. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const VALUES = new Int8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)));
const BLOCK_BYTES = 5;
/** The digits that a block of 0 to 5 bytes takes. */
const DIGITS_FOR = [0, 2, 3, 5, 6, 7];

export function toBase62(bytes: Uint8Array): string {
  const blocks: string[] = [];
  for (let from = 0; from < bytes.length; from += BLOCK_BYTES) {
    const to = Math.min(bytes.length, from + BLOCK_BYTES);
    let value = 0;
    for (let at = from; at < to; at++) value = value * 256 + bytes[at];
    let block = '';
    while (block.length < DIGITS_FOR[to - from]) {
      block = DIGITS[value % 62] + block;
      value = Math.floor(value / 62);
    }
    blocks.push(block);
  }
  return blocks.join('');
}

/** Null unless `toBase62` could have written the text. */
export function fromBase62(text: string): Uint8Array | null {
  const blockDigits = DIGITS_FOR[BLOCK_BYTES];
  const lastBytes = DIGITS_FOR.indexOf(text.length % blockDigits);
  if (lastBytes < 0) return null;
  const bytes = new Uint8Array(Math.floor(text.length / blockDigits) * BLOCK_BYTES + lastBytes);
  for (let from = 0, read = 0; from < bytes.length; from += BLOCK_BYTES) {
    const size = Math.min(BLOCK_BYTES, bytes.length - from);
    let value = 0;
    for (let digit = 0; digit < DIGITS_FOR[size]; digit++) {
      const digitValue = VALUES[text.charCodeAt(read++)] ?? -1;
      if (digitValue < 0) return null;
      value = value * 62 + digitValue;
    }
    for (let at = from + size - 1; at >= from; at--) {
      bytes[at] = value % 256;
      value = Math.floor(value / 256);
    }
    if (value > 0) return null;
  }
  return bytes;
}
