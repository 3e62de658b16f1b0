import { type Random } from '../../../random.ts';
import { type Backpointers, NO_NODE } from './backpointers.ts';
import { type Region } from './region.ts';

/** The equally good solutions that a sweep found: every way back from its last backpointer node. */
export class Solutions {
  readonly region: Region;
  readonly backpointers: Backpointers;
  readonly waste: number;
  last: number;

  constructor(region: Region, backpointers: Backpointers, last: number, waste: number) {
    this.region = region;
    this.backpointers = backpointers;
    this.last = last;
    this.waste = waste;
  }

  /** Path cells in the region. */
  get cells(): number {
    return (this.region.capacity - this.waste) / 3;
  }

  /** Frees the backpointers that belong to no solution. */
  trim(): void {
    const roots = Int32Array.of(this.last);
    this.backpointers.collect(roots);
    this.last = roots[0];
  }

  count(): number {
    this.trim();
    const { backpointers } = this;
    const ways = new Float64Array(backpointers.size).fill(1);
    for (let node = 1; node < backpointers.size; node++) {
      const tie = backpointers.tie(node);
      ways[node] = ways[backpointers.previous(node)] + (tie === NO_NODE ? 0 : ways[tie]);
    }
    return ways[this.last];
  }

  /** Marks one solution, chosen at random, on the region's indices. */
  mark(onPath: Uint8Array, random: Random): void {
    const { backpointers, region } = this;
    for (let vertex = region.indices.length - 1, node = this.last; vertex >= 0; vertex--) {
      for (
        let tie = backpointers.tie(node), seen = 2;
        tie !== NO_NODE;
        tie = backpointers.tie(tie), seen++
      ) {
        if (random.below(seen) === 0) node = tie;
      }
      onPath[region.indices[vertex]] = backpointers.onPath(node);
      node = backpointers.previous(node);
    }
  }
}
