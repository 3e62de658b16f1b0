import { type DistanceField, movesInto, SIDES, UNREACHED } from './distance-field.ts';

const WALL = UNREACHED + 1;

/**
 * A distance field for any level.
 *
 * A wall at distance d cannot change the layers before d. So a change only takes back the layers
 * from its own on, and the breadth-first search goes on from there when the field is next asked for.
 */
export class QueueField implements DistanceField {
  visits = 0;
  readonly neighbours: Int32Array;
  readonly sources: readonly number[];
  private readonly distances: Int32Array;
  /** The nodes in the order that they were reached. Those before `head` have been expanded. */
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;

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

  toggle(node: number): void {
    const { distances } = this;
    const wasWall = distances[node] === WALL;
    this.forgetFrom(wasWall ? movesInto(distances, this.neighbours, node) : distances[node]);
    distances[node] = wasWall ? UNREACHED : WALL;
  }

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
