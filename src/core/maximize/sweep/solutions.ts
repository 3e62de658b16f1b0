import { type Random } from '../../random.ts';
import { type Region } from './region.ts';
import { NO_NODE, type Trail } from './trail.ts';

/** The equally good solutions that a sweep found: every way back from its last trail node. */
export class Solutions {
  readonly region: Region;
  readonly trail: Trail;
  readonly waste: number;
  last: number;

  constructor(region: Region, trail: Trail, last: number, waste: number) {
    this.region = region;
    this.trail = trail;
    this.last = last;
    this.waste = waste;
  }

  /** Path cells in the region. */
  get cells(): number {
    return (this.region.capacity - this.waste) / 3;
  }

  /** Frees what the sweep tried in vain. */
  trim(): void {
    const roots = Int32Array.of(this.last);
    this.trail.collect(roots);
    this.last = roots[0];
  }

  count(): number {
    this.trim();
    const { trail } = this;
    const ways = new Float64Array(trail.size).fill(1);
    for (let node = 1; node < trail.size; node++) {
      const tie = trail.tie(node);
      ways[node] = ways[trail.previous(node)] + (tie === NO_NODE ? 0 : ways[tie]);
    }
    return ways[this.last];
  }

  /** Marks one solution, chosen at random, on the region's spots. */
  mark(onPath: Uint8Array, random: Random): void {
    const { trail, region } = this;
    for (let vertex = region.spots.length - 1, node = this.last; vertex >= 0; vertex--) {
      for (let tie = trail.tie(node), seen = 2; tie !== NO_NODE; tie = trail.tie(tie), seen++) {
        if (random.below(seen) === 0) node = tie;
      }
      onPath[region.spots[vertex]] = trail.onPath(node);
      node = trail.previous(node);
    }
  }
}
