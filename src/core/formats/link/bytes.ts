import { InputError } from '../../errors.ts';

export function damagedLink(): InputError {
  return new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
}

export function linkFromNewerVersion(): InputError {
  return new InputError(
    'This link is from a newer version of Mazebreak. Update, then open it again.',
  );
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
export function toVarint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...toVarint(Math.floor(value / 128))];
}

export class VarintReader {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  next(): number {
    const { bytes } = this;
    for (let value = 0, weight = 1; this.at < bytes.length; weight *= 128) {
      value += (bytes[this.at] & 127) * weight;
      if (!Number.isSafeInteger(value)) break;
      if (bytes[this.at++] < 128) return value;
    }
    throw damagedLink();
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}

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
