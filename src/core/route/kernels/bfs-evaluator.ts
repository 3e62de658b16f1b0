import { withRoom } from '../../arrays.ts';
import { type Evaluator } from './evaluator.ts';
import { type PaddedGrid } from '../padded-grid.ts';

/**
 * These estimate a search's time in units of work. They are judgements, and decide how a portfolio
 * divides its time. `npm run bench -- rules` shows a change.
 */
const CELLS_PER_WORK = 25;
const WORK_PER_SEARCH = 1;

/** The kernel for a classic maze of any size: breadth-first search that allocates nothing. */
export class BfsEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  protected work = 0;
  protected readonly grid: PaddedGrid;
  protected readonly breaks: number;
  /**
   * By index, the fewest breaks of any arrival. The padding starts at 0, so it is never entered.
   */
  private readonly fewestBreaks: Int32Array;
  /** What `fewestBreaks` holds before a search. */
  private readonly unreached: Int32Array;
  private readonly seen: Uint8Array;
  // The queue of states: the index of each, its breaks used, and the state that it came from.
  private indices: Int32Array;
  private used: Int32Array;
  private parents: Int32Array;
  /** The state at which the last search ended. */
  private lastState = 0;

  constructor(grid: PaddedGrid, breaks: number) {
    const { width, height, stride, rock } = grid;
    this.grid = grid;
    this.layout = rock.slice();
    this.breaks = Math.min(breaks, width + height);
    this.unreached = new Int32Array(rock.length);
    for (let y = 1; y <= height; y++)
      this.unreached.fill(this.breaks + 1, y * stride + 1, (y + 1) * stride - 1);
    this.fewestBreaks = new Int32Array(rock.length);
    this.seen = new Uint8Array(rock.length);
    this.indices = new Int32Array(rock.length);
    this.used = new Int32Array(rock.length);
    this.parents = new Int32Array(rock.length);
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  load(layout: Uint8Array): void {
    this.layout.set(layout);
  }

  toggle(index: number): void {
    this.layout[index] ^= 1;
  }

  score(): number {
    return this.search();
  }

  unbrokenScore(): number {
    return this.searchUnbroken();
  }

  /** The route is written from the goal back. */
  traceRoute(into: Int32Array): number {
    const cells = this.search();
    for (let at = 0, state = this.lastState; at < cells; at++, state = this.parents[state])
      into[at] = this.indices[state];
    return cells;
  }

  private search(): number {
    return this.breaks === 0 ? this.searchUnbroken() : this.searchWithBreaks();
  }

  private searchUnbroken(): number {
    const { layout, seen, indices, parents } = this;
    const { stride, start, goal } = this.grid;
    seen.set(layout);
    seen[start] = 1;
    indices[0] = start;
    parents[0] = -1;
    let tail = 1;
    // Each neighbour is written to the queue, and the tail moves past it only if it is new. That
    // avoids a branch that the processor could not predict.
    for (let head = 0, cells = 1; head < tail; cells++) {
      for (const end = tail; head < end; head++) {
        const index = indices[head];
        if (index === goal) return this.arrive(head, cells);
        indices[tail] = index + 1;
        parents[tail] = head;
        tail += 1 - seen[index + 1];
        indices[tail] = index + stride;
        parents[tail] = head;
        tail += 1 - seen[index + stride];
        indices[tail] = index - 1;
        parents[tail] = head;
        tail += 1 - seen[index - 1];
        indices[tail] = index - stride;
        parents[tail] = head;
        tail += 1 - seen[index - stride];
        seen[index + 1] = seen[index + stride] = seen[index - 1] = seen[index - stride] = 1;
      }
    }
    return this.arrive(tail, 0);
  }

  private searchWithBreaks(): number {
    const { layout, fewestBreaks } = this;
    const { sides, start, goal } = this.grid;
    fewestBreaks.set(this.unreached);
    fewestBreaks[start] = this.used[0] = 0;
    this.indices[0] = start;
    this.parents[0] = -1;
    let tail = 1;
    for (let head = 0, cells = 1; head < tail; cells++) {
      if (tail + 4 * (tail - head) >= this.indices.length)
        this.reserve(tail + 4 * (tail - head) + 1);
      const { indices, used, parents } = this;
      for (const end = tail; head < end; head++) {
        const index = indices[head];
        if (index === goal) return this.arrive(head, cells);
        for (let side = 0; side < 4; side++) {
          const next = index + sides[side];
          const spent = used[head] + layout[next];
          const excess = spent - fewestBreaks[next];
          indices[tail] = next;
          used[tail] = spent;
          parents[tail] = head;
          // If the arrival has used fewer breaks, the sign bit keeps it and lowers the record.
          tail += excess >>> 31;
          fewestBreaks[next] += excess & (excess >> 31);
        }
      }
    }
    return this.arrive(tail, 0);
  }

  private reserve(states: number): void {
    this.indices = withRoom(this.indices, states);
    this.used = withRoom(this.used, states);
    this.parents = withRoom(this.parents, states);
  }

  private arrive(state: number, cells: number): number {
    this.lastState = state;
    this.work += WORK_PER_SEARCH + state / CELLS_PER_WORK;
    return cells;
  }
}
