import { type Cost } from '../../route/cost.ts';

/** One way to a state, with its cost from the start. */
export interface Arrival extends Cost {
  readonly cell: number;
  readonly breaks: number;
  /** The state that it came from. */
  readonly parent: number;
  /** Arrivals are numbered in the order they were made. */
  readonly entry: number;
  readonly priority: number;
  readonly tieBreak: number;
  /** The arrival at the same cell that was made before it. */
  readonly earlier: Arrival | undefined;
}

function goesBefore(a: Arrival, b: Arrival): boolean {
  return (a.priority - b.priority || a.breaks - b.breaks || a.tieBreak - b.tieBreak) < 0;
}

/** A binary heap. It gives the least priority first, then the fewest breaks, then the least tie-break. */
export class ArrivalHeap {
  private readonly items: Arrival[] = [];

  push(item: Arrival): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && goesBefore(item, items[(at - 1) >> 1]); at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): Arrival | undefined {
    const { items } = this;
    const [first] = items;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && goesBefore(items[child + 1], items[child])) child++;
      if (!goesBefore(items[child], last)) break;
      items[at] = items[child];
    }
    items[at] = last;
    return first;
  }
}
