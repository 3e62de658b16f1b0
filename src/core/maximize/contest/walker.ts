import { withRoom } from '../../arrays.ts';
import { type Field } from '../field.ts';

/** Cells that a search visits in the time of one unit of work. */
const CELLS_PER_WORK = 25;
const WORK_PER_SEARCH = 1;

/**
 * Measures layouts, millions of times over. A layout has 1 on each wall of a field, its ring
 * included. Unlike the solver, a walker allocates nothing and finds only the length and one route.
 */
export class Walker {
  /** Done since it was last taken. */
  private work = 0;
  private readonly field: Field;
  private readonly breaks: number;
  /** By spot, the fewest breaks that it has been reached with. The ring starts at 0, and so is never entered. */
  private readonly fewest: Int32Array;
  private readonly unreached: Int32Array;
  private readonly seen: Uint8Array;
  private spots: Int32Array;
  private used: Int32Array;
  private parents: Int32Array;
  private last = 0;

  constructor(field: Field, breaks: number) {
    const { width, height, stride, rock } = field;
    this.field = field;
    this.breaks = Math.min(breaks, width + height);
    this.unreached = new Int32Array(rock.length);
    for (let y = 1; y <= height; y++)
      this.unreached.fill(this.breaks + 1, y * stride + 1, (y + 1) * stride - 1);
    this.fewest = new Int32Array(rock.length);
    this.seen = new Uint8Array(rock.length);
    this.spots = new Int32Array(rock.length);
    this.used = new Int32Array(rock.length);
    this.parents = new Int32Array(rock.length);
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  /** Cells on the walker's shortest route, or 0 if it has none. */
  length(layout: Uint8Array): number {
    return this.breaks === 0 ? this.unbrokenLength(layout) : this.brokenLength(layout);
  }

  /** Writes the route that was last measured, from the goal back, and returns its length. */
  route(into: Int32Array): number {
    let length = 0;
    for (let state = this.last; state >= 0; state = this.parents[state])
      into[length++] = this.spots[state];
    return length;
  }

  /** Cells on the shortest route with no break, or 0. */
  unbrokenLength(layout: Uint8Array): number {
    const { seen, spots, parents } = this;
    const { stride, start, goal } = this.field;
    seen.set(layout);
    seen[start] = 1;
    spots[0] = start;
    parents[0] = -1;
    let tail = 1;
    // Each neighbour is written to the queue, and kept only if it is new: a branch would be taken at random.
    for (let head = 0, cells = 1; head < tail; cells++) {
      for (const end = tail; head < end; head++) {
        const spot = spots[head];
        if (spot === goal) return this.arrive(head, cells);
        spots[tail] = spot + 1;
        parents[tail] = head;
        tail += 1 - seen[spot + 1];
        spots[tail] = spot + stride;
        parents[tail] = head;
        tail += 1 - seen[spot + stride];
        spots[tail] = spot - 1;
        parents[tail] = head;
        tail += 1 - seen[spot - 1];
        spots[tail] = spot - stride;
        parents[tail] = head;
        tail += 1 - seen[spot - stride];
        seen[spot + 1] = seen[spot + stride] = seen[spot - 1] = seen[spot - stride] = 1;
      }
    }
    return this.arrive(tail, 0);
  }

  private brokenLength(layout: Uint8Array): number {
    const { fewest } = this;
    const { sides, start, goal } = this.field;
    fewest.set(this.unreached);
    fewest[start] = this.used[0] = 0;
    this.spots[0] = start;
    this.parents[0] = -1;
    let tail = 1;
    for (let head = 0, cells = 1; head < tail; cells++) {
      if (tail + 4 * (tail - head) >= this.spots.length) this.reserve(tail + 4 * (tail - head) + 1);
      const { spots, used, parents } = this;
      for (const end = tail; head < end; head++) {
        const spot = spots[head];
        if (spot === goal) return this.arrive(head, cells);
        for (let side = 0; side < 4; side++) {
          const next = spot + sides[side];
          const spent = used[head] + layout[next];
          const gain = spent - fewest[next];
          spots[tail] = next;
          used[tail] = spent;
          parents[tail] = head;
          tail += gain >>> 31;
          fewest[next] += gain & (gain >> 31);
        }
      }
    }
    return this.arrive(tail, 0);
  }

  private reserve(states: number): void {
    this.spots = withRoom(this.spots, states);
    this.used = withRoom(this.used, states);
    this.parents = withRoom(this.parents, states);
  }

  private arrive(state: number, cells: number): number {
    this.last = state;
    this.work += WORK_PER_SEARCH + state / CELLS_PER_WORK;
    return cells;
  }
}
