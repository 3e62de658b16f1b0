/**
 * A larger pocket is not searched, and keeps the walls that `ShortcutBlocker`'s flood gave it. This
 * is a judgement that trades walls against time, and `npm run bench -- maximize` shows a change.
 */
export const MAX_POCKET = 256;
const NONE = -1;
/** A shortcut through one cell is a forced wall, so one within a pocket takes at least 3 moves. */
const SHORTEST_SHORTCUT = 3;

const OPEN = 0;
const WALLED = 1;
/** The member stays open, since an earlier branch has already tried a wall there. */
const KEPT = 2;

/**
 * A connected group of cells off the path. Shortcuts never run from one pocket into another, so
 * each gets its fewest walls on its own. Its cells are numbered from 0, and called *members*.
 */
export class Pocket {
  size = 0;
  readonly indices = new Int32Array(MAX_POCKET);
  /**
   * The earliest and latest path positions beside each member; `latest` is -1 away from the path.
   */
  readonly earliest = new Int32Array(MAX_POCKET);
  readonly latest = new Int32Array(MAX_POCKET);
  readonly degree = new Uint8Array(MAX_POCKET);
  /** Four entries a member, of which `degree` are used. */
  readonly adjacent = new Int32Array(MAX_POCKET * 4);
  /** Whether the last `fewestWalls` ran to the end. If so, `isWall` tells its choice. */
  solved = false;

  private readonly state = new Uint8Array(MAX_POCKET);
  private readonly queue = new Int32Array(MAX_POCKET);
  private readonly moves = new Int32Array(MAX_POCKET);
  private readonly cameFrom = new Int32Array(MAX_POCKET);
  /** The cells of the shortcuts being branched on, outermost first. */
  private readonly stack: number[] = [];
  private readonly effort: number;
  private effortLeft = 0;
  private horizon = 0;

  /** `effort` is the number of cell visits after which a search gives up. */
  constructor(effort: number) {
    this.effort = effort;
  }

  isWall(member: number): boolean {
    return this.state[member] === WALLED;
  }

  /**
   * The fewest walls that stop every shortcut of under `horizon` moves; if the search gives up, a
   * lower bound on that.
   */
  fewestWalls(horizon: number): number {
    this.horizon = horizon;
    this.effortLeft = this.effort;
    for (let member = 0; member < this.size; member++) this.state[member] = OPEN;
    for (let walls = 0; ; walls++) {
      this.solved = this.block(walls);
      if (this.solved || this.effortLeft < 0) return walls;
    }
  }

  /** Some cell of every shortcut must be a wall, so try each cell of a short one. */
  private block(wallsLeft: number): boolean {
    const { stack, state } = this;
    const bottom = stack.length;
    if (!this.pushShortcut()) return true;
    const top = stack.length;
    let blocked = false;
    if (wallsLeft > 0) {
      for (let at = bottom; at < top && !blocked && this.effortLeft >= 0; at++) {
        state[stack[at]] = WALLED;
        blocked = this.block(wallsLeft - 1);
        if (!blocked) state[stack[at]] = KEPT;
      }
    }
    for (let at = bottom; at < top; at++) {
      const member = stack.pop() ?? 0;
      if (!blocked) state[member] = OPEN;
    }
    return blocked;
  }

  /** Pushes the cells worth walling on a shortest shortcut. False if there is no shortcut. */
  private pushShortcut(): boolean {
    const { stack, state } = this;
    const bottom = stack.length;
    let movesToBeat = this.horizon;
    let found = false;
    for (let entry = 0; entry < this.size && movesToBeat > SHORTEST_SHORTCUT; entry++) {
      if (state[entry] === WALLED || this.latest[entry] === NONE) continue;
      const exit = this.nearestExit(entry, movesToBeat);
      if (exit === NONE) continue;
      found = true;
      movesToBeat = this.moves[exit];
      while (stack.length > bottom) stack.pop();
      for (let member = exit; member !== NONE; member = this.cameFrom[member]) {
        // A wall in a plain corridor does no more than one at the corridor's end.
        const isCorridor = this.latest[member] === NONE && this.degree[member] === 2;
        if (state[member] === OPEN && !isCorridor) stack.push(member);
      }
    }
    return found;
  }

  /**
   * Searches from a cell beside the path for one that rejoins it sooner than the path gets there.
   */
  private nearestExit(entry: number, movesToBeat: number): number {
    const { queue, moves, cameFrom, adjacent, state } = this;
    for (let member = 0; member < this.size; member++) moves[member] = 0;
    this.effortLeft -= this.size;
    const leftAt = this.earliest[entry];
    queue[0] = entry;
    moves[entry] = 2;
    cameFrom[entry] = NONE;
    for (let head = 0, tail = 1; head < tail; head++) {
      const member = queue[head];
      if (moves[member] + 1 >= movesToBeat) break;
      for (let side = 0; side < this.degree[member]; side++) {
        const next = adjacent[member * 4 + side];
        if (moves[next] > 0 || state[next] === WALLED) continue;
        moves[next] = moves[member] + 1;
        cameFrom[next] = member;
        if (leftAt + moves[next] < this.latest[next]) return next;
        queue[tail++] = next;
      }
    }
    return NONE;
  }
}
