import { withRoom } from '../../arrays.ts';
import { type Level } from '../../model/level.ts';
import { MAX_STATES } from '../../model/limits.ts';
import { type Steps } from '../../steps.ts';
import { type Cost, costValue } from '../route.ts';
import { cornersOf, padded, paddingOf } from '../padded-grid.ts';
import { TooManyStates } from '../trace.ts';

/** What `ground` holds at an index. */
const OPEN = 0;
const BORDER = 2;

// A label is one way from an index to a target. These are the offsets of its fields in `labels`.
const INDEX = 0;
/** The walls that it enters, and the two parts of its cost. None counts the index itself. */
const BREAKS = 1;
const STRAIGHT = 2;
const DIAGONAL = 3;
const NEXT_AT_INDEX = 4;
const NEXT_IN_BUCKET = 5;
const FIELDS = 6;
const NO_LABEL = 0;
/** In place of the index of a label that a better one has replaced. It lies on the border. */
const REPLACED = 0;

/** One step raises an estimate by at most 10√2, so this ring of buckets never overtakes itself. */
const BUCKETS = 128;
const BUCKETS_PER_COST = 8;
const LABELS_PER_STEP = 4096;

/** A leg's route, by index on the padded grid. */
export interface WeightedPath extends Cost {
  readonly indices: readonly number[];
}

/**
 * A* over (cell, breaks used) for a level with costs or diagonals. It finds the cheapest path, of
 * those one with the fewest breaks, and of those the one whose steps the walker prefers.
 *
 * It searches backward from the targets, until every way as cheap as the best has been found. The
 * walker can then go forward, and take the first step each time that stays on such a way.
 *
 * Its queue is a ring of buckets, which is faster than a heap. Labels in one bucket are in no order,
 * so a label may be replaced by a better one after it was expanded. That one is then expanded too.
 */
export class WeightedAStar {
  /** By index, 1 on each obstacle. It may be changed between searches, but not on the padding. */
  readonly ground: Uint8Array;
  private readonly costs: Uint8Array | null;
  private readonly cutCorners: number;
  private readonly stride: number;
  /** From an index to its neighbours in the walker's order, which has the diagonal ones last. */
  private readonly steps: Int32Array;
  /** By index, the first of its labels. None of them is as good as another in both cost and breaks. */
  private readonly firstAt: Int32Array;
  /** By index, the cost of its label that has no breaks. No costlier label is of use there, and most are refused by this alone. */
  private readonly unbrokenCosts: Float64Array;
  private readonly heads = new Int32Array(BUCKETS);
  private readonly tails = new Int32Array(BUCKETS);
  private labels: Int32Array;
  private end = FIELDS;
  private waiting = 0;
  private bucket = 0;
  /** Infinity where breaks only settle ties, so that each index needs just one label. */
  private mostBreaks = 0;
  private isGuided = false;
  private sourceColumn = 0;
  private sourceRow = 0;

  constructor(level: Level, obstacles: Uint8Array) {
    const padding = paddingOf(level);
    const stride = (this.stride = padding.stride);
    this.ground = padded(padding, obstacles, BORDER);
    this.costs = level.costs && padded(padding, level.costs);
    this.cutCorners = level.cutCorners;
    const diagonals = level.hasDiagonals ? cornersOf(padding) : [];
    this.steps = Int32Array.of(-stride, 1, stride, -1, ...diagonals);
    this.firstAt = new Int32Array(this.ground.length);
    this.unbrokenCosts = new Float64Array(this.ground.length).fill(Infinity);
    // Memory that is never touched costs nothing, where growing would copy.
    this.labels = new Int32Array(FIELDS * this.ground.length);
  }

