import { withRoom } from '../../arrays.ts';
import { assert } from '../../errors.ts';
import { manhattan } from '../../model/geometry.ts';
import { MAX_STATES } from '../../model/limits.ts';
import { type Maze } from '../../model/maze.ts';
import { type Steps } from '../../steps.ts';
import { TooManyStates } from '../trace.ts';
import { type LagrangianBound } from './lagrangian-bound.ts';

const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3];
const NO_BUCKET = -1;
/**
 * The search pauses after this many states. It is a judgement: fewer let it be stopped sooner, and
 * more spend less time on pauses. `npm run bench -- solve` shows a change to any size in this file.
 */
const MOST_STATES_PER_STEP = 8192;
/** Room is reserved a batch at a time, so a small maze gets a small batch, and allocates little. */
const LEAST_BATCH = 16;
const CELLS_PER_BATCH_STATE = 32;
const FIRST_BATCHES_PER_LIST = 8;
/** The log starts at up to 48 MB, which holds ten breaks at 1000×1000 without growing. */
const MOST_STATES_EXPECTED = 12e6;

/** Confines a search to the states that, by `bound`, may lie on a route of at most `moves` moves. */
export interface Cutoff {
  readonly bound: LagrangianBound;
  readonly moves: number;
}

/**
 * A growing list of arrivals. From its high bits down, an arrival packs a row, a column, and two
 * bits for the direction of the move there. It is never negative, so `~used` can mark a bucket.
 */
class ArrivalList {
  items: Int32Array;
  length = 0;

  constructor(items: Int32Array) {
    this.items = items;
  }

  reserve(more: number): void {
    if (this.length + more > this.items.length)
      this.items = withRoom(this.items, this.length + more);
  }

  push(item: number): void {
    this.reserve(1);
    this.items[this.length++] = item;
  }

  /** Moves another list's items to the end of this one. */
  take(other: ArrivalList): void {
    this.reserve(other.length);
    for (let at = 0; at < other.length; at++) this.items[this.length++] = other.items[at];
    other.length = 0;
  }
}

/**
 * A* over (cell, breaks used), with a bucket queue in place of a heap.
 *
 * A move toward the goal leaves a route's estimated length as it is, and a move away adds 2. So a
 * state's priority is two small numbers: its moves away, which are its *round*, and then its breaks
 * used. Each pair is a *bucket*, and a move out of bucket (r, u) can reach only four of them:
 *
 *                   u breaks used                        u + 1 breaks used
 *                   +-----------+  toward, into a wall   +----------------+
 *     round r       |   stack   | ---------------------> | towardIntoWall |
 *                   +-----------+ ---.                   +----------------+
 *                         |          |
 *                         v away     |
 *                   +-----------+    | away, into a wall +----------------+
 *     round r + 1   | nextRound |    `-----------------> |  awayIntoWall  |
 *                   +-----------+                        +----------------+
 *
 * A move toward the goal onto an open cell stays in `stack`. Buckets are emptied row by row, from
 * left to right, and no arrow points back.
 *
 * Invariant: states are settled in order of (round, breaks used). At one cell, a later round means
 * more moves. So an arrival matters only if it has more breaks left than all before it at that
 * cell, and the first arrival at the goal is the shortest, with the fewest breaks.
 *
 * A cutoff changes no tie. Its bound is consistent, and no lower with fewer breaks left, so a state
 * past the cutoff can lead to, or shut out, only others past it. Whichever of those are dropped, the
 * rest are settled in the same order.
 */
export class BucketAStar {
  /** Every state in the order it was settled. Each bucket's states are followed by `~used`. */
  readonly log: ArrivalList;
  /** The round being settled, counted from 0. */
  movesAway = -1;
  /** It may be set at any pause. */
  cutoff: Cutoff | null;
  readonly breaks: number;
  /** The Manhattan distance from the start to the goal. */
  readonly straightMoves: number;
  private readonly maze: Maze;
  private readonly columnBits: number;
  private readonly batch: number;
  /** By cell, one more than the most breaks that an arrival has had left; 0 before any. */
  private readonly mostBreaksLeft: Uint8Array | Uint32Array;
  private readonly stack: ArrivalList;
  private readonly towardIntoWall: ArrivalList;
  private readonly awayIntoWall: ArrivalList;
  /** The buckets of a round, fewest breaks first. Each is `~used`, followed by its arrivals. */
  private round: ArrivalList;
  private nextRound: ArrivalList;
  /** Where the first bucket that has not been opened starts in `round`. */
  private roundAt = 0;
  private isOver = false;

