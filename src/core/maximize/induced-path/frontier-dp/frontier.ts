import { type Random } from '../../../random.ts';
import { Backpointers, NO_NODE, ROOT } from './backpointers.ts';
import { EDGES, LINKS, NO_LINK, type Region } from './region.ts';
import { assignSlots, BLOCKED, NO_SLOT, PLUG, POWERS_OF_3, type Slots, WALL } from './slots.ts';
import { type StripBounds } from './strip-bounds.ts';

/** Set in a word of four slots exactly when one of them holds a plug. */
const PLUG_BITS = 0xfefefefe | 0;
const SCORE_BUCKETS = 64;
/** By the number of edges that lead on from a vertex. */
const MOST_SUCCESSORS = [1, 1, 2, 4, 7];

/** A list of states, seen both as words and as the bytes that are its slots. */
class StateList {
  count = 0;
  words = new Int32Array(0);
  bytes = new Uint8Array(0);

  clear(wordsNeeded: number): void {
    this.count = 0;
    if (wordsNeeded <= this.words.length) return;
    this.words = new Int32Array(Math.ceil(wordsNeeded * 1.25));
    this.bytes = new Uint8Array(this.words.buffer);
  }
}

/**
 * The states of a sweep, and the step that decides one more vertex.
 *
 *     S . # . . .     A state says what crosses the line between decided and undecided
 *     # . # . # .     vertices: for each link, a wall, a path cell that passes by, or a plug,
 *     . . #|a   a     which is a loose end of a strand and names the strand's other end.
 *     b               Pasts that agree on that have the same futures, so only the best is kept.
 *
 * In memory: [slots, a byte each, and a "cycle is closed" byte][a table index a strip][score][backpointers].
 * The score is the waste so far plus the strips' bound on the rest, so it never overestimates.
 */
export class Frontier {
  readonly backpointers = new Backpointers();
  /** The lowest score that the beam has had to drop. */
  lowestDropped = Infinity;

  private readonly region: Region;
  private readonly strips: StripBounds;
  private readonly slots: Slots;
  private readonly random: Random;
  private readonly wasteLimit: number;
  private readonly keepTies: boolean;
  private readonly keyWords: number;
  private readonly scoreWord: number;
  private readonly stride: number;
  private readonly lastWireStart: number;
  private states = new StateList();
  private next = new StateList();
  /** Open addressing over `next`: a state's first word plus 1, or 0. */
  private table = new Int32Array(0);
  private tableMask = 0;
  private readonly histogram = new Int32Array(SCORE_BUCKETS);

  // The vertex being decided.
  private vertex = -1;
  private inCount = 0;
  private outCount = 0;
  private outWireCount = 0;
  private readonly inSlots = new Int32Array(LINKS);
  private readonly inWeights = new Int32Array(LINKS);
  private readonly outSlots = new Int32Array(EDGES);
  private readonly outWeights = new Int32Array(EDGES);
  private readonly outWireSlots = new Int32Array(2);
  private stripWord = 0;
  /** By word: the slots that the vertex leaves alone, and BLOCKED in those of its edges onward. */
  private readonly keptBits: Int32Array;
  private readonly blockedBits: Int32Array;

  constructor(
    region: Region,
    strips: StripBounds,
    random: Random,
    wasteLimit: number,
    keepTies: boolean,
  ) {
    this.region = region;
    this.strips = strips;
    this.random = random;
    this.wasteLimit = Math.min(wasteLimit, region.capacity) | 0;
    this.keepTies = keepTies;
    this.slots = assignSlots(region, LINKS);
    this.keyWords = (this.slots.count >> 2) + 1;
    this.scoreWord = this.keyWords + strips.count;
    this.stride = this.scoreWord + 2;
    this.keptBits = new Int32Array(this.keyWords);
    this.blockedBits = new Int32Array(this.keyWords);
    this.lastWireStart = region.indices.findLastIndex((_, vertex) => {
      const wire = vertex * LINKS + EDGES;
      return Math.max(region.links[wire], region.links[wire + 1]) > vertex;
    });
    this.states.clear(this.stride);
    if (strips.leastWaste <= this.wasteLimit) {
      this.states.words[this.scoreWord] = strips.leastWaste;
      this.states.words[this.scoreWord + 1] = ROOT;
      this.states.count = 1;
    }
  }

  get count(): number {
    return this.states.count;
  }

  /** The first state's score and backpointers node: after the last vertex, the solution's. */
  first(): { score: number; node: number } {
    const { words } = this.states;
    return { score: words[this.scoreWord], node: words[this.scoreWord + 1] };
  }

