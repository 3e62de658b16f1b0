import { lesser } from '../../../arrays.ts';
import { countWires, EDGES, LINKS, NO_LINK, type Region } from './region.ts';
import { BLOCKED, NO_SLOT, PLUG, POWERS_OF_3, type Slots, WALL } from './slots.ts';
import { UnchangedDigits } from './unchanged-digits.ts';

/**
 * Entries are bytes, and are capped here. A cap only lowers an entry, so it stays a lower bound.
 */
export const HOPELESS = 255;
/**
 * The cost of a forbidden choice. Even after a shift, which is at most HOPELESS, it exceeds the
 * cap.
 */
const FORBIDDEN = 1024;

/**
 * Works out a strip's table before a vertex from its table after it. Vertices must come last to
 * first.
 *
 * A table has an entry for each setting of the strip's base-3 digits, one for each edge that
 * crosses the frontier. Deciding a vertex replaces the digits of its edges in by those of its edges
 * out:
 *
 *          before v                  after v
 *
 *     o       o       o         o       o        o      o  a decided vertex
 *             | inB   | x                        | x    .  an undecided one
 *     o--inA--v       .         o       v--outA--.      x  a digit that v leaves unchanged
 *     | x                       | x     | outB
 *     .       .       .         .       .        .
 *
 *     before[x, inA, inB]  =  the least cost + after[x, outA, outB] - shift, over these choices:
 *
 *     v is       if                             its edges out are       cost
 *     a wall     no PLUG in, and no wire        all WALL                WALLs in + walled sides
 *     on path    no BLOCKED in, and `allows`    each BLOCKED or PLUG    0
 *
 * Invariant: for every setting that a real path can give, the entry plus the shifts of this vertex
 * and the strip's later ones is at most the waste that the strip has still to come. The shift is
 * the least entry of the table after, which keeps the entries within a byte on a strip of any
 * length.
 */
export class TableFiller {
  private readonly region: Region;
  private readonly digits: Slots;
  private readonly tables: Uint8Array;
  private readonly unchangedDigits: UnchangedDigits;
  /** For each strip, the decided vertex behind each digit, as of the table last filled. */
  private readonly sources: Int32Array[] = [];

  // These describe the vertex being decided. A crossing edge leads to another strip.
  private readonly inWeights = new Int32Array(EDGES);
  private readonly outWeights = new Int32Array(EDGES);
  private inCount = 0;
  private outCount = 0;
  private crossingCount = 0;
  private wireCount = 0;
  private walledSides = 0;

  constructor(region: Region, digits: Slots, tables: Uint8Array) {
    this.region = region;
    this.digits = digits;
    this.tables = tables;
    this.unchangedDigits = new UnchangedDigits(region, digits.count);
  }

  /**
   * The table at `before` must be all HOPELESS. Lowers entries by `shift`, and returns the least.
   */
  fill(vertex: number, strip: number, before: number, after: number, shift: number): number {
    this.beginVertex(vertex, strip);
    return this.inCount <= 2 && this.outCount <= 2
      ? this.fillInOnePass(before, after, shift)
      : this.fillChoiceByChoice(before, after, shift);
  }

  private beginVertex(vertex: number, strip: number): void {
    const { links } = this.region;
    const { slotOf, spanAfter, count } = this.digits;
    const sources = (this.sources[strip] ??= new Int32Array(count).fill(NO_LINK));
    const first = vertex * LINKS;
    this.inCount = this.outCount = this.crossingCount = 0;
    this.wireCount = countWires(this.region, vertex);
    this.walledSides = this.region.walledSides[vertex];
    for (let link = first; link < first + EDGES; link++) {
      const digit = slotOf[link];
      if (digit === NO_SLOT) {
        if (links[link] !== NO_LINK) this.crossingCount++;
        continue;
      }
      sources[digit] = NO_LINK;
      if (links[link] < vertex) this.inWeights[this.inCount++] = POWERS_OF_3[digit];
      else this.outWeights[this.outCount++] = POWERS_OF_3[digit];
    }
    this.unchangedDigits.list(sources, spanAfter[vertex]);
    for (let link = first; link < first + EDGES; link++) {
      if (slotOf[link] !== NO_SLOT && links[link] < vertex) sources[slotOf[link]] = links[link];
    }
  }

  /**
   * Whether a path cell may have this many plugs within the strip. Crossing edges make up the rest.
   */
  private allows(plugs: number): boolean {
    const degree = plugs + this.wireCount;
    return degree <= 2 && degree + this.crossingCount >= 2;
  }

