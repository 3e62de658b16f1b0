import { countWires, EDGES, LINKS, NO_LINK, type Region } from './region.ts';
import { BLOCKED, NO_SLOT, PLUG, POWERS_OF_3, type Slots, WALL } from './slots.ts';
import { UnchangedDigits } from './unchanged-digits.ts';

/** An entry stops here, for a hopeless state too. That only lowers it, so it stays a lower bound. */
export const HOPELESS = 255;
/** Added to a choice that the rules forbid. */
const FORBIDDEN = 1024;

/** Works out the table before a vertex from the table after it. Vertices must come last to first. */
export class TableFiller {
  private readonly region: Region;
  private readonly digits: Slots;
  private readonly tables: Uint8Array;
  private readonly unchanged: UnchangedDigits;
  /** For each strip, the decided vertex behind each digit, as of the table last filled. */
  private readonly sources: Int32Array[] = [];

  // The vertex in hand. Loose edges lead to other strips.
  private readonly inWeights = new Int32Array(EDGES);
  private readonly outWeights = new Int32Array(EDGES);
  private ins = 0;
  private outs = 0;
  private loose = 0;
  private wires = 0;
  private walledSides = 0;

  constructor(region: Region, digits: Slots, tables: Uint8Array) {
    this.region = region;
    this.digits = digits;
    this.tables = tables;
    this.unchanged = new UnchangedDigits(region, digits.count);
  }

  /** The table at `before` must be all HOPELESS. Lowers entries by `shift`, and returns the least. */
  fill(vertex: number, strip: number, before: number, after: number, shift: number): number {
    this.take(vertex, strip);
    return this.ins <= 2 && this.outs <= 2
      ? this.fillInOnePass(before, after, shift)
      : this.fillChoiceByChoice(before, after, shift);
  }

  private take(vertex: number, strip: number): void {
    const { links } = this.region;
    const { slotOf, spanAfter, count } = this.digits;
    const sources = (this.sources[strip] ??= new Int32Array(count).fill(NO_LINK));
    const first = vertex * LINKS;
    this.ins = this.outs = this.loose = 0;
    this.wires = countWires(this.region, vertex);
    this.walledSides = this.region.walledSides[vertex];
    for (let link = first; link < first + EDGES; link++) {
      const digit = slotOf[link];
      if (digit === NO_SLOT) {
        if (links[link] !== NO_LINK) this.loose++;
        continue;
      }
      sources[digit] = NO_LINK;
      if (links[link] < vertex) this.inWeights[this.ins++] = POWERS_OF_3[digit];
      else this.outWeights[this.outs++] = POWERS_OF_3[digit];
    }
    this.unchanged.list(sources, spanAfter[vertex]);
    for (let link = first; link < first + EDGES; link++) {
      if (slotOf[link] !== NO_SLOT && links[link] < vertex) sources[slotOf[link]] = links[link];
    }
  }

  /** Whether a path cell may have this many plugs on its edges within the strip. */
  private allows(plugs: number): boolean {
    const degree = plugs + this.wires;
    return degree <= 2 && degree + this.loose >= 2;
  }

  private fillChoiceByChoice(before: number, after: number, shift: number): number {
    const { ins, outs, inWeights, outWeights } = this;
    let least = HOPELESS;
    for (let arrival = 0; arrival < POWERS_OF_3[ins]; arrival++) {
      const seen = [0, 0, 0];
      let target = before;
      for (let index = 0; index < ins; index++) {
        const value = Math.floor(arrival / POWERS_OF_3[index]) % 3;
        target += value * inWeights[index];
        seen[value]++;
      }
      if (seen[PLUG] + this.wires === 0) {
        least = lesser(least, this.relax(target, after, seen[WALL] + this.walledSides - shift));
      }
      for (let plugged = 0; seen[BLOCKED] === 0 && plugged < 1 << outs; plugged++) {
        let source = after;
        let plugs = seen[PLUG];
        for (let index = 0; index < outs; index++) {
          const isPlug = (plugged >> index) & 1;
          source += (isPlug ? PLUG : BLOCKED) * outWeights[index];
          plugs += isPlug;
        }
        if (this.allows(plugs)) least = lesser(least, this.relax(target, source, -shift));
      }
    }
    return least;
  }

  private relax(target: number, source: number, cost: number): number {
    const { tables } = this;
    const { offsets, count } = this.unchanged;
    let least = HOPELESS;
    for (let index = 0; index < count; index++) {
      const offset = offsets[index];
      const waste = lesser(tables[source + offset] + cost, tables[target + offset]);
      tables[target + offset] = waste;
      least = lesser(least, waste);
    }
    return least;
  }

  /** The same, unrolled for the usual vertex, where most of the maximizer's time goes. */
  private fillInOnePass(before: number, after: number, shift: number): number {
    const { tables, ins, outs } = this;
    const { offsets, count } = this.unchanged;
    const [inA, inB] = [this.inWeights[0], this.inWeights[1]];
    const outA = outs > 0 ? this.outWeights[0] : 0;
    const outB = outs > 1 ? this.outWeights[1] : 0;
    const noWayOn = after + outA + outB;
    const wallCost = (this.wires > 0 ? FORBIDDEN : this.walledSides) - shift;
    const [lacksOne, lacksTwo] = [outs < 1 ? FORBIDDEN : 0, outs < 2 ? FORBIDDEN : 0];
    // The cost of a path cell, by its plugs in all.
    const cost0 = (this.allows(0) ? 0 : FORBIDDEN) - shift;
    const cost1 = (this.allows(1) ? 0 : FORBIDDEN) - shift;
    const cost2 = (this.allows(2) ? 0 : FORBIDDEN) - shift;
    let least = HOPELESS;

    for (let index = 0; index < count; index++) {
      const offset = offsets[index];
      const wall = tables[after + offset] + wallCost;
      const from = noWayOn + offset;
      const out0 = tables[from];
      const out1 = lesser(tables[from + outA] + lacksOne, tables[from + outB] + lacksTwo);
      const out2 = tables[from + outA + outB] + lacksTwo;
      const in0 = lesser(lesser(out0 + cost0, out1 + cost1), out2 + cost2);

      const to = before + offset;
      let best = lesser(lesser(wall + ins, in0), HOPELESS);
      tables[to] = best;
      if (ins > 0) {
        const oneBlocked = lesser(wall + ins - 1, HOPELESS);
        const in1 = lesser(lesser(out0 + cost1, out1 + cost2), HOPELESS);
        tables[to + inA] = oneBlocked;
        tables[to + 2 * inA] = in1;
        best = lesser(lesser(best, in1), wall);
        if (ins > 1) {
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

/** `Math.min` without a branch, which here would be taken at random. */
function lesser(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (b + (gap & (gap >> 31))) | 0;
}
