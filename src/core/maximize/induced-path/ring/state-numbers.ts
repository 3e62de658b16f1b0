import { withRoom } from '../../../arrays.ts';

const FIRST_CAPACITY = 1024;

/** Numbers states from 0 in the order in which they turn up. */
export class StateNumbers {
  count = 0;
  /** By number. */
  states: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing: a state's number plus 1, or 0. */
  private buckets = new Int32Array(2 * FIRST_CAPACITY);

  idOf(state: number): number {
    const bucket = this.bucketOf(state);
    if (this.buckets[bucket] > 0) return this.buckets[bucket] - 1;
    const id = this.count++;
    this.states[id] = state;
    this.buckets[bucket] = id + 1;
    if (this.count === this.states.length) this.grow();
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
    this.buckets = new Int32Array(2 * capacity);
    for (let id = 0; id < this.count; id++) this.buckets[this.bucketOf(this.states[id])] = id + 1;
  }
}