  constructor(maze: Maze, breaks: number, cutoff: Cutoff | null = null) {
    const { width, height, walls } = maze;
    this.maze = maze;
    this.cutoff = cutoff;
    // A straight walk needs no more breaks than this.
    this.breaks = Math.min(breaks, width + height);
    this.straightMoves = manhattan(maze, maze.start, maze.goal);
    this.columnBits = 32 - Math.clz32(width - 1);
    // Rounding the width up to a power of two at most doubles it, so MAX_CELLS takes 25 bits.
    assert(height * 2 ** (this.columnBits + 2) <= 2 ** 31, 'an arrival fits in 31 bits');
    this.batch = Math.min(
      MOST_STATES_PER_STEP,
      LEAST_BATCH + Math.floor(walls.length / CELLS_PER_BATCH_STATE),
    );
    this.mostBreaksLeft =
      this.breaks < 255 ? new Uint8Array(walls.length) : new Uint32Array(walls.length);
    // Memory costs nothing until it is touched, whereas growing a list leaves copies behind.
    const states = Math.min(walls.length * (cutoff ? 1 : this.breaks + 1), MOST_STATES_EXPECTED);
    this.log = new ArrivalList(new Int32Array(states + this.batch));
    // On a small maze an allocation takes longer than the search, so the five lists share one.
    const room = FIRST_BATCHES_PER_LIST * this.batch;
    const shared = new Int32Array(5 * room);
    [this.stack, this.towardIntoWall, this.awayIntoWall, this.round, this.nextRound] = [
      0, 1, 2, 3, 4,
    ].map((at) => new ArrivalList(shared.subarray(at * room, (at + 1) * room)));
  }

  *run(): Steps<Int32Array | null> {
    const { log, stack } = this;
    let work = 0;
    this.queueStart();
    while (this.beginRound()) {
      for (
        let used = this.bucketAfter(NO_BUCKET);
        used !== NO_BUCKET;
        used = this.bucketAfter(used)
      ) {
        const markAt = this.openBucket(used);
        while (stack.length > 0 && !this.isOver) {
          work += this.settle(used);
          if (work < MOST_STATES_PER_STEP) continue;
          if (log.length > MAX_STATES) throw new TooManyStates(MAX_STATES);
          yield work;
          work = 0;
        }
        this.closeBucket(used, markAt);
        if (this.isOver) {
          yield work;
          return this.route();
        }
      }
    }
    yield work;
    return null;
  }

  cellOf(arrival: number): number {
    const { columnBits } = this;
    return (
      (arrival >> (2 + columnBits)) * this.maze.width + ((arrival >> 2) & ((1 << columnBits) - 1))
    );
  }

  /** The cell that an arrival came from. */
  sourceOf(arrival: number): number {
    const step = arrival & 1 ? this.maze.width : 1;
    return this.cellOf(arrival) + (arrival & 2 ? step : -step);
  }

  private queueStart(): void {
    const { start, width } = this.maze;
    this.nextRound.push(~0);
    this.nextRound.push(((Math.floor(start / width) << this.columnBits) | (start % width)) << 2);
  }

  /** Moves on to the next round. False if it is empty or past the cutoff: the goal is out of reach. */
  private beginRound(): boolean {
    const finished = this.round;
    this.round = this.nextRound;
    this.nextRound = finished;
    finished.length = this.roundAt = 0;
    this.movesAway++;
    return this.round.length > 0 && (!this.cutoff || this.estimate() <= this.cutoff.moves);
  }

  /** The breaks used by the next bucket that has arrivals, in this round or the one after it. */
  private bucketAfter(used: number): number {
    if (this.towardIntoWall.length + this.awayIntoWall.length > 0) return used + 1;
    return this.roundAt < this.round.length ? ~this.round.items[this.roundAt] : NO_BUCKET;
  }

  /**
   * Puts a bucket's arrivals on the stack, and starts the bucket below it in the diagram. Returns
   * where that one's mark is in `nextRound`.
   */
  private openBucket(used: number): number {
    const { stack, nextRound } = this;
    const { items, length } = this.round;
    stack.take(this.towardIntoWall);
    let at = this.roundAt;
    if (at < length && items[at] === ~used) {
      for (at++; at < length && items[at] >= 0; at++) stack.push(items[at]);
      this.roundAt = at;
    }
    if (this.cutoff) this.cutStack(this.cutoff, this.breaks - used);
    const markAt = nextRound.length;
    nextRound.push(~used);
    nextRound.take(this.awayIntoWall);
    return markAt;
  }

  /** Drops the arrivals that are past the cutoff. Doing so once a bucket keeps it out of the hot loop. */
  private cutStack({ bound, moves }: Cutoff, breaksLeft: number): void {
    const { columnBits, stack } = this;
    const { items, length } = stack;
    const { width, walls, goal } = this.maze;
    const goalY = (goal / width) | 0;
    const goalX = goal - goalY * width;
    const estimate = this.estimate();
    let kept = 0;
    for (let at = 0; at < length; at++) {
      const x = (items[at] >> 2) & ((1 << columnBits) - 1);
      const y = items[at] >> (2 + columnBits);
      const movesMade = estimate - Math.abs(goalX - x) - Math.abs(goalY - y);
      if (movesMade + bound.movesFrom(x, y, walls[y * width + x], breaksLeft) <= moves)
        items[kept++] = items[at];
    }
    stack.length = kept;
  }