  /** From the nearest source to the nearest target. Of equally near sources, the first is taken. */
  *search(
    sources: readonly number[],
    targets: readonly number[],
    breaks: number,
  ): Steps<WeightedPath | null> {
    // With many breaks, the cheapest path of all may be allowed, and it takes far fewer labels to find.
    for (const mostBreaks of breaks > 2 ? [Infinity, breaks] : [breaks]) {
      this.begin(sources, targets, mostBreaks);
      let best = NO_LABEL;
      let work = 0;
      while (this.waiting > 0 && (!best || this.bucket <= this.costOf(best) * BUCKETS_PER_COST)) {
        if (!this.heads[this.bucket % BUCKETS]) {
          this.bucket++;
          continue;
        }
        work += this.expandBucket();
        best = this.bestAt(sources);
        if (work < LABELS_PER_STEP) continue;
        yield work;
        work = 0;
      }
      yield work;
      if (!best) return null;
      if (this.labels[best + BREAKS] <= breaks) return this.pathFrom(best);
    }
    return null;
  }

  private begin(sources: readonly number[], targets: readonly number[], mostBreaks: number): void {
    const { labels, firstAt, stride } = this;
    for (let label = FIELDS; label < this.end; label += FIELDS) {
      firstAt[labels[label + INDEX]] = NO_LABEL;
      this.unbrokenCosts[labels[label + INDEX]] = Infinity;
    }
    this.heads.fill(NO_LABEL);
    this.end = FIELDS;
    this.waiting = 0;
    this.mostBreaks = mostBreaks;
    this.isGuided = sources.length === 1 && targets.length === 1;
    this.sourceColumn = sources[0] % stride;
    this.sourceRow = Math.floor(sources[0] / stride);
    this.bucket = this.isGuided ? this.bucketOf(targets[0], 0, 0) : 0;
    for (const target of targets) this.offer(target, 0, 0, 0);
  }

  /** Expands labels of the current bucket until it is empty or a pause is due, and returns their number. */
  private expandBucket(): number {
    const { heads } = this;
    const slot = this.bucket % BUCKETS;
    let work = 0;
    for (; heads[slot] !== NO_LABEL && work < LABELS_PER_STEP; work++) {
      const label = heads[slot];
      heads[slot] = this.labels[label + NEXT_IN_BUCKET];
      this.expand(label);
    }
    this.waiting -= work;
    return work;
  }

  /** Offers a label to each neighbour from which a walker could step onto this one's index. */
  private expand(label: number): void {
    const { labels, ground, steps, unbrokenCosts } = this;
    const index = labels[label + INDEX];
    if (index === REPLACED) return;
    const breaks = labels[label + BREAKS] + ground[index];
    const straight = labels[label + STRAIGHT];
    const diagonal = labels[label + DIAGONAL];
    const cost = this.entryCost(index);
    // A neighbour that is an obstacle will take one more break to enter.
    const hardest = breaks < this.mostBreaks ? 1 : OPEN;
    const byStraight = costValue(straight + cost, diagonal);
    for (let side = 0; side < 4; side++) {
      const from = index + steps[side];
      if (ground[from] <= hardest && byStraight < unbrokenCosts[from])
        this.offer(from, breaks, straight + cost, diagonal);
    }
    if (steps.length === 4 || ground[index] !== OPEN) return;
    const byDiagonal = costValue(straight, diagonal + cost);
    for (let side = 0; side < 4; side++) {
      const from = index + steps[4 + side];
      if (
        ground[from] <= hardest &&
        byDiagonal < unbrokenCosts[from] &&
        this.isCornerOpen(index, side)
      )
        this.offer(from, breaks, straight, diagonal + cost);
    }
  }

  /** Queues a new label, unless the index has one that is as good. Those that it beats are dropped. */
  private offer(index: number, breaks: number, straight: number, diagonal: number): void {
    const { labels, firstAt } = this;
    const cost = costValue(straight, diagonal);
    const isUnlimited = this.mostBreaks === Infinity;
    for (
      let other = firstAt[index], before = NO_LABEL;
      other !== NO_LABEL;
      other = labels[other + NEXT_AT_INDEX]
    ) {
      const otherCost = costValue(labels[other + STRAIGHT], labels[other + DIAGONAL]);
      const otherBreaks = labels[other + BREAKS];
      if (otherCost <= cost && (otherBreaks <= breaks || (isUnlimited && otherCost < cost))) return;
      if (cost <= otherCost && (breaks <= otherBreaks || isUnlimited)) {
        labels[other + INDEX] = REPLACED;
        if (before === NO_LABEL) firstAt[index] = labels[other + NEXT_AT_INDEX];
        else labels[before + NEXT_AT_INDEX] = labels[other + NEXT_AT_INDEX];
      } else before = other;
    }
    if (breaks === 0) this.unbrokenCosts[index] = cost;
    this.add(index, breaks, straight, diagonal);
  }