  /** Starts on the next vertex. Call `expand` over all states, then `settle`. */
  advance(): void {
    const vertex = ++this.vertex;
    this.inCount = this.outCount = this.outWireCount = 0;
    this.keptBits.fill(-1);
    this.blockedBits.fill(0);
    for (let side = 0; side < LINKS; side++) {
      const link = vertex * LINKS + side;
      const far = this.region.links[link];
      if (far === NO_LINK) continue;
      const slot = this.slots.slotOf[link];
      const digit = this.strips.digits.slotOf[link];
      const weight = digit === NO_SLOT ? 0 : POWERS_OF_3[digit];
      if (far < vertex) {
        this.keptBits[slot >> 2] &= ~(255 << (8 * (slot & 3)));
        this.inSlots[this.inCount] = slot;
        this.inWeights[this.inCount++] = weight;
      } else if (side < EDGES) {
        this.blockedBits[slot >> 2] |= BLOCKED << (8 * (slot & 3));
        this.outSlots[this.outCount] = slot;
        this.outWeights[this.outCount++] = weight;
      } else {
        this.outWireSlots[this.outWireCount++] = slot;
      }
    }
    this.stripWord = this.keyWords + this.strips.stripOf[vertex];

    const most = this.states.count * MOST_SUCCESSORS[this.outCount] + 1;
    this.next.clear(most * this.stride);
    this.backpointers.reserve(most);
    const tableSize = 1 << (32 - Math.clz32(most + (most >> 1)));
    if (tableSize > this.table.length) this.table = new Int32Array(tableSize);
    else this.table.fill(0, 0, tableSize);
    this.tableMask = tableSize - 1;
  }

  expand(from: number, to: number): void {
    const { stride, scoreWord, stripWord, wasteLimit, vertex } = this;
    const { inCount, inSlots, inWeights, outCount, outSlots, outWeights } = this;
    const { outWireCount, outWireSlots } = this;
    const { words, bytes } = this.states;
    const { tables } = this.strips;
    const before = this.strips.tableBefore[vertex];
    const after = this.strips.tableAfter[vertex];
    const rise = this.strips.rise[vertex];
    const walledSides = this.region.walledSides[vertex];
    const closedSlot = this.slots.count;
    let allBlocked = 0;
    for (let out = 0; out < outCount; out++) allBlocked += BLOCKED * outWeights[out];

    for (let state = from * stride; state < to * stride; state += stride) {
      let entry = words[state + stripWord];
      const score = words[state + scoreWord] - tables[before + entry] - rise;
      let walls = 0;
      let blocked = bytes[4 * state + closedSlot];
      let plugs = outWireCount;
      // The slots at the far ends of the strands that meet here.
      let endA = outWireSlots[0];
      let endB = outWireSlots[1];
      let plugSlot = NO_SLOT;
      let closes = false;
      for (let link = 0; link < inCount; link++) {
        const value = bytes[4 * state + inSlots[link]];
        if (value === WALL) {
          walls++;
        } else if (value === BLOCKED) {
          blocked = 1;
          entry -= BLOCKED * inWeights[link];
        } else {
          entry -= PLUG * inWeights[link];
          if (plugs++ === 0) endA = value - PLUG;
          else endB = value - PLUG;
          closes = value - PLUG === plugSlot;
          plugSlot = inSlots[link];
        }
      }

      if (plugs === 0) {
        const total = score + walls + walledSides + tables[after + entry];
        if (total <= wasteLimit) this.add(state, entry, total, NO_SLOT, NO_SLOT);
      }
      if (blocked || plugs > 2) continue;

      entry += allBlocked;
      if (plugs === 2) {
        const total = score + tables[after + entry];
        if (total > wasteLimit) continue;
        if (!closes) this.add(state, entry, total, endA, endB);
        else if (this.mayClose(state)) this.add(state, entry, total, closedSlot, closedSlot);
        continue;
      }
      // The path goes on by edge a, and if it starts here, by edge b too.
      for (let a = 0; a < outCount; a++) {
        for (let b = plugs === 1 ? a : a + 1; b < (plugs === 1 ? a + 1 : outCount); b++) {
          const plugged = entry + outWeights[a] + (plugs === 1 ? 0 : outWeights[b]);
          const total = score + tables[after + plugged];
          if (total > wasteLimit) continue;
          this.add(state, plugged, total, outSlots[a], plugs === 1 ? endA : outSlots[b]);
        }
      }
    }
  }

  /** The cycle may close only when it has taken every wire and left no other strand loose. */
  private mayClose(state: number): boolean {
    if (this.vertex < this.lastWireStart) return false;
    for (let word = 0; word < this.keyWords; word++) {
      if (this.states.words[state + word] & this.keptBits[word] & PLUG_BITS) return false;
    }
    return true;
  }