  /** The moves made plus the Manhattan distance, which is the same for all of a round's states. */
  private estimate(): number {
    return this.straightMoves + 2 * this.movesAway;
  }

  /** Ends a bucket in the log, and drops the bucket below it if nothing arrived there. */
  private closeBucket(used: number, markAt: number): void {
    this.log.push(~used);
    if (this.nextRound.length === markAt + 1) this.nextRound.length = markAt;
  }

  /** Settles a batch of states off the stack, and returns their number. */
  private settle(used: number): number {
    const {
      mostBreaksLeft,
      columnBits,
      batch,
      log,
      stack,
      nextRound,
      towardIntoWall,
      awayIntoWall,
    } = this;
    const { width, height, walls, goal } = this.maze;
    // Of a state's four moves, at most two lead toward the goal.
    log.reserve(batch);
    stack.reserve(2 * batch);
    nextRound.reserve(4 * batch);
    towardIntoWall.reserve(2 * batch);
    awayIntoWall.reserve(4 * batch);
    const [logged, stacked, away] = [log.items, stack.items, nextRound.items];
    const goalY = (goal / width) | 0;
    const goalX = goal - goalY * width;
    const columnMask = (1 << columnBits) - 1;
    const rowStep = 4 << columnBits;
    // The breaks left plus 1, as `mostBreaksLeft` holds them.
    const allowance = this.breaks - used + 1;
    const first = log.length;
    let [settled, top, awayCount] = [first, stack.length, nextRound.length];

    while (top > 0 && settled - first < batch) {
      const arrival = stacked[--top];
      const x = (arrival >> 2) & columnMask;
      const y = arrival >> (2 + columnBits);
      const cell = y * width + x;
      if (mostBreaksLeft[cell] >= allowance) continue;
      mostBreaksLeft[cell] = allowance;
      logged[settled++] = arrival;
      if (cell === goal) {
        this.isOver = true;
        break;
      }
      // The four sides are written out, so that every test is against a constant direction.
      const here = arrival & ~3;
      if (y > 0 && mostBreaksLeft[cell - width] + walls[cell - width] < allowance) {
        if (walls[cell - width]) this.breakInto(here - rowStep + UP, y > goalY);
        else if (y > goalY) stacked[top++] = here - rowStep + UP;
        else away[awayCount++] = here - rowStep + UP;
      }
      if (x > 0 && mostBreaksLeft[cell - 1] + walls[cell - 1] < allowance) {
        if (walls[cell - 1]) this.breakInto(here - 4 + LEFT, x > goalX);
        else if (x > goalX) stacked[top++] = here - 4 + LEFT;
        else away[awayCount++] = here - 4 + LEFT;
      }
      if (y + 1 < height && mostBreaksLeft[cell + width] + walls[cell + width] < allowance) {
        if (walls[cell + width]) this.breakInto(here + rowStep + DOWN, y < goalY);
        else if (y < goalY) stacked[top++] = here + rowStep + DOWN;
        else away[awayCount++] = here + rowStep + DOWN;
      }
      if (x + 1 < width && mostBreaksLeft[cell + 1] + walls[cell + 1] < allowance) {
        if (walls[cell + 1]) this.breakInto(here + 4 + RIGHT, x < goalX);
        else if (x < goalX) stacked[top++] = here + 4 + RIGHT;
        else away[awayCount++] = here + 4 + RIGHT;
      }
    }
    log.length = settled;
    stack.length = top;
    nextRound.length = awayCount;
    return settled - first;
  }

  private breakInto(arrival: number, isToward: boolean): void {
    const list = isToward ? this.towardIntoWall : this.awayIntoWall;
    list.items[list.length++] = arrival;
  }

  /** A state's source was settled before it, so one pass back through the log finds them all. */
  private route(): Int32Array {
    const { items, length } = this.log;
    const { walls, start, goal } = this.maze;
    const cells: number[] = [];
    for (
      let at = length - 1, cell = goal, wanted = ~items[at], used = wanted;
      cell !== start;
      at--
    ) {
      if (items[at] < 0) used = ~items[at];
      else if (used === wanted && this.cellOf(items[at]) === cell) {
        cells.push(cell);
        wanted -= walls[cell];
        cell = this.sourceOf(items[at]);
      }
    }
    cells.push(start);
    return new Int32Array(cells).reverse();
  }
}
