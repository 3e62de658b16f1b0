import { type RingStep } from './ring-order.ts';
import { withRoom } from '../../../arrays.ts';

/*
 * A state of the ring's sweep has three bits for the frontier's cell at each depth. The path so far
 * is a set of strands. A cell that still needs a neighbour on the path is the end of one.
 *
 *     depth 0   . . .   OPENING    Strands cannot cross, so their ends pair up like brackets.
 *           1   . # #   WALL       A strand whose other end has left the ring, or is the start or
 *           2   . . .   CLOSING    the goal, can never close a loop, and needs no partner.
 *           3   # # #   WALL
 *           4   S . .   UNPAIRED
 */
const WALL = 0;
/** On the path, with all the neighbours that it may have. */
const FULL = 1;
const OPENING = 2;
const CLOSING = 3;
const UNPAIRED = 4;
/** On the path, with no neighbour yet: both ends of a strand. */
const ALONE = 5;
/** The neighbours that a cell still needs, by its value. */
const NEEDS = Uint8Array.of(0, 0, 1, 1, 1, 2);

/** Set in a state if this lap has so far counted an odd number of edges into the hole. */
const ODD = 1 << 30;

export const NO_SUCCESSOR = -1;
/** In place of a depth: the end of a strand that needs no partner. */
const OUTSIDE = -1;

function valueAt(state: number, depth: number): number {
  return (state >> (3 * depth)) & 7;
}

function withValue(state: number, depth: number, value: number): number {
  return (state & ~(7 << (3 * depth))) | (value << (3 * depth));
}

/** Where the strand that ends at `depth` has its other end. */
function farEnd(state: number, depth: number): number {
  const value = valueAt(state, depth);
  if (value === ALONE) return depth;
  if (value === UNPAIRED) return OUTSIDE;
  const way = value === OPENING ? 1 : -1;
  for (let at = depth + way, open = 1; ; at += way) {
    const other = valueAt(state, at);
    if (other === value) open++;
    else if (other === OPENING + CLOSING - value && --open === 0) return at;
  }
}

/** The same frontier with no strand known to have both ends on it, which can only allow more. */
export function withoutPartners(state: number): number {
  let loose = state;
  for (let depth = 0; state >> (3 * depth) !== 0; depth++) {
    const value = valueAt(state, depth);
    if (value === OPENING || value === CLOSING) loose = withValue(loose, depth, UNPAIRED);
  }
  return loose;
}

/** The edges that a wall on this step's cell wastes with the frontier. */
export function wallsTouched(state: number, { links }: RingStep): number {
  let walls = 0;
  for (let at = 0; at < links.length; at++)
    walls += Number(valueAt(state, links[at].depth) === WALL);
  return walls;
}

/** The state after a wall, which is choice 0, or after a path cell that uses `choice - 1` loose sides. */
export function successorOf(state: number, step: RingStep, choice: number): number {
  let next = choice === 0 ? afterWall(state, step) : afterPath(state, step, choice - 1);
  if (next === NO_SUCCESSOR) return next;
  if (step.countsCrossing && choice > 0 && (choice - 1) % 2 === 1) next ^= ODD;
  if (!step.endsCount) return next;
  return next & ODD ? next ^ ODD : NO_SUCCESSOR;
}

/** The state after a wall, unless that leaves a cell with too few ways to get its neighbours. */
function afterWall(state: number, { kind, depth, links }: RingStep): number {
  if (kind === 'end') return NO_SUCCESSOR;
  for (let at = 0; at < links.length; at++) {
    if (NEEDS[valueAt(state, links[at].depth)] > links[at].linksLeft) return NO_SUCCESSOR;
  }
  return withValue(state, depth, WALL);
}

/** The state after a path cell that uses `looseUsed` of its loose sides, if the rules allow one. */
function afterPath(state: number, step: RingStep, looseUsed: number): number {
  const { kind, depth, links } = step;
  // The start and the goal count as having one neighbour outside.
  let neighbours = looseUsed + Number(kind === 'end');
  if (kind === 'rock' || neighbours > 2) return NO_SUCCESSOR;
  // The two ends of the strand through this cell. An end with no neighbour yet is the cell itself.
  let first = neighbours > 0 ? OUTSIDE : depth;
  let second = neighbours > 1 ? OUTSIDE : depth;
  let next = state;
  let joined = OUTSIDE;
  for (let at = 0; at < links.length; at++) {
    const link = links[at];
    const value = valueAt(state, link.depth);
    if (value === WALL) continue;
    // A path that never touches itself joins every path cell that it is next to.
    if (value === FULL || neighbours === 2 || NEEDS[value] - 1 > link.linksLeft)
      return NO_SUCCESSOR;
    const end = farEnd(state, link.depth);
    const closesLoop = end !== OUTSIDE && end === joined;
    if (closesLoop) return NO_SUCCESSOR;
    if (neighbours++ === 0) first = end;
    else second = end;
    joined = link.depth;
    next = withValue(next, link.depth, FULL);
  }
  if (2 - neighbours > step.linksLeft) return NO_SUCCESSOR;
  if (neighbours === 0) return withValue(next, depth, ALONE);

  const [outer, inner] = first < second ? [first, second] : [second, first];
  next = withValue(next, depth, FULL);
  if (outer !== OUTSIDE) return withValue(withValue(next, outer, OPENING), inner, CLOSING);
  return inner === OUTSIDE ? next : withValue(next, inner, UNPAIRED);
}

const FIRST_CAPACITY = 1024;

/** Numbers states from 0 in the order in which they turn up. */
export class StateNumbers {
  count = 0;
  /** By number. */
  states: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing: a state's number plus 1, or 0. */
  private buckets = new Int32Array(2 * FIRST_CAPACITY);

  idOf(state: number): number {
    const bucket = this.bucketOf(state);
    if (this.buckets[bucket] > 0) return this.buckets[bucket] - 1;
    const id = this.count++;
    this.states[id] = state;
    this.buckets[bucket] = id + 1;
    if (this.count === this.states.length) this.grow();
    return id;
  }

  private bucketOf(state: number): number {
    const { buckets, states } = this;
    const mask = buckets.length - 1;
    let bucket = (Math.imul(state, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (buckets[bucket] > 0 && states[buckets[bucket] - 1] !== state)
      bucket = (bucket + 1) & mask;
    return bucket;
  }

  private grow(): void {
    const capacity = 2 * this.states.length;
    this.states = withRoom(this.states, capacity);
    this.buckets = new Int32Array(2 * capacity);
    for (let id = 0; id < this.count; id++) this.buckets[this.bucketOf(this.states[id])] = id + 1;
  }
}
