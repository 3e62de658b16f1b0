import { withRoom } from '../../../arrays.ts';
import { type Level, MAX_COST } from '../../../model/level.ts';
import { cornersOf, padded, paddingOf } from '../../padded-grid.ts';
import { NO_NODE } from './distance-field.ts';

/** √2 to 30 binary places, so that sums are exact and equal costs compare as equal. */
const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 30) / 2 ** 30;
/** A step costs less than this, so a ring of as many buckets never overtakes itself. */
const RING = 16;
/** In place of the cost of an index that is closed. No cost is lower, so it is never entered. */
const CLOSED = -1;

/**
 * The cost from every index to the nearest of some targets, as walls come and go, on a weighted level.
 *
 * It is Dijkstra's search with one bucket for each whole cost. Every step costs at least 1, so a
 * bucket is final when its turn comes. A wall cannot change the buckets before its own, so a change
 * takes back only the later ones. The search then goes on only as far as the walker needs it.
 */
export class CostField {
  /** The indices expanded, for the caller to count as work and to reset. */
  visits = 0;
  private readonly targets: readonly number[];
  private readonly entryCosts: Uint8Array | null;
  /** From an index to its neighbours in the walker's order, which has the diagonal ones last. */
  private readonly steps: Int32Array;
  private readonly cutCorners: number;
  private readonly longestStep: number;
  private readonly costs: Float64Array;
  /** The indices that are settled, in order, and where each bucket begins among them. */
  private readonly settled: Int32Array;
  private readonly bucketStarts = [0];
  private readonly ring: Int32Array[] = Array.from({ length: RING }, () => new Int32Array(64));
  private readonly ringSizes = new Int32Array(RING);
  /** The first bucket that a change has made unsure. */
  private firstUnsure = 0;

  constructor(level: Level, obstacles: Uint8Array, targets: readonly number[]) {
    const padding = paddingOf(level);
    const { stride } = padding;
    const diagonals = level.hasDiagonals ? cornersOf(padding) : [];
    this.targets = targets;
    this.cutCorners = level.cutCorners;
    this.entryCosts = level.costs && padded(padding, level.costs);
    this.steps = Int32Array.of(-stride, 1, stride, -1, ...diagonals);
    this.longestStep = Math.ceil(
      (level.costs ? MAX_COST : 1) * (level.hasDiagonals ? DIAGONAL : 1),
    );
    const closed = padded(padding, obstacles);
    this.costs = new Float64Array(closed.length).map((_, index) =>
      closed[index] ? CLOSED : Infinity,
    );
    this.settled = new Int32Array(closed.length);
  }

  toggle(index: number): void {
    const { costs, steps } = this;
    for (let step = 0; step < steps.length; step++) {
      const cost = costs[index + steps[step]];
      if (cost !== CLOSED && cost < this.firstUnsure) this.firstUnsure = Math.floor(cost) + 1;
    }
    if (costs[index] !== CLOSED && costs[index] < this.firstUnsure)
      this.firstUnsure = Math.floor(costs[index]);
    costs[index] = costs[index] === CLOSED ? Infinity : CLOSED;
  }

  /** The first of the sources that are nearest to a target, or `NO_NODE` if all are cut off. */
  nearest(sources: readonly number[]): number {
    const { costs, bucketStarts } = this;
    if (this.firstUnsure !== Infinity) this.takeBack();
    for (let idle = 0; idle < RING; idle = this.settleBucket() ? 0 : idle + 1) {
      let best = sources[0];
      for (let at = 1; at < sources.length; at++)
        if (costs[sources[at]] < costs[best]) best = sources[at];
      if (costs[best] < bucketStarts.length - 1) return best;
    }
    return NO_NODE;
  }

  /** The number in `steps` of the walker's next step from a settled index, or -1 on a target. */
  stepFrom(index: number): number {
    const { costs, steps } = this;
    for (let step = 0; step < steps.length && costs[index] > 0; step++) {
      const to = index + steps[step];
      if (costs[to] === CLOSED || (step >= 4 && !this.isCornerOpen(index, step - 4))) continue;
      if (costs[to] + this.entryCost(to) * (step >= 4 ? DIAGONAL : 1) === costs[index]) return step;
    }
    return -1;
  }

  offsetOf(step: number): number {
    return this.steps[step];
  }

  entryCost(index: number): number {
    return this.entryCosts === null ? 1 : this.entryCosts[index];
  }

  private takeBack(): void {
    const { costs, settled, bucketStarts, ring, ringSizes } = this;
    const first = Math.min(this.firstUnsure, bucketStarts.length - 1);
    const forget = (index: number): void => {
      if (costs[index] >= first) costs[index] = Infinity;
    };
    for (let at = bucketStarts[first]; at < bucketStarts[bucketStarts.length - 1]; at++)
      forget(settled[at]);
    for (let slot = 0; slot < RING; slot++)
      for (let at = 0; at < ringSizes[slot]; at++) forget(ring[slot][at]);
    ringSizes.fill(0);
    bucketStarts.length = first + 1;
    this.firstUnsure = Infinity;
    if (first === 0) for (const target of this.targets) this.reach(target, 0);
    for (
      let at = bucketStarts[Math.max(0, first - this.longestStep)];
      at < bucketStarts[first];
      at++
    )
      this.expand(settled[at]);
  }

  /** False if the next bucket is empty. */
  private settleBucket(): boolean {
    const { costs, settled, bucketStarts } = this;
    const bucket = bucketStarts.length - 1;
    const waiting = this.ring[bucket % RING];
    const size = this.ringSizes[bucket % RING];
    let end = bucketStarts[bucket];
    for (let at = 0; at < size; at++) {
      // An index that was reached more cheaply since has had its turn.
      if (costs[waiting[at]] >= bucket) this.expand((settled[end++] = waiting[at]));
    }
    this.ringSizes[bucket % RING] = 0;
    bucketStarts.push(end);
    return size > 0;
  }

  private expand(index: number): void {
    const { costs, steps } = this;
    const entry = this.entryCost(index);
    const straight = costs[index] + entry;
    this.visits++;
    for (let side = 0; side < 4; side++)
      if (straight < costs[index + steps[side]]) this.reach(index + steps[side], straight);
    const diagonal = costs[index] + entry * DIAGONAL;
    for (let step = 4; step < steps.length; step++) {
      if (diagonal < costs[index + steps[step]] && this.isCornerOpen(index, step - 4))
        this.reach(index + steps[step], diagonal);
    }
  }

  private reach(index: number, cost: number): void {
    const isWaitingThere = Math.floor(this.costs[index]) === Math.floor(cost);
    this.costs[index] = cost;
    if (isWaitingThere) return;
    const slot = cost & (RING - 1);
    const at = this.ringSizes[slot]++;
    if (at === this.ring[slot].length) this.ring[slot] = withRoom(this.ring[slot], at + 1);
    this.ring[slot][at] = index;
  }

  /** Whether a side of an index and the next side clockwise are open enough for the diagonal between them. */
  private isCornerOpen(index: number, side: number): boolean {
    const { costs, steps } = this;
    const closed =
      Number(costs[index + steps[side]] === CLOSED) +
      Number(costs[index + steps[(side + 1) & 3]] === CLOSED);
    return closed <= this.cutCorners;
  }
}
