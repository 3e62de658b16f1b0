import { withRoom } from '../../../arrays.ts';
import { assert } from '../../../errors.ts';
import type { Random } from '../../../random.ts';
import type { Region } from './region.ts';

export const NO_NODE = -1;
/** The node before the first vertex. */
export const ROOT = 0;
/** Under this many nodes, which take 2 MB, garbage is not worth collecting. */
const FIRST_COLLECTION = 1 << 18;

/**
 * How the sweep's states came about. A node is one decision: whether a vertex is on the path, the
 * node before it, and another node, if any, that leads to the same state equally well. Nodes only
 * point at older ones, so garbage is collected in one pass down and one pass up.
 */
export class Backpointers {
  size = 1;
  /** Two entries a node: `previous * 2 + onPath`, and the tie. */
  private nodes: Int32Array = Int32Array.of(0, NO_NODE);
  private collectAt = FIRST_COLLECTION;

  /** Makes room for `count` more calls of `add`. */
  reserve(count: number): void {
    assert(this.size + count <= 2 ** 30, 'a node and one more bit fit in 31 bits');
    this.nodes = withRoom(this.nodes, 2 * (this.size + count));
  }

  add(previous: number, onPath: number, tie: number): number {
    this.nodes[2 * this.size] = previous * 2 + onPath;
    this.nodes[2 * this.size + 1] = tie;
    return this.size++;
  }

  previous(node: number): number {
    return this.nodes[2 * node] >> 1;
  }

  onPath(node: number): number {
    return this.nodes[2 * node] & 1;
  }

  tie(node: number): number {
    return this.nodes[2 * node + 1];
  }

  get isCollectionDue(): boolean {
    return this.size > this.collectAt;
  }

  /** Drops every node that `roots` do not lead to, and renumbers `roots` in place. */
  collect(roots: Int32Array): void {
    const { nodes, size } = this;
    const renumbered = new Int32Array(size);
    for (let root = 0; root < roots.length; root++) renumbered[roots[root]] = 1;
    for (let node = size - 1; node > ROOT; node--) {
      if (!renumbered[node]) continue;
      renumbered[this.previous(node)] = 1;
      if (this.tie(node) !== NO_NODE) renumbered[this.tie(node)] = 1;
    }
    renumbered[ROOT] = ROOT;
    let kept = 1;
    for (let node = 1; node < size; node++) {
      if (!renumbered[node]) continue;
      const tie = this.tie(node);
      nodes[2 * kept] = renumbered[this.previous(node)] * 2 + this.onPath(node);
      nodes[2 * kept + 1] = tie === NO_NODE ? NO_NODE : renumbered[tie];
      renumbered[node] = kept++;
    }
    for (let root = 0; root < roots.length; root++) roots[root] = renumbered[roots[root]];
    this.size = kept;
    this.collectAt = Math.max(FIRST_COLLECTION, 2 * kept);
  }
}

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