  private add(index: number, breaks: number, straight: number, diagonal: number): void {
    const label = this.end;
    if (label > MAX_STATES * FIELDS) throw new TooManyStates(MAX_STATES);
    this.end += FIELDS;
    if (this.end > this.labels.length) this.labels = withRoom(this.labels, this.end);
    const { labels, firstAt, heads, tails } = this;
    labels[label + INDEX] = index;
    labels[label + BREAKS] = breaks;
    labels[label + STRAIGHT] = straight;
    labels[label + DIAGONAL] = diagonal;
    labels[label + NEXT_AT_INDEX] = firstAt[index];
    labels[label + NEXT_IN_BUCKET] = NO_LABEL;
    firstAt[index] = label;
    const slot = this.bucketOf(index, straight, diagonal) % BUCKETS;
    if (heads[slot] === NO_LABEL) heads[slot] = label;
    else labels[tails[slot] + NEXT_IN_BUCKET] = label;
    tails[slot] = label;
    this.waiting++;
  }

  /** The estimate is the cost so far, plus that of reaching the source over open ground of cost 1. */
  private bucketOf(index: number, straight: number, diagonal: number): number {
    if (this.isGuided) {
      const row = (index / this.stride) | 0;
      const across = Math.abs(index - row * this.stride - this.sourceColumn);
      const down = Math.abs(row - this.sourceRow);
      const slanted = this.steps.length > 4 ? Math.min(across, down) : 0;
      straight += across + down - 2 * slanted;
      diagonal += slanted;
    }
    return (costValue(straight, diagonal) * BUCKETS_PER_COST) | 0;
  }

  private bestAt(sources: readonly number[]): number {
    const { labels } = this;
    let best = NO_LABEL;
    for (const source of sources) {
      for (let label = this.firstAt[source]; label; label = labels[label + NEXT_AT_INDEX]) {
        if (
          !best ||
          (this.costOf(label) - this.costOf(best) ||
            labels[label + BREAKS] - labels[best + BREAKS]) < 0
        )
          best = label;
      }
    }
    return best;
  }

  private pathFrom(first: number): WeightedPath {
    const { labels } = this;
    const indices: number[] = [];
    for (let label = first; label !== NO_LABEL; label = this.labelAfter(label))
      indices.push(labels[label + INDEX]);
    return { indices, straight: labels[first + STRAIGHT], diagonal: labels[first + DIAGONAL] };
  }

  /** The label at the first neighbour that has exactly the rest of this one's way. A target has none. */
  private labelAfter(label: number): number {
    const { labels, ground, steps } = this;
    const index = labels[label + INDEX];
    for (let step = 0; step < steps.length; step++) {
      const to = index + steps[step];
      const isDiagonal = step >= 4;
      if (isDiagonal && (ground[to] !== OPEN || !this.isCornerOpen(index, step - 4))) continue;
      const cost = this.entryCost(to);
      for (let next = this.firstAt[to]; next; next = labels[next + NEXT_AT_INDEX]) {
        if (
          labels[next + BREAKS] + ground[to] === labels[label + BREAKS] &&
          labels[next + STRAIGHT] + (isDiagonal ? 0 : cost) === labels[label + STRAIGHT] &&
          labels[next + DIAGONAL] + (isDiagonal ? cost : 0) === labels[label + DIAGONAL]
        )
          return next;
      }
    }
    return NO_LABEL;
  }

  /** Whether a side of an index and the next side clockwise are open enough for the diagonal between them. */
  private isCornerOpen(index: number, side: number): boolean {
    const { ground, steps } = this;
    return ground[index + steps[side]] + ground[index + steps[(side + 1) & 3]] <= this.cutCorners;
  }

  private entryCost(index: number): number {
    return this.costs !== null && this.ground[index] === OPEN ? this.costs[index] : 1;
  }

  private costOf(label: number): number {
    return costValue(this.labels[label + STRAIGHT], this.labels[label + DIAGONAL]);
  }
}
