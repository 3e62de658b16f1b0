import { lesser } from '../../arrays.ts';
import { SIDES } from './lane-graph.ts';

/** Two of these and a few moves more still add up to a small integer. */
export const UNREACHED = 1 << 28;
const WALL = UNREACHED + 1;

/**
 * The moves from every node to the nearest of some sources, kept up to date as walls come and go.
 *
 * A wall at distance d cannot change the layers before d. So a change only takes back the layers
 * from its own on, and the breadth-first search goes on from there when the field is next asked for.
 */
export class DistanceField {
  /** The nodes that were expanded, for the caller to count as work and to reset. */
  visits = 0;
  readonly neighbours: Int32Array;
  readonly sources: readonly number[];
  /** By node. It is at least `UNREACHED` on a wall. */
  private readonly distances: Int32Array;
  /** The nodes in the order that they were reached. Those before `head` have been expanded. */
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;

  /** No wall may stand on a source. */
  constructor(neighbours: Int32Array, sources: readonly number[], layout: Uint8Array) {
    this.neighbours = neighbours;
    this.sources = sources;
    this.distances = new Int32Array(neighbours.length / SIDES);
    this.queue = new Int32Array(this.distances.length);
    this.load(layout);
  }

  load(layout: Uint8Array): void {
    const { distances, sources } = this;
    for (let node = 0; node < distances.length; node++)
      distances[node] = node < layout.length && layout[node] ? WALL : UNREACHED;
    for (const source of sources) distances[source] = 0;
    this.queue.set(sources);
    this.head = 0;
    this.tail = sources.length;
  }

  addWall(node: number): void {
    this.forgetFrom(this.distances[node]);
    this.distances[node] = WALL;
  }

  removeWall(node: number): void {
    this.forgetFrom(movesInto(this.distances, this.neighbours, node));
    this.distances[node] = UNREACHED;
  }

  /** The distances by node. They hold until the next change. */
  complete(): Int32Array {
    const { distances, neighbours, queue } = this;
    let { head, tail } = this;
    // It is unrolled because nearly all the time of a search for towers goes here.
    for (; head < tail; head++) {
      const node = queue[head];
      const next = distances[node] + 1;
      const a = neighbours[SIDES * node];
      const b = neighbours[SIDES * node + 1];
      const c = neighbours[SIDES * node + 2];
      const d = neighbours[SIDES * node + 3];
      if (distances[a] === UNREACHED) distances[(queue[tail++] = a)] = next;
      if (distances[b] === UNREACHED) distances[(queue[tail++] = b)] = next;
      if (distances[c] === UNREACHED) distances[(queue[tail++] = c)] = next;
      if (distances[d] === UNREACHED) distances[(queue[tail++] = d)] = next;
    }
    this.visits += head - this.head;
    this.head = this.tail = tail;
    return distances;
  }

  private forgetFrom(layer: number): void {
    if (layer >= UNREACHED) return;
    const { distances, queue } = this;
    let { tail } = this;
    while (distances[queue[tail - 1]] >= layer) distances[queue[--tail]] = UNREACHED;
    let head = Math.min(this.head, tail);
    while (head > 0 && distances[queue[head - 1]] === layer - 1) head--;
    this.head = head;
    this.tail = tail;
  }
}

/** The distance that a node would have if it were open. */
export function movesInto(distances: Int32Array, neighbours: Int32Array, node: number): number {
  const first = SIDES * node;
  const near = lesser(distances[neighbours[first]], distances[neighbours[first + 1]]);
  const far = lesser(distances[neighbours[first + 2]], distances[neighbours[first + 3]]);
  return lesser(near, far) + 1;
}
