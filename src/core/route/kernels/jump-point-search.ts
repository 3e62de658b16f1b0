import { type Steps } from '../../steps.ts';
import { padded, type Padding } from '../padded-grid.ts';

/**
 * The two kinds of step as whole numbers, so that sums are exact. Their ratio is a convergent of √2,
 * so they order any two costs just as 1 and √2 do, up to 38 million diagonal steps.
 */
const STRAIGHT = 38_613_965;
const DIAGONAL = 54_608_393;

/** Directions 0 to 3 are up, right, down and left. Direction 4 + d lies between d and the next one clockwise. */
const DIRECTIONS = 8;
const FIRST_DIAGONAL = 4;

/** A run stops after this many steps and is queued, so that open ground is not scanned far from the route. */
const LONGEST_RUN = 32;
/** A diagonal run and a straight one raise an estimate by under 160, so this ring never overtakes itself. */
const BUCKETS = 1024;
const BUCKET_WIDTH = STRAIGHT / 4;
const WORK_PER_STEP = 16_384;

/**
 * Jump point search, for diagonal moves with no costs, breaks or cut corners. Of the many equally cheap ways
 * over open ground, it follows only the one that takes its diagonal steps first. That way can turn
 * only at the corner of a wall, so only those cells, the jump points, go through the queue:
 *
 *     . . . ↑ . ↗      A run to the right stops at J, where the wall beside it ends. It goes on
 *     # # # ↑ ↗ .      from there to the right, upward, and diagonally between the two.
 *     → → → J → →
 *
 * Like `WeightedAStar`, it searches backward until every cell on a cheapest way has its cost, and
 * then walks forward by the steps that the walker prefers. The two therefore give the same path.
 */
export class JumpPointSearch {
  private readonly ground: Uint8Array;
  private readonly stride: number;
  /** By direction, from an index to its neighbour. */
  private readonly steps: Int32Array;
  /** By index, the least cost found to the target. It counts only where `arrivals` is not 0. */
  private readonly costs: Float64Array;
  /** By index, a bit for each direction in which a run has reached it at that cost. */
  private readonly arrivals: Uint8Array;
  /** Each entry is an index and a direction. */
  private buckets: (number[] | undefined)[] = [];
  private waiting = 0;
  private work = 0;
  private source = 0;

  constructor(padding: Padding, obstacles: Uint8Array) {
    const stride = (this.stride = padding.stride);
    this.ground = padded(padding, obstacles);
    this.steps = Int32Array.of(
      -stride,
      1,
      stride,
      -1,
      1 - stride,
      stride + 1,
      stride - 1,
      -stride - 1,
    );
    this.costs = new Float64Array(this.ground.length);
    this.arrivals = new Uint8Array(this.ground.length);
  }

  /** The indices of the cheapest path between two open ones. */
  *search(source: number, target: number): Steps<number[] | null> {
    const { costs, arrivals } = this;
    arrivals.fill(0);
    this.buckets = Array.from({ length: BUCKETS });
    [this.source, this.waiting, this.work] = [source, 0, 0];
    [costs[target], arrivals[target]] = [0, 0xff];
    for (let direction = 0; direction < DIRECTIONS; direction++) this.run(target, direction);

    for (let bucket = this.bucketOf(target); this.waiting > 0; bucket++) {
      if (arrivals[source] && bucket > this.bucketOf(source)) break;
      const entries = this.buckets[bucket % BUCKETS];
      while (entries?.length) {
        this.expandSome(entries);
        if (this.work < WORK_PER_STEP) continue;
        yield this.work;
        this.work = 0;
      }
    }
    yield this.work;
    return arrivals[source] ? this.pathFrom(source, target) : null;
  }

  private expandSome(entries: number[]): void {
    while (entries.length > 0 && this.work < WORK_PER_STEP) {
      const entry = entries.pop() ?? 0;
      this.waiting--;
      this.expand(entry >> 3, entry & 7);
    }
  }

