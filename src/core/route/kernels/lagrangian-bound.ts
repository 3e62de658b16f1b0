import { pointOf } from '../../model/geometry.ts';
import type { Maze } from '../../model/maze.ts';
import type { Steps } from '../../steps.ts';
import { indexAt, indexOfCell, type Padding, paddingOf } from '../padded-grid.ts';

/** What is waiting at an index. Each kind has a bit of its own, which is added to its queue's length. */
const [NOTHING, OPEN, WALL] = [0, 1, 2];
/** A judgement, as for the states in a step of the A* search. */
const CELLS_PER_STEP = 8192;

/**
 * A lower bound on the moves to the goal, by Lagrangian relaxation: the limit on breaks is dropped,
 * and each break costs a *penalty* of λ moves instead. Let d(cell) be the least such cost.
 *
 * Admissible: a way on of m moves and b ≤ `left` breaks has m + λb ≥ d, so m ≥ d − λ·left.
 *
 * Consistent: a move onto an open cell lowers d by at most 1. A move into a wall lowers it by at
 * most 1 + λ, and `left` by 1. Either way the bound falls by at most 1.
 *
 * Both hold for every λ ≥ 0. The bound is tightest where the cheapest way uses just the breaks left.
 */
export class LagrangianBound {
  penalty = 0;
  /** Derived: a straight walk bounds every cost, which with this penalty still fits in 31 bits. */
  readonly mostPenalty: number;
  private readonly maze: Maze;
  private readonly padding: Padding;
  /** By index, d plus the cost of stepping in, so at least 1. It is 0 on the padding. */
  private readonly costs: Int32Array;
  private readonly waiting: Uint8Array;
  /** Indices in order of cost. Those from `head` to `tail` are still to be settled. */
  private readonly queue: Int32Array;
  /** Walls in the order they were met. Each joins `queue` once its penalty has passed. */
  private readonly wallQueue: Int32Array;
  private head = 0;
  private tail = 0;
  private wallTail = 0;

  constructor(maze: Maze) {
    this.maze = maze;
    this.mostPenalty = Math.floor(2 ** 31 / (maze.width + maze.height)) - 1;
    this.padding = paddingOf(maze);
    const size = this.padding.stride * (maze.height + 2);
    this.costs = new Int32Array(size);
    this.waiting = new Uint8Array(size);
    this.queue = new Int32Array(size);
    this.wallQueue = new Int32Array(size);
  }

  /** At least this many moves lead to the goal from a cell, whose entry in `walls` is `wall`. */
  movesFrom(x: number, y: number, wall: number, breaksLeft: number): number {
    const cost = this.costs[indexAt(this.padding, x, y)];
    return cost - 1 - this.penalty * (wall + breaksLeft);
  }

  movesFromStart(breaks: number): number {
    const { maze } = this;
    return this.movesFrom(...pointOf(maze, maze.start), maze.walls[maze.start], breaks);
  }

  /** Finds d for a penalty: Dijkstra's search from the goal, with a plain queue for each of its two costs. */
  *compute(penalty: number): Steps {
    const { maze, queue, wallQueue } = this;
    this.penalty = penalty;
    this.queueGoal();
    // For each cost at which walls were met: when they are due, and where they end in `wallQueue`.
    const batches: { due: number; end: number }[] = [];
    let [nextBatch, wallHead, reported] = [0, 0, 0];
    for (let cost = 1 + penalty * maze.walls[maze.goal]; ; cost++) {
      if (this.head === this.tail) {
        if (nextBatch === batches.length) break;
        cost = batches[nextBatch].due;
      }
      if (nextBatch < batches.length && batches[nextBatch].due === cost) {
        const { end } = batches[nextBatch++];
        while (wallHead < end) queue[this.tail++] = wallQueue[wallHead++];
      }
      const wallsMet = this.wallTail;
      this.settleLayer(cost);
      if (this.wallTail > wallsMet) batches.push({ due: cost + 1 + penalty, end: this.wallTail });
      if (this.head - reported < CELLS_PER_STEP) continue;
      yield this.head - reported;
      reported = this.head;
    }
    yield this.head - reported;
  }

  /** A cheapest way from the start, found by following the costs down. */
  cheapestRoute(): RouteSize {
    const { costs, maze, padding, penalty } = this;
    const { stride } = padding;
    let [moves, breaks] = [0, 0];
    let [cell, index] = [maze.start, indexOfCell(padding, maze.start)];
    for (; cell !== maze.goal; moves++) {
      const cost = costs[index] - 1 - penalty * maze.walls[cell];
      if (costs[index + 1] === cost) [cell, index] = [cell + 1, index + 1];
      else if (costs[index - 1] === cost) [cell, index] = [cell - 1, index - 1];
      else if (costs[index + stride] === cost) [cell, index] = [cell + maze.width, index + stride];
      else [cell, index] = [cell - maze.width, index - stride];
      breaks += maze.walls[cell];
    }
    return { moves, breaks };
  }

  private queueGoal(): void {
    const { padding, waiting } = this;
    const { width, height, walls, goal } = this.maze;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let index = indexAt(padding, 0, y), end = index + width; index < end; index++)
        waiting[index] = OPEN + walls[cell++];
    }
    this.queue[0] = indexOfCell(padding, goal);
    waiting[this.queue[0]] = NOTHING;
    this.head = this.wallTail = 0;
    this.tail = 1;
  }

  /** Gives this cost to all that is queued, and queues the neighbours. */
  private settleLayer(cost: number): void {
    const { costs, waiting, queue, wallQueue } = this;
    const { stride } = this.padding;
    let { head, tail, wallTail } = this;
    for (const end = tail; head < end; head++) {
      const index = queue[head];
      costs[index] = cost;
      // A maze's walls defeat branch prediction. So each neighbour is written to both queues, and
      // only the queue of its own kind grows.
      const right = waiting[index + 1];
      const left = waiting[index - 1];
      const down = waiting[index + stride];
      const up = waiting[index - stride];
      waiting[index + 1] = waiting[index - 1] = NOTHING;
      waiting[index + stride] = waiting[index - stride] = NOTHING;
      queue[tail] = wallQueue[wallTail] = index + 1;
      tail += right & OPEN;
      wallTail += (right & WALL) >> 1;
      queue[tail] = wallQueue[wallTail] = index - 1;
      tail += left & OPEN;
      wallTail += (left & WALL) >> 1;
      queue[tail] = wallQueue[wallTail] = index + stride;
      tail += down & OPEN;
      wallTail += (down & WALL) >> 1;
      queue[tail] = wallQueue[wallTail] = index - stride;
      tail += up & OPEN;
      wallTail += (up & WALL) >> 1;
    }
    this.head = head;
    this.tail = tail;
    this.wallTail = wallTail;
  }
}

export interface RouteSize {
  readonly moves: number;
  readonly breaks: number;
}
