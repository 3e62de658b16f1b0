import { type Random } from '../../random.ts';
import { type PaddedGrid } from '../../route/padded-grid.ts';

/** The distance of an index that the flood has not reached, or that the search has taken. */
const UNAVAILABLE = 0;
/**
 * Ties settled always alike give straight rows, which fill half of an open area, and ties settled
 * anew at each cell give ragged lines. Between the two, diagonals form. This is a judgement, and
 * the first mazes in `npm run bench -- maximize` show a change.
 */
const REORDER_CHANCE = 0.15;

/**
 * An induced path whose stretches are replaced by longer detours. It is a linked list, so a detour
 * costs only the free area beside it, however long the path is.
 */
export class DetourPath {
  cells: number;
  /** The indices flooded so far, as a measure of work. */
  flooded = 0;
  /** By index on the path, the one that follows it. */
  readonly next: Int32Array;
  private readonly grid: PaddedGrid;
  private readonly random: Random;
  /** By index, the path cells beside it, plus one for rock. A detour needs 0. */
  private readonly obstacles: Uint8Array;
  /** By index, the cells on the shortest way from it to the detour's end. */
  private readonly distance: Int32Array;
  private readonly parent: Int32Array;
  private readonly queue: Int32Array;
  private readonly stack: Int32Array;

  constructor(grid: PaddedGrid, path: Int32Array, random: Random) {
    const size = grid.rock.length;
    this.grid = grid;
    this.random = random;
    this.cells = path.length;
    this.obstacles = grid.rock.slice();
    this.next = new Int32Array(size);
    this.distance = new Int32Array(size);
    this.parent = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.stack = new Int32Array(size);
    for (let at = 1; at < path.length; at++) this.next[path[at - 1]] = path[at];
    this.countBeside(grid.start, grid.goal, 1);
  }

  path(): Int32Array {
    const path = new Int32Array(this.cells);
    for (let at = 0, index = this.grid.start; at < path.length; at++, index = this.next[index])
      path[at] = index;
    return path;
  }

  /**
   * Looks for a detour from `from` to the index `moves` further on, within about `area` free cells.
   * It is kept unless it is shorter. Accepting ties lets the path drift, which gathers free cells.
   */
  reroute(from: number, moves: number, area: number): void {
    const { next, parent, distance, queue } = this;
    let to = from;
    let oldMoves = 0;
    for (; oldMoves < moves && to !== this.grid.goal; oldMoves++) to = next[to];
    if (oldMoves < 2) return;

    this.countBeside(from, to, -1);
    const reached = this.flood(from, to, area);
    // A flood that found only the old stretch leaves no other way.
    const newMoves = reached > oldMoves + 1 ? this.searchFarthestFirst(from, to) : 0;
    if (newMoves >= oldMoves) {
      for (let index = to; index !== from; index = parent[index]) next[parent[index]] = index;
      this.cells += newMoves - oldMoves;
    }
    this.countBeside(from, to, 1);
    for (let at = 0; at < reached; at++) distance[queue[at]] = UNAVAILABLE;
    this.flooded += reached;
  }

  /** Adds `change` to the obstacles of every index beside a stretch, its ends included. */
  private countBeside(from: number, to: number, change: number): void {
    const { obstacles, next } = this;
    const { stride } = this.grid;
    for (let index = from; ; index = next[index]) {
      obstacles[index - 1] += change;
      obstacles[index + 1] += change;
      obstacles[index - stride] += change;
      obstacles[index + stride] += change;
      if (index === to) return;
    }
  }

  /** Sets `distance` until it covers `from` and `area` indices, and returns how many it covers. */
  private flood(from: number, to: number, area: number): number {
    const { obstacles, distance, queue } = this;
    const { sides } = this.grid;
    let tail = 1;
    queue[0] = to;
    distance[to] = 1;
    for (let head = 0; head < tail && (tail < area || distance[from] === UNAVAILABLE); head++) {
      const index = queue[head];
      for (let side = 0; side < 4; side++) {
        const beside = index + sides[side];
        if (distance[beside] !== UNAVAILABLE || (obstacles[beside] && beside !== from)) continue;
        distance[beside] = distance[index] + 1;
        queue[tail++] = beside;
      }
    }
    return tail;
  }

  /**
   * Searches the flooded area depth first, sets `parent`, and returns the moves to `to`. An index
   * takes all its available neighbours as children at once, so no later descendant is beside it:
   * every branch is an induced path. Trying the child farthest from `to` first fills the area from
   * its far side, along the lines of equal distance, which are the diagonals that pack best.
   */
  private searchFarthestFirst(from: number, to: number): number {
    const { distance, parent, stack, random } = this;
    const { sides } = this.grid;
    let top = 0;
    stack[top++] = from;
    // One number picks both the first side and the direction of turning, which settle ties.
    let order = random.below(8);
    while (distance[to] !== UNAVAILABLE) {
      const index = stack[--top];
      const bottom = top;
      if (random.fraction() < REORDER_CHANCE) order = random.below(8);
      distance[from] = UNAVAILABLE;
      for (let turn = 0; turn < 4; turn++) {
        const child = index + sides[(order + (order < 4 ? turn : 4 - turn)) & 3];
        if (distance[child] === UNAVAILABLE) continue;
        parent[child] = index;
        let at = top++;
        for (; at > bottom && distance[stack[at - 1]] > distance[child]; at--)
          stack[at] = stack[at - 1];
        stack[at] = child;
      }
      for (let at = bottom; at < top; at++) distance[stack[at]] = UNAVAILABLE;
    }
    let moves = 0;
    for (let index = to; index !== from; index = parent[index]) moves++;
    return moves;
  }
}
