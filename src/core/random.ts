/** Scrambles the bits of a 32-bit integer. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Seeded random numbers: a scrambled counter, the same on every platform. */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32))) | 0;
  }

  /** A number in [0, 1). */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return scramble(this.counter) / 2 ** 32;
  }

  /** A whole number in [0, limit). */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
