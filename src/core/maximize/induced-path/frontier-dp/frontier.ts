import { assert } from '../../../errors.ts';
import { type Random } from '../../../random.ts';
import { Backpointers, NO_NODE, ROOT } from './backpointers.ts';
import { EDGES, LINKS, NO_LINK, type Region } from './region.ts';
import { assignSlots, BLOCKED, NO_SLOT, PLUG, POWERS_OF_3, type Slots, WALL } from './slots.ts';
import { StateList } from './state-list.ts';
import { type StripBounds } from './strip-bounds.ts';

/** A word of four slots has one of these bits set exactly when one of them holds a plug. */
const PLUG_BITS = 0xfefefefe | 0;
/** By the number of edges onward: a wall, and a new strand for each pair of those edges. */
const MOST_SUCCESSORS = [1, 1, 2, 4, 7];
/** A prime near 2³² over the golden ratio, as is usual in multiplicative hashing. */
const HASH_MULTIPLIER = 0x9e3779b1;

/**
 * The step of a sweep that decides one more vertex. `StateList` explains the states.
 *
 * The vertex reads the slots of its links to decided vertices, and writes those of its links
 * onward. The path must take every wire, so a wire onward counts as a plug that meets the vertex
 * too.
 *
 *     Plugs that meet   The vertex        Its successors
 *     ---------------   ----------------  -----------------------------------------------------
 *     0                 is a wall         One. Each WALL read, and each walled side, wastes 1.
 *     0                 starts a strand   One for each pair of edges onward, which become its ends.
 *     1                 extends it        One for each edge onward, which becomes its end.
 *     2, two strands    joins them        One, in which their far ends name each other.
 *     2, one strand     closes the cycle  One, if `mayClose`.
 *     3 or more         has no choice     None.
 *
 * A wall writes WALL on its edges onward, and a path cell writes BLOCKED on those it does not take.
 * If the vertex reads a BLOCKED, or the cycle is closed, only the first row applies.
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
  private readonly keepPaths: boolean;
  private readonly keyWords: number;
  private readonly scoreWord: number;
  private readonly stride: number;
  /** The last vertex with a wire onward. */
  private readonly lastWireStart: number;
  private states: StateList;
  private next: StateList;
  /** A hash table over `next`, with open addressing. It holds a state's offset plus 1, or 0. */
  private hashTable = new Int32Array(0);
  private hashMask = 0;

  // These describe the vertex being decided. A weight is that of the link's digit in its strip.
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
    keepPaths = true,
  ) {
    this.region = region;
    this.strips = strips;
    this.random = random;
    this.wasteLimit = Math.min(wasteLimit, region.capacity) | 0;
    this.keepTies = keepTies;
    this.keepPaths = keepPaths;
    this.slots = assignSlots(region, LINKS);
    // The byte after the last slot says that the cycle is closed, as a plug that names itself.
    assert(PLUG + this.slots.count <= 255, "a plug and its partner's slot fit in a byte");
    this.keyWords = (this.slots.count >> 2) + 1;
    this.scoreWord = this.keyWords + strips.count;
    this.stride = this.scoreWord + 2;
    this.keptBits = new Int32Array(this.keyWords);
    this.blockedBits = new Int32Array(this.keyWords);
    this.lastWireStart = region.indices.findLastIndex((_, vertex) => {
      const wire = vertex * LINKS + EDGES;
      return Math.max(region.links[wire], region.links[wire + 1]) > vertex;
    });
    this.states = new StateList(this.scoreWord, this.stride);
    this.next = new StateList(this.scoreWord, this.stride);
    this.states.clear(1);
    if (strips.leastWaste <= this.wasteLimit) {
      this.states.words[this.scoreWord] = strips.leastWaste;
      this.states.words[this.scoreWord + 1] = ROOT;
      this.states.count = 1;
    }
  }

  get count(): number {
    return this.states.count;
  }

  /**
   * The first state's score and backpointer node. After the last vertex, they are the solution's.
   */
  first(): { score: number; node: number } {
    const { words } = this.states;
    return { score: words[this.scoreWord], node: words[this.scoreWord + 1] };
  }

  /** Starts on the next vertex. Call `expand` over all states, and then `endVertex`. */
  beginVertex(): void {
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
    this.next.clear(most);
    if (this.keepPaths) this.backpointers.reserve(most);
    // This power of two keeps the table at most two thirds full.
    const hashSize = 1 << (32 - Math.clz32(most + (most >> 1)));
    if (hashSize > this.hashTable.length) this.hashTable = new Int32Array(hashSize);
    else this.hashTable.fill(0, 0, hashSize);
    this.hashMask = hashSize - 1;
  }

  /** Adds the successors of the states numbered from `from` up to `to`. */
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
      // The strip's bound before the vertex comes off, and each successor adds its bound after it.
      const score = words[state + scoreWord] - tables[before + entry] - rise;
      let walls = 0;
      let blocked = bytes[4 * state + closedSlot];
      let plugs = outWireCount;
      // These are the slots at the far ends of the strands that meet here.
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
      // The strand goes on by edge a, and if it starts here, by edge b too.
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

  /** The cycle may close only when it has taken every wire and no other strand remains. */
  private mayClose(state: number): boolean {
    if (this.vertex < this.lastWireStart) return false;
    for (let word = 0; word < this.keyWords; word++) {
      if (this.states.words[state + word] & this.keptBits[word] & PLUG_BITS) return false;
    }
    return true;
  }

  /**
   * Adds a successor of `state` to `next`, or merges it with an equal state. On the path, the
   * vertex leaves a strand whose ends are in slots `endA` and `endB`; as a wall it gives NO_SLOT
   * for both.
   */
  private add(state: number, stripEntry: number, score: number, endA: number, endB: number): void {
    const { keyWords, scoreWord, keptBits, blockedBits, hashTable, hashMask, backpointers } = this;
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
      hash = Math.imul(hash ^ bits, HASH_MULTIPLIER);
      hash ^= hash >>> 15;
    }

    for (let bucket = hash & hashMask; ; bucket = (bucket + 1) & hashMask) {
      const duplicate = hashTable[bucket] - 1;
      if (duplicate < 0) {
        for (let word = keyWords; word < scoreWord; word++)
          words[successor + word] = source[state + word];
        words[successor + this.stripWord] = stripEntry;
        words[successor + scoreWord] = score;
        words[successor + scoreWord + 1] = this.keepPaths
          ? backpointers.add(previous, onPath, NO_NODE)
          : ROOT;
        this.next.count++;
        hashTable[bucket] = successor + 1;
        return;
      }
      let word = 0;
      while (word < keyWords && words[duplicate + word] === words[successor + word]) word++;
      if (word < keyWords) continue;
      const duplicateScore = words[duplicate + scoreWord];
      if (score < duplicateScore) {
        words[duplicate + scoreWord] = score;
        words[duplicate + scoreWord + 1] = this.keepPaths
          ? backpointers.add(previous, onPath, NO_NODE)
          : ROOT;
      } else if (score === duplicateScore && this.keepTies) {
        words[duplicate + scoreWord + 1] = backpointers.add(
          previous,
          onPath,
          words[duplicate + scoreWord + 1],
        );
      }
      return;
    }
  }

  /** Ends the vertex, keeping about the `beamWidth` best states. */
  endVertex(beamWidth: number, guide: Uint8Array | undefined): void {
    const decided = this.next;
    this.next = this.states;
    this.states = decided;
    if (guide) decided.swapWithFirst(this.stateOf(guide));
    if (decided.count > beamWidth) {
      const cutoff = decided.narrow(beamWidth, guide ? 1 : 0, this.random);
      this.lowestDropped = Math.min(this.lowestDropped, cutoff);
    }
    if (this.backpointers.isCollectionDue) this.collectBackpointers();
  }

  collectBackpointers(): void {
    this.states.collect(this.backpointers);
  }

  /**
   * Finds the state of a known solution. It is kept at the head of the list, so its successors were
   * the first to be added, and the first state that agrees with it on the new edges is its own.
   */
  private stateOf(guide: Uint8Array): number {
    const { stride, vertex } = this;
    const { indices, links } = this.region;
    const { bytes, count } = this.states;
    let state = 0;
    for (let link = vertex * LINKS; link < vertex * LINKS + EDGES; link++) {
      if (links[link] < vertex) continue;
      const expected = guide[indices[vertex]] ? BLOCKED + guide[indices[links[link]]] : WALL;
      if (Math.min(bytes[4 * state + this.slots.slotOf[link]], PLUG) === expected) continue;
      // This state disagrees, so the links are checked again from the first, on the next state.
      state += stride;
      link = vertex * LINKS - 1;
      assert(state < count * stride, 'the guide is a solution within the limit on waste');
    }
    return state;
  }
}
