import { damagedLink } from './faults.ts';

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