  /**
   * Adds a successor of `state` to `next`, or merges it with its twin there. On the path, the vertex
   * leaves a strand whose ends are in slots `endA` and `endB`; as a wall it gives NO_SLOT for both.
   */
  private add(state: number, stripEntry: number, score: number, endA: number, endB: number): void {
    const { keyWords, scoreWord, keptBits, blockedBits, table, tableMask, backpointers } = this;
    const source = this.states.words;
    const { words } = this.next;
    const successor = this.next.count * this.stride;
    const onPath = endA === NO_SLOT ? 0 : 1;
    const previous = source[state + scoreWord + 1];
    // Slots are set in whole words: writing a byte and reading its word back stalls the processor.
    const [shiftA, shiftB] = [(endA & 3) << 3, (endB & 3) << 3];
    let hash = 0;
    for (let word = 0; word < keyWords; word++) {
      let bits = (source[state + word] & keptBits[word]) | (blockedBits[word] & -onPath);
      if (word === endA >> 2) bits = (bits & ~(255 << shiftA)) | ((PLUG + endB) << shiftA);
      if (word === endB >> 2) bits = (bits & ~(255 << shiftB)) | ((PLUG + endA) << shiftB);
      words[successor + word] = bits;
      hash = Math.imul(hash ^ bits, 0x9e3779b1);
      hash ^= hash >>> 15;
    }

    for (let bucket = hash & tableMask; ; bucket = (bucket + 1) & tableMask) {
      const twin = table[bucket] - 1;
      if (twin < 0) {
        for (let word = keyWords; word < scoreWord; word++)
          words[successor + word] = source[state + word];
        words[successor + this.stripWord] = stripEntry;
        words[successor + scoreWord] = score;
        words[successor + scoreWord + 1] = backpointers.add(previous, onPath, NO_NODE);
        this.next.count++;
        table[bucket] = successor + 1;
        return;
      }
      let word = 0;
      while (word < keyWords && words[twin + word] === words[successor + word]) word++;
      if (word < keyWords) continue;
      const twinScore = words[twin + scoreWord];
      if (score < twinScore) {
        words[twin + scoreWord] = score;
        words[twin + scoreWord + 1] = backpointers.add(previous, onPath, NO_NODE);
      } else if (score === twinScore && this.keepTies) {
        words[twin + scoreWord + 1] = backpointers.add(
          previous,
          onPath,
          words[twin + scoreWord + 1],
        );
      }
      return;
    }
  }

  /** Ends the vertex, keeping about the `width` best states. */
  settle(width: number, guide: Uint8Array | undefined): void {
    const decided = this.next;
    this.next = this.states;
    this.states = decided;
    if (guide) this.putFirst(guide);
    if (decided.count > width) this.narrow(width, guide ? 1 : 0);
    if (this.backpointers.isDue) this.collectBackpointers();
  }

  /**
   * Keeps the state of a known solution at the head of the list, where the beam spares it. Its
   * successors are then the first to be added, so the first state that agrees with it is its own.
   */
  private putFirst(guide: Uint8Array): void {
    const { stride, vertex } = this;
    const { indices, links } = this.region;
    const { words, bytes } = this.states;
    let state = 0;
    for (let link = vertex * LINKS; link < vertex * LINKS + EDGES; link++) {
      if (links[link] < vertex) continue;
      const expected = guide[indices[vertex]] ? BLOCKED + guide[indices[links[link]]] : WALL;
      if (Math.min(bytes[4 * state + this.slots.slotOf[link]], PLUG) === expected) continue;
      state += stride;
      link = vertex * LINKS - 1;
    }
    for (let word = 0; state > 0 && word < stride; word++) {
      const first = words[word];
      words[word] = words[state + word];
      words[state + word] = first;
    }
  }

  collectBackpointers(): void {
    const { words, count } = this.states;
    const at = (state: number): number => state * this.stride + this.scoreWord + 1;
    const roots = new Int32Array(count);
    for (let state = 0; state < count; state++) roots[state] = words[at(state)];
    this.backpointers.collect(roots);
    for (let state = 0; state < count; state++) words[at(state)] = roots[state];
  }

  private narrow(width: number, spared: number): void {
    const { stride, scoreWord, histogram } = this;
    const { words, count } = this.states;
    const end = count * stride;
    let least = this.wasteLimit;
    for (let at = scoreWord; at < end; at += stride) least = Math.min(least, words[at]);
    histogram.fill(0);
    for (let at = scoreWord; at < end; at += stride) {
      histogram[Math.min(words[at] - least, SCORE_BUCKETS - 1)]++;
    }
    let room = width;
    let bucket = 0;
    while (histogram[bucket] <= room) room -= histogram[bucket++];
    const cutoff = least + bucket;
    this.lowestDropped = Math.min(this.lowestDropped, cutoff);

    // Of the states that tie at the cutoff, an evenly spread share fills the room that is left.
    const tied = histogram[bucket];
    let credit = this.random.below(tied);
    let kept = spared * stride;
    for (let state = kept; state < end; state += stride) {
      const score = words[state + scoreWord];
      if (score > cutoff) continue;
      if (score === cutoff) {
        credit += room;
        if (credit < tied) continue;
        credit -= tied;
      }
      for (let word = 0; word < stride; word++) words[kept + word] = words[state + word];
      kept += stride;
    }
    this.states.count = kept / stride;
  }
}
