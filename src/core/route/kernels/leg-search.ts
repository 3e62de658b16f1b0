import type { Steps } from '../../steps.ts';
import { indexOfCell, padded, type Padding } from '../padded-grid.ts';
import type { Query } from '../search.ts';

// The bits of `seen`.
const SEEN = 1;
const TARGET = 2;
const INDICES_PER_WORK = 12;

/**
 * The plain search for a leg without weights, breaks or ice, with buffers that it keeps. A large level
 * has dozens of legs, and Maximize has each of its mazes walked.
 */
export class LegSearch {
  private readonly closed: Uint8Array;
  private readonly seen: Uint8Array;
  /** The queue of indices, each with the place of the one that it was reached from. */
  private readonly indices: Int32Array;
  private readonly parents: Int32Array;
  private readonly cells: Int32Array;
  private readonly padding: Padding;

  constructor(padding: Padding, obstacles: Uint8Array) {
    this.padding = padding;
    this.closed = padded(padding, obstacles);
    this.seen = new Uint8Array(this.closed.length);
    this.indices = new Int32Array(this.closed.length);
    this.parents = new Int32Array(this.closed.length);
    this.cells = new Int32Array(this.closed.length);
    for (let cell = 0; cell < obstacles.length; cell++)
      this.cells[indexOfCell(padding, cell)] = cell;
  }

  *search({ sources, targets }: Query): Steps<Int32Array | null> {
    const { seen, indices, parents, padding } = this;
    seen.set(this.closed);
    for (const cell of targets) seen[indexOfCell(padding, cell)] = TARGET;
    sources.forEach((cell, at) => {
      seen[(indices[at] = indexOfCell(padding, cell))] |= SEEN;
      parents[at] = -1;
    });
    const [last, found] = this.flood(sources.length);
    yield last / INDICES_PER_WORK;
    if (!found) return null;
    let length = 0;
    for (let at = last; at >= 0; at = parents[at]) length++;
    const path = new Int32Array(length);
    for (let at = last; at >= 0; at = parents[at]) path[--length] = this.cells[indices[at]];
    return path;
  }

  /** The queue is in the walker's order of steps, so its first target is the one that the walker prefers. */
  private flood(tail: number): [last: number, found: boolean] {
    const { seen, indices, parents } = this;
    const { stride } = this.padding;
    const steps = Int32Array.of(-stride, 1, stride, -1);
    for (let head = 0; head < tail; head++) {
      const index = indices[head];
      if (seen[index] & TARGET) return [head, true];
      for (let side = 0; side < 4; side++) {
        const next = index + steps[side];
        // The tail moves past a neighbour only if it is new, which avoids a branch.
        indices[tail] = next;
        parents[tail] = head;
        tail += 1 - (seen[next] & SEEN);
        seen[next] |= SEEN;
      }
    }
    return [tail, false];
  }
}
