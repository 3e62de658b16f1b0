import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { MAX_POCKET, Pocket } from './pocket.ts';

const OFF_PATH = -1;
/**
 * It is beyond any position on a path, and all its bits are set, so that it serves as a mask too.
 */
const FAR = 0x3fffffff;
/**
 * The larger the board, the more pockets it has, and the less effort each one gets. These are
 * judgements: more effort saves walls, but slows every offer. `npm run bench -- maximize` shows
 * both.
 */
const POCKET_EFFORT_TIMES_CELLS = 2e7;
const LEAST_POCKET_EFFORT = 500;

// `classify` gives each index one of these kinds.
/** It is rock, on the path, or in a pocket that has been gathered. */
const DONE = 0;
/** It must be a wall, whatever else is. */
const FORCED = 1;
/** It is in a pocket that has not been gathered yet. */
const IN_POCKET = 2;

/** Works out the walls that make a path the shortest route. It reuses its buffers for each path. */
export class ShortcutBlocker {
  /** For the last path, the size of the pocket that each index is in, or 0. */
  readonly pocketSize: Int32Array;

  private readonly grid: PaddedGrid;
  /** The position on the path of each index, or -1. */
  private readonly position: Int32Array;
  private readonly openIndices: Int32Array;
  private readonly earliest: Int32Array;
  private readonly latest: Int32Array;
  private readonly kind: Uint8Array;
  private readonly memberAt: Int32Array;
  private readonly queue: Int32Array;
  private readonly pocket: Pocket;

  constructor(grid: PaddedGrid) {
    const size = grid.rock.length;
    this.grid = grid;
    this.openIndices = new Int32Array(size)
      .map((_, index) => index)
      .filter((index) => !grid.rock[index]);
    this.position = new Int32Array(size).fill(OFF_PATH);
    this.pocketSize = new Int32Array(size);
    this.earliest = new Int32Array(size);
    this.latest = new Int32Array(size);
    this.kind = new Uint8Array(size);
    this.memberAt = new Int32Array(size).fill(-1);
    this.queue = new Int32Array(size);
    this.pocket = new Pocket(Math.max(LEAST_POCKET_EFFORT, POCKET_EFFORT_TIMES_CELLS / size));
  }

  /** 1 on each index to wall. No wall is spare, and each pocket of modest size has its fewest. */
  wallsFor(path: Int32Array): Uint8Array {
    const { pocket } = this;
    this.classify(path);
    const walls = this.wallOffShortcuts();
    for (const index of this.openIndices) {
      if (this.kind[index] !== IN_POCKET || !this.gatherPocket(index)) continue;
      pocket.fewestWalls(FAR);
      for (let member = 0; pocket.solved && member < pocket.size; member++) {
        walls[pocket.indices[member]] = Number(pocket.isWall(member));
      }
    }
    return walls;
  }

  /** A lower bound on the walls, exact when no shortcut takes `horizon` moves or more. */
  leastWalls(path: Int32Array, horizon: number): number {
    const { openIndices, kind } = this;
    let walls = this.classify(path);
    for (let at = 0; at < openIndices.length; at++) {
      const index = openIndices[at];
      if (kind[index] === IN_POCKET && this.gatherPocket(index))
        walls += this.pocket.fewestWalls(horizon);
    }
    return walls;
  }

  /**
   * Sets `kind`, and counts the forced walls: cells that touch two path cells more than two moves
   * apart.
   */
  private classify(path: Int32Array): number {
    const { openIndices, position, earliest, latest, kind } = this;
    const { stride } = this.grid;
    position.fill(OFF_PATH);
    this.pocketSize.fill(0);
    for (let at = 0; at < path.length; at++) position[path[at]] = at;
    let forced = 0;
    for (let at = 0; at < openIndices.length; at++) {
      const index = openIndices[at];
      kind[index] = DONE;
      if (position[index] !== OFF_PATH) continue;
      const [a, b] = [position[index - 1], position[index + 1]];
      const [c, d] = [position[index - stride], position[index + stride]];
      // Masking turns -1 into FAR.
      earliest[index] = Math.min(a & FAR, b & FAR, c & FAR, d & FAR);
      latest[index] = Math.max(a, b, c, d);
      kind[index] = latest[index] - earliest[index] > 2 ? FORCED : IN_POCKET;
      if (kind[index] === FORCED) forced++;
    }
    return forced;
  }

  /**
   * Floods from the start and walls each cell from which the flood would meet the path early. Each
   * such wall is needed, as the flood reached it through cells that stay open.
   */
  private wallOffShortcuts(): Uint8Array {
    const { queue, position, latest } = this;
    const { rock, sides, start } = this.grid;
    const walls = new Uint8Array(rock.length);
    const seen = rock.slice();
    queue[0] = start;
    seen[start] = 1;
    for (let head = 0, tail = 1, distance = 1; head < tail; distance++) {
      for (const layerEnd = tail; head < layerEnd; head++) {
        for (let side = 0; side < 4; side++) {
          const next = queue[head] + sides[side];
          if (seen[next]) continue;
          seen[next] = 1;
          if (position[next] === OFF_PATH && distance + 1 < latest[next]) walls[next] = 1;
          else queue[tail++] = next;
        }
      }
    }
    return walls;
  }

  /** Floods the pocket round an index. True if `pocket` now holds it and it needs a search. */
  private gatherPocket(first: number): boolean {
    const { queue, kind, pocket, memberAt } = this;
    const { sides } = this.grid;
    let size = 1;
    queue[0] = first;
    kind[first] = DONE;
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + sides[side];
        if (kind[next] !== IN_POCKET) continue;
        kind[next] = DONE;
        queue[size++] = next;
      }
    }
    for (let member = 0; member < size; member++) this.pocketSize[queue[member]] = size;
    if (size === 1 || size > MAX_POCKET) return false;

    pocket.size = size;
    for (let member = 0; member < size; member++) memberAt[queue[member]] = member;
    for (let member = 0; member < size; member++) {
      const index = (pocket.indices[member] = queue[member]);
      pocket.earliest[member] = this.earliest[index];
      pocket.latest[member] = this.latest[index];
      let degree = 0;
      for (let side = 0; side < 4; side++) {
        const neighbour = memberAt[index + sides[side]];
        if (neighbour >= 0) pocket.adjacent[member * 4 + degree++] = neighbour;
      }
      pocket.degree[member] = degree;
    }
    for (let member = 0; member < size; member++) memberAt[queue[member]] = -1;
    return true;
  }
}
