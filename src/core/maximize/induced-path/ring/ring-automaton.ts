import { withRoom } from '../../../arrays.ts';
import { type RingStep } from './ring-order.ts';
import { afterPath, afterWall, NO_SUCCESSOR, wallsTouched } from './ring-states.ts';

/** A table's entry is 0 until it is worked out. Then it is this, or a state's number plus 2, times 4, plus the waste. */
const DEAD_END = 4;
const FIRST_CAPACITY = 1024;

/** The states that the sweep can be in, by their numbers, with the least waste that leads to each. */
export class WasteTable {
  count = 0;
  ids: Int32Array = new Int32Array(1);
  wastes: Int32Array = new Int32Array(1);
}

/**
 * Numbers the states of a ring as they turn up, and remembers their successors. Nearly every cell of
 * a ring is like many others, so nearly every step is then a matter of reading arrays.
 */
export class RingAutomaton {
  private readonly mostBytes: number;
  private stateCount = 0;
  private states: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing: a state's number plus 1, or 0. */
  private buckets = new Int32Array(2 * FIRST_CAPACITY);
  /** By state's number, its position in the table being filled, plus 1. */
  private positions: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** For each kind of step, and by state's number: the wall's successor, then one for each use of loose sides. */
  private readonly successors = new Map<string, Int32Array>();
  private bytes = 0;

  /** Past `mostBytes`, the successors are forgotten and worked out again. */
  constructor(mostBytes: number) {
    this.mostBytes = mostBytes;
    this.idOf(0);
  }

  /** The table before the first cell. */
  static first(): WasteTable {
    return Object.assign(new WasteTable(), { count: 1 });
  }

  /** Decides one cell: fills `into` from `from`. Returns how many successors had to be worked out. */
  advance(step: RingStep, from: WasteTable, into: WasteTable): number {
    const stride = 2 + step.looseSides;
    const entries = this.successorsFor(step, stride);
    const { count, ids, wastes } = from;
    let workedOut = 0;
    for (let at = 0; at < count; at++) {
      if (entries[ids[at] * stride] !== 0) continue;
      this.workOut(step, ids[at], entries, stride);
      workedOut++;
    }

    const room = Math.min(count * stride, this.stateCount);
    const nextIds = (into.ids = withRoom(into.ids, room));
    const nextWastes = (into.wastes = withRoom(into.wastes, room));
    const { positions } = this;
    let filled = 0;
    for (let at = 0; at < count; at++) {
      const first = ids[at] * stride;
      for (let choice = 0; choice < stride; choice++) {
        const entry = entries[first + choice];
        if (entry === DEAD_END) continue;
        const id = (entry >> 2) - 2;
        const waste = wastes[at] + (choice === 0 ? (entry & 3) + step.walledSides : 0);
        const position = positions[id] - 1;
        if (position < 0) {
          nextIds[filled] = id;
          nextWastes[filled] = waste;
          positions[id] = ++filled;
        } else if (waste < nextWastes[position]) {
          nextWastes[position] = waste;
        }
      }
    }
    for (let at = 0; at < filled; at++) positions[nextIds[at]] = 0;
    into.count = filled;
    return workedOut;
  }

  private successorsFor(step: RingStep, stride: number): Int32Array {
    const key = shapeOf(step);
    const known = this.successors.get(key) ?? new Int32Array(0);
    const entries = withRoom(known, this.stateCount * stride);
    this.bytes += entries.byteLength - known.byteLength;
    if (this.bytes > this.mostBytes) {
      this.successors.clear();
      this.bytes = entries.byteLength;
    }
    this.successors.set(key, entries);
    return entries;
  }

  private workOut(step: RingStep, id: number, entries: Int32Array, stride: number): void {
    const state = this.states[id];
    for (let choice = 0; choice < stride; choice++) {
      const next = choice === 0 ? afterWall(state, step) : afterPath(state, step, choice - 1);
      const waste = choice === 0 ? wallsTouched(state, step) : 0;
      entries[id * stride + choice] =
        next === NO_SUCCESSOR ? DEAD_END : ((this.idOf(next) + 2) << 2) | waste;
    }
  }

  private idOf(state: number): number {
    const bucket = this.bucketOf(state);
    if (this.buckets[bucket] > 0) return this.buckets[bucket] - 1;
    const id = this.stateCount++;
    this.states[id] = state;
    this.buckets[bucket] = id + 1;
    if (this.stateCount === this.states.length) this.grow();
    return id;
  }

  private bucketOf(state: number): number {
    const { buckets, states } = this;
    const mask = buckets.length - 1;
    let bucket = (Math.imul(state, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (buckets[bucket] > 0 && states[buckets[bucket] - 1] !== state)
      bucket = (bucket + 1) & mask;
    return bucket;
  }

  private grow(): void {
    const capacity = 2 * this.states.length;
    this.states = withRoom(this.states, capacity);
    this.positions = new Int32Array(capacity);
    this.buckets = new Int32Array(2 * capacity);
    for (let id = 0; id < this.stateCount; id++)
      this.buckets[this.bucketOf(this.states[id])] = id + 1;
  }
}

/** Steps of one shape have the same successors. */
export function shapeOf({ depth, kind, links, linksLeft, looseSides }: RingStep): string {
  return [
    depth,
    kind,
    linksLeft,
    looseSides,
    ...links.flatMap((link) => [link.depth, link.linksLeft]),
  ].join();
}