  /** Follows the table of choices above, for a vertex with any number of edges in and out. */
  private fillChoiceByChoice(before: number, after: number, shift: number): number {
    const { inCount, outCount, inWeights, outWeights } = this;
    let least = HOPELESS;
    for (let inSetting = 0; inSetting < POWERS_OF_3[inCount]; inSetting++) {
      const seen = [0, 0, 0];
      let target = before;
      for (let edge = 0; edge < inCount; edge++) {
        const value = Math.floor(inSetting / POWERS_OF_3[edge]) % 3;
        target += value * inWeights[edge];
        seen[value]++;
      }
      if (seen[PLUG] + this.wireCount === 0) {
        least = lesser(least, this.relax(target, after, seen[WALL] + this.walledSides - shift));
      }
      for (let plugged = 0; seen[BLOCKED] === 0 && plugged < 1 << outCount; plugged++) {
        let source = after;
        let plugs = seen[PLUG];
        for (let edge = 0; edge < outCount; edge++) {
          const isPlug = (plugged >> edge) & 1;
          source += (isPlug ? PLUG : BLOCKED) * outWeights[edge];
          plugs += isPlug;
        }
        if (this.allows(plugs)) least = lesser(least, this.relax(target, source, -shift));
      }
    }
    return least;
  }

  /** Applies one choice to every setting of the unchanged digits, and returns the least entry. */
  private relax(target: number, source: number, cost: number): number {
    const { tables } = this;
    const { offsets, count } = this.unchangedDigits;
    let least = HOPELESS;
    for (let setting = 0; setting < count; setting++) {
      const offset = offsets[setting];
      const waste = lesser(tables[source + offset] + cost, tables[target + offset]);
      tables[target + offset] = waste;
      least = lesser(least, waste);
    }
    return least;
  }

  /**
   * Does the work of `fillChoiceByChoice` for the usual vertex, with up to two edges each way. It
   * is unrolled because most of the maximizer's time goes here.
   */
  private fillInOnePass(before: number, after: number, shift: number): number {
    const { tables, inCount, outCount } = this;
    const { offsets, count } = this.unchangedDigits;
    const [inA, inB] = [this.inWeights[0], this.inWeights[1]];
    const outA = outCount > 0 ? this.outWeights[0] : 0;
    const outB = outCount > 1 ? this.outWeights[1] : 0;
    const allBlocked = after + outA + outB;
    const wallCost = (this.wireCount > 0 ? FORBIDDEN : this.walledSides) - shift;
    const [lacksOne, lacksTwo] = [outCount < 1 ? FORBIDDEN : 0, outCount < 2 ? FORBIDDEN : 0];
    // costN is the cost of a path cell with N plugs in all.
    const cost0 = (this.allows(0) ? 0 : FORBIDDEN) - shift;
    const cost1 = (this.allows(1) ? 0 : FORBIDDEN) - shift;
    const cost2 = (this.allows(2) ? 0 : FORBIDDEN) - shift;
    let least = HOPELESS;

    for (let setting = 0; setting < count; setting++) {
      const offset = offsets[setting];
      const wall = tables[after + offset] + wallCost;
      // outN is the best entry after the vertex with N plugs out, and inN the best with N plugs in.
      const from = allBlocked + offset;
      const out0 = tables[from];
      const out1 = lesser(tables[from + outA] + lacksOne, tables[from + outB] + lacksTwo);
      const out2 = tables[from + outA + outB] + lacksTwo;
      const in0 = lesser(lesser(out0 + cost0, out1 + cost1), out2 + cost2);

      const to = before + offset;
      let best = lesser(lesser(wall + inCount, in0), HOPELESS);
      tables[to] = best;
      if (inCount > 0) {
        const oneBlocked = lesser(wall + inCount - 1, HOPELESS);
        const in1 = lesser(lesser(out0 + cost1, out1 + cost2), HOPELESS);
        tables[to + inA] = oneBlocked;
        tables[to + 2 * inA] = in1;
        best = lesser(lesser(best, in1), wall);
        if (inCount > 1) {
          const in2 = lesser(out0 + cost2, HOPELESS);
          tables[to + inB] = oneBlocked;
          tables[to + 2 * inB] = in1;
          tables[to + inA + inB] = lesser(wall, HOPELESS);
          tables[to + 2 * (inA + inB)] = in2;
          best = lesser(best, in2);
        }
      }
      least = lesser(least, best);
    }
    return least;
  }
}
