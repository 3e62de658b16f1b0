import { withRoom } from '../../arrays.ts';
import { MAX_STATES } from '../../model/limits.ts';
import { type Maze } from '../../model/maze.ts';
import { type Steps } from '../../steps.ts';
import { TooManyStates } from '../trace.ts';

const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3];
const MOST_STATES_PER_STEP = 8192;
const MOST_STATES_EXPECTED = 12e6;

/** A growing list of arrivals. An arrival packs a row, a column and the direction of the move there. */
class List {
  items: Int32Array;
  length = 0;

  constructor(room: number) {
    this.items = new Int32Array(room);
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
  take(other: List): void {
    this.reserve(other.length);
    for (let index = 0; index < other.length; index++)
      this.items[this.length++] = other.items[index];
    other.length = 0;
  }
}

/**
 * A* over (cell, breaks used), with no heap.
 *
 * A move toward the goal leaves a route's estimate as it is, and a move away adds 2. So the search
 * goes in rounds, one for each number of moves away, and within a round by breaks used. The first
 * arrival at the goal is then the shortest, with the fewest breaks, and a later arrival at any cell
 * counts only if it has used fewer breaks than all before it.
 *
 *                      open cell      wall
 *     toward the goal  `stack`        `broken`       this round
 *     away from it     `waiting`      `brokenAway`   the next round
 */
export class BucketAStar {
  /** Every state in the order it was settled. After each run of them comes `~breaks used`. */
  readonly log: List;
  private readonly maze: Maze;
  private readonly breaks: number;
  private readonly columnBits: number;
  private readonly batch: number;
  /** By cell, one more than the most breaks that an arrival has had left; 0 before any. */
  private readonly mostBreaksLeft: Uint8Array | Uint32Array;
  private readonly stack: List;
  private readonly broken: List;
  private readonly brokenAway: List;
  /** The next round's arrivals. Before each run of them comes `~breaks used`. */
  private waiting: List;
  private isOver = false;

  constructor(maze: Maze, breaks: number) {
    const { width, height, walls } = maze;
    this.maze = maze;
    this.breaks = Math.min(breaks, width + height);
    this.columnBits = 32 - Math.clz32(width - 1);
    this.batch = Math.min(MOST_STATES_PER_STEP, 16 + (walls.length >> 5));
    this.mostBreaksLeft =
      this.breaks < 255 ? new Uint8Array(walls.length) : new Uint32Array(walls.length);
    const list = (): List => new List(8 * this.batch);
    // Untouched memory is free, where growing leaves copies behind.
    this.log = new List(
      Math.min(walls.length * (this.breaks + 1), MOST_STATES_EXPECTED) + this.batch,
    );
    [this.stack, this.broken, this.brokenAway, this.waiting] = [list(), list(), list(), list()];
  }

  *run(): Steps<Int32Array | null> {
    const { maze, log, stack, broken, brokenAway } = this;
    let round = new List(8 * this.batch);
    round.push(~0);
    round.push(
      ((Math.floor(maze.start / maze.width) << this.columnBits) | (maze.start % maze.width)) << 2,
    );
    for (let work = 0; round.length > 0;) {
      for (
        let read = 0, used = 0;
        read < round.length || broken.length + brokenAway.length > 0;
        used++
      ) {
        if (broken.length + brokenAway.length === 0) used = ~round.items[read];
        stack.take(broken);
        if (read < round.length && round.items[read] === ~used) {
          for (read++; read < round.length && round.items[read] >= 0; read++)
            stack.push(round.items[read]);
        }
        const emptyAt = this.waiting.length;
        this.waiting.push(~used);
        this.waiting.take(brokenAway);
        while (stack.length > 0 && !this.isOver) {
          if ((work += this.settle(used)) < MOST_STATES_PER_STEP) continue;
          if (log.length > MAX_STATES) throw new TooManyStates(MAX_STATES);
          yield work;
          work = 0;
        }
        log.push(~used);
        if (this.waiting.length === emptyAt + 1) this.waiting.length = emptyAt;
        if (!this.isOver) continue;
        yield work;
        return this.route();
      }
      [round, this.waiting] = [this.waiting, round];
      this.waiting.length = 0;
      if (round.length === 0) yield work;
    }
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

  /** Settles a batch of states off the stack, and returns their number. */
  private settle(used: number): number {
    const { mostBreaksLeft, columnBits, batch, log, stack, waiting, broken, brokenAway } = this;
    const { width, height, walls, goal } = this.maze;
    log.reserve(batch);
    stack.reserve(2 * batch);
    waiting.reserve(4 * batch);
    broken.reserve(2 * batch);
    brokenAway.reserve(4 * batch);
    const [logged, stacked, away] = [log.items, stack.items, waiting.items];
    const goalY = (goal / width) | 0;
    const goalX = goal - goalY * width;
    const columnMask = (1 << columnBits) - 1;
    const rowStep = 4 << columnBits;
    const left = this.breaks - used + 1;
    const first = log.length;
    let [settled, top, waits] = [first, stack.length, waiting.length];

    while (top > 0 && settled - first < batch) {
      const arrival = stacked[--top];
      const x = (arrival >> 2) & columnMask;
      const y = arrival >> (2 + columnBits);
      const cell = y * width + x;
      if (mostBreaksLeft[cell] >= left) continue;
      mostBreaksLeft[cell] = left;
      logged[settled++] = arrival;
      if (cell === goal) {
        this.isOver = true;
        break;
      }
      // Written out for each side, so that every test is against a constant direction.
      const here = arrival & ~3;
      if (y > 0 && mostBreaksLeft[cell - width] + walls[cell - width] < left) {
        if (walls[cell - width]) this.breakInto(here - rowStep + UP, y > goalY);
        else if (y > goalY) stacked[top++] = here - rowStep + UP;
        else away[waits++] = here - rowStep + UP;
      }
      if (x > 0 && mostBreaksLeft[cell - 1] + walls[cell - 1] < left) {
        if (walls[cell - 1]) this.breakInto(here - 4 + LEFT, x > goalX);
        else if (x > goalX) stacked[top++] = here - 4 + LEFT;
        else away[waits++] = here - 4 + LEFT;
      }
      if (y + 1 < height && mostBreaksLeft[cell + width] + walls[cell + width] < left) {
        if (walls[cell + width]) this.breakInto(here + rowStep + DOWN, y < goalY);
        else if (y < goalY) stacked[top++] = here + rowStep + DOWN;
        else away[waits++] = here + rowStep + DOWN;
      }
      if (x + 1 < width && mostBreaksLeft[cell + 1] + walls[cell + 1] < left) {
        if (walls[cell + 1]) this.breakInto(here + 4 + RIGHT, x < goalX);
        else if (x < goalX) stacked[top++] = here + 4 + RIGHT;
        else away[waits++] = here + 4 + RIGHT;
      }
    }
    log.length = settled;
    stack.length = top;
    waiting.length = waits;
    return settled - first;
  }

  private breakInto(arrival: number, isToward: boolean): void {
    const list = isToward ? this.broken : this.brokenAway;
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