  private expand(index: number, direction: number): void {
    const { ground, steps } = this;
    // A cheaper run has reached it since it was queued.
    if (!(this.arrivals[index] & (1 << direction))) return;
    this.run(index, direction);
    if (direction >= FIRST_DIAGONAL) return;
    const behind = index - steps[direction];
    const right = (direction + 1) & 3;
    const left = (direction + 3) & 3;
    if (ground[behind + steps[right]]) {
      this.runStraight(index, right);
      this.runDiagonally(index, FIRST_DIAGONAL + direction);
    }
    if (ground[behind + steps[left]]) {
      this.runStraight(index, left);
      this.runDiagonally(index, FIRST_DIAGONAL + left);
    }
  }

  private run(from: number, direction: number): void {
    if (direction < FIRST_DIAGONAL) this.runStraight(from, direction);
    else this.runDiagonally(from, direction);
  }

  private runStraight(from: number, direction: number): void {
    const { ground } = this;
    const step = this.steps[direction];
    const side = this.steps[(direction + 1) & 3];
    let cost = this.costs[from];
    let index = from;
    for (let length = 0; length < LONGEST_RUN; length++) {
      const next = index + step;
      cost += STRAIGHT;
      if (ground[next] || !this.arrive(next, direction, cost)) return;
      const passesCorner =
        ground[index + side] > ground[next + side] || ground[index - side] > ground[next - side];
      index = next;
      if (passesCorner) break;
    }
    this.queue(index, direction);
  }

  /** A straight run leaves each of its cells in both of the directions that it lies between. */
  private runDiagonally(from: number, direction: number): void {
    let cost = this.costs[from];
    let index = from;
    for (let length = 0; length < LONGEST_RUN; length++) {
      if (!this.canStep(index, direction)) return;
      index += this.steps[direction];
      cost += DIAGONAL;
      if (!this.arrive(index, direction, cost)) return;
      this.runStraight(index, direction & 3);
      this.runStraight(index, (direction + 1) & 3);
    }
    this.queue(index, direction);
  }

  /** Whether a run should go on: it is the cheapest so far, or as cheap and from a new direction. */
  private arrive(index: number, direction: number, cost: number): boolean {
    const { costs, arrivals } = this;
    const known = arrivals[index];
    const bit = 1 << direction;
    this.work++;
    if (known === 0 || cost < costs[index]) {
      costs[index] = cost;
      arrivals[index] = bit;
      return true;
    }
    if (cost > costs[index] || known & bit) return false;
    arrivals[index] = known | bit;
    return true;
  }

  private queue(index: number, direction: number): void {
    (this.buckets[this.bucketOf(index) % BUCKETS] ??= []).push((index << 3) | direction);
    this.waiting++;
  }

  /** The estimate is the cost so far, plus the octile distance to the source. */
  private bucketOf(index: number): number {
    const { stride, source } = this;
    const across = Math.abs((index % stride) - (source % stride));
    const down = Math.abs(((index / stride) | 0) - ((source / stride) | 0));
    const rest = Math.abs(across - down) * STRAIGHT + Math.min(across, down) * DIAGONAL;
    return ((this.costs[index] + rest) / BUCKET_WIDTH) | 0;
  }

  private canStep(index: number, direction: number): boolean {
    const { ground, steps } = this;
    if (ground[index + steps[direction]]) return false;
    return (
      direction < FIRST_DIAGONAL ||
      !(ground[index + steps[direction & 3]] | ground[index + steps[(direction + 1) & 3]])
    );
  }

  private pathFrom(source: number, target: number): number[] {
    const indices = [source];
    for (let index = source; index !== target; indices.push(index)) index = this.indexAfter(index);
    return indices;
  }

  /** The first neighbour that has exactly the rest of this index's cost. */
  private indexAfter(index: number): number {
    const { costs, arrivals, steps } = this;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = index + steps[direction];
      const rest = costs[index] - (direction < FIRST_DIAGONAL ? STRAIGHT : DIAGONAL);
      if (arrivals[next] && costs[next] === rest && this.canStep(index, direction)) return next;
    }
    throw new Error('A cheapest way has no next step.');
  }
}
