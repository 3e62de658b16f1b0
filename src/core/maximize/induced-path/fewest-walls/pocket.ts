/** Pockets past this size keep the walls that the quick method gave them. */
export const MAX_POCKET = 256;
const NONE = -1;

const OPEN = 0;
const WALLED = 1;
/** Open, and an earlier branch has already tried a wall here. */
const KEPT = 2;

/**
 * A connected group of cells off the path. Shortcuts never run from one pocket into another, so
 * each gets its fewest walls on its own.
 */
export class Pocket {
  size = 0;
  readonly indices = new Int32Array(MAX_POCKET);
  /** The earliest and latest path positions beside each cell; `latest` is -1 away from the path. */
  readonly earliest = new Int32Array(MAX_POCKET);
  readonly latest = new Int32Array(MAX_POCKET);
  readonly degree = new Uint8Array(MAX_POCKET);
  /** Four entries a cell, of which `degree` are used. */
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

  isWall(cell: number): boolean {
    return this.state[cell] === WALLED;
  }

  /**
   * The fewest walls that stop every shortcut of under `horizon` moves; if the search gives up, a
   * lower bound on that.
   */
  fewestWalls(horizon: number): number {
    this.horizon = horizon;
    this.effortLeft = this.effort;
    for (let cell = 0; cell < this.size; cell++) this.state[cell] = OPEN;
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
      const cell = stack.pop() ?? 0;
      if (!blocked) state[cell] = OPEN;
    }
    return blocked;
  }

  /** Pushes the cells worth walling on a shortest shortcut. False if there is no shortcut. */
  private pushShortcut(): boolean {
    const { stack, state } = this;
    const bottom = stack.length;
    let movesToBeat = this.horizon;
    let found = false;
    for (let entry = 0; entry < this.size && movesToBeat > 3; entry++) {
      if (state[entry] === WALLED || this.latest[entry] === NONE) continue;
      const exit = this.nearestExit(entry, movesToBeat);
      if (exit === NONE) continue;
      found = true;
      movesToBeat = this.moves[exit];
      while (stack.length > bottom) stack.pop();
      for (let cell = exit; cell !== NONE; cell = this.cameFrom[cell]) {
        // A wall in a plain corridor does no more than one at the corridor's end.
        const isCorridor = this.latest[cell] === NONE && this.degree[cell] === 2;
        if (state[cell] === OPEN && !isCorridor) stack.push(cell);
      }
    }
    return found;
  }

  /** Searches from a cell beside the path for one that rejoins the path ahead of its time. */
  private nearestExit(entry: number, movesToBeat: number): number {
    const { queue, moves, cameFrom, adjacent, state } = this;
    for (let cell = 0; cell < this.size; cell++) moves[cell] = 0;
    this.effortLeft -= this.size;
    const leftAt = this.earliest[entry];
    queue[0] = entry;
    moves[entry] = 2;
    cameFrom[entry] = NONE;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      if (moves[cell] + 1 >= movesToBeat) break;
      for (let side = 0; side < this.degree[cell]; side++) {
        const next = adjacent[cell * 4 + side];
        if (moves[next] > 0 || state[next] === WALLED) continue;
        moves[next] = moves[cell] + 1;
        cameFrom[next] = cell;
        if (leftAt + moves[next] < this.latest[next]) return next;
        queue[tail++] = next;
      }
    }
    return NONE;
  }
}
