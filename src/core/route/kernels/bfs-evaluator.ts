import { withRoom } from '../../arrays.ts';
import { type Evaluator } from '../evaluator.ts';
import { type PaddedGrid } from '../padded-grid.ts';

/** Cells that a search visits in the time of one unit of work. */
const CELLS_PER_WORK = 25;
const WORK_PER_SEARCH = 1;

/** The kernel for a classic maze of any size: breadth-first search that allocates nothing. */
export class BfsEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  protected work = 0;
  protected readonly grid: PaddedGrid;
  protected readonly breaks: number;
  /** By index, the fewest breaks that it has been reached with. The padding starts at 0, and so is never entered. */
  private readonly fewest: Int32Array;
  private readonly unreached: Int32Array;
  private readonly seen: Uint8Array;
  private indices: Int32Array;
  private used: Int32Array;
  private parents: Int32Array;
  /** The state at which the last search ended. */
  private last = 0;

  constructor(grid: PaddedGrid, breaks: number) {
    const { width, height, stride, rock } = grid;
    this.grid = grid;
    this.layout = rock.slice();
    this.breaks = Math.min(breaks, width + height);
    this.unreached = new Int32Array(rock.length);
    for (let y = 1; y <= height; y++)
      this.unreached.fill(this.breaks + 1, y * stride + 1, (y + 1) * stride - 1);
    this.fewest = new Int32Array(rock.length);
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
    for (let at = 0, state = this.last; at < cells; at++, state = this.parents[state])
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
    // Each neighbour is written to the queue, and kept only if it is new: a branch would be taken at random.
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
    const { layout, fewest } = this;
    const { sides, start, goal } = this.grid;
    fewest.set(this.unreached);
    fewest[start] = this.used[0] = 0;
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
          const gain = spent - fewest[next];
          indices[tail] = next;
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
    this.indices = withRoom(this.indices, states);
    this.used = withRoom(this.used, states);
    this.parents = withRoom(this.parents, states);
  }

  private arrive(state: number, cells: number): number {
    this.last = state;
    this.work += WORK_PER_SEARCH + state / CELLS_PER_WORK;
    return cells;
  }
}
