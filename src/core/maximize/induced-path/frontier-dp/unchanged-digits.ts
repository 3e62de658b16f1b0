import { assert } from '../../../errors.ts';
import { countWires, EDGES, LINKS, NO_LINK, type Region } from './region.ts';
import { MOST_DIGITS, POWERS_OF_3 } from './slots.ts';

/**
 * A setting's code has bit d set if digit d comes from a path cell, and bit d + 16 if it is a plug.
 */
const PLUG_SHIFT = MOST_DIGITS;
/**
 * With few digits, looking for rules costs more than it saves. Where that turns is a judgement, and
 * `npm run bench -- maximize` shows a change.
 */
const FEWEST_DIGITS_FOR_RULES = 6;

/**
 * Lists the settings of the digits that a vertex leaves alone. Settings that would give a path cell
 * three path neighbours, or just one, never occur; leaving them out saves a fifth for each digit.
 */
export class UnchangedDigits {
  count = 0;
  /** Each setting as an offset into a table. */
  readonly offsets: Int32Array;
  private readonly codes: Int32Array;
  private readonly region: Region;
  /**
   * Three entries a rule: its highest digit, the bits of the code it reads, and the cell's own bit.
   */
  private readonly rules: number[] = [];

  constructor(region: Region, mostDigits: number) {
    assert(mostDigits <= MOST_DIGITS, "a setting's code fits in 32 bits");
    this.region = region;
    this.offsets = new Int32Array(POWERS_OF_3[mostDigits]);
    this.codes = new Int32Array(this.offsets.length);
  }

  /** `sources` holds the decided vertex behind each digit, or NO_LINK for a digit to leave at 0. */
  list(sources: Int32Array, span: number): void {
    const { rules } = this;
    rules.length = 0;
    if (span >= FEWEST_DIGITS_FOR_RULES) this.findRules(sources, span);
    this.count = 1;
    for (let digit = 0; digit < span; digit++) {
      if (sources[digit] === NO_LINK) continue;
      this.extend(digit);
      for (let rule = 0; rule < rules.length; rule += 3) {
        if (rules[rule] === digit) this.forbid(rules[rule + 1], rules[rule + 2]);
      }
    }
  }

  private findRules(sources: Int32Array, span: number): void {
    const { links } = this.region;
    for (let digit = 0; digit < span; digit++) {
      const vertex = sources[digit];
      if (vertex === NO_LINK) continue;
      let [neighbourBits, neighbours] = [0, 0];
      for (let link = vertex * LINKS; link < vertex * LINKS + EDGES; link++) {
        const other = links[link] === NO_LINK ? -1 : sources.indexOf(links[link]);
        if (other < 0 || other >= span) continue;
        neighbourBits |= 1 << other;
        neighbours++;
      }
      if (neighbours !== 2 || countWires(this.region, vertex) > 0) continue;
      // Its four sides are these two neighbours, this digit's edge, and one more.
      const [path, plug] = [1 << digit, 1 << (digit + PLUG_SHIFT)];
      const bits = neighbourBits | path | plug;
      this.rules.push(31 - Math.clz32(neighbourBits | path), bits, path);
    }
  }

  /** Triples the list: each setting so far, with this digit as WALL, BLOCKED and PLUG. */
  private extend(digit: number): void {
    const { offsets, codes, count } = this;
    const weight = POWERS_OF_3[digit];
    const [path, plug] = [1 << digit, 1 << (digit + PLUG_SHIFT)];
    for (let setting = 0; setting < count; setting++) {
      offsets[count + setting] = offsets[setting] + weight;
      codes[count + setting] = codes[setting] | path;
      offsets[2 * count + setting] = offsets[setting] + 2 * weight;
      codes[2 * count + setting] = codes[setting] | path | plug;
    }
    this.count = 3 * count;
  }

  /** Drops the settings in which the cell has three path neighbours, or at most one. */
  private forbid(bits: number, ownBit: number): void {
    const { offsets, codes, count } = this;
    let kept = 0;
    for (let setting = 0; setting < count; setting++) {
      const code = codes[setting];
      if ((code & bits) === bits || (code & bits) === ownBit) continue;
      offsets[kept] = offsets[setting];
      codes[kept++] = code;
    }
    this.count = kept;
  }
}
