import { assert } from '../../../errors.ts';
import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Solutions } from '../frontier-dp/backpointers.ts';
import { onward } from '../marked-path.ts';
import { ShortcutBlocker } from './shortcut-blocker.ts';

/**
 * Parts the two lists of a merge key. It is the highest character, and no vertex has its number.
 */
const SEPARATOR = 0xffff;

/**
 * Counts the walls of half-settled solutions, and tells which of them can be compared.
 *
 * Walls can be counted only round a whole path, so a candidate is first completed, by taking the
 * first choice at every backpointer. Candidates A and B at one node have the same completions:
 *
 *     vertex 0 ....... unsettled ....... | firstSettled ....... last vertex
 *
 *           .---- the first choices ----.      .---- A
 *     ROOT <                             node <
 *           `---- any other way, X -----'      `---- B
 *
 * The count is a sum over forced walls and pockets. A term is either the same for every completion,
 * or depends on the settled side only through what the merge key holds. That gives the invariant
 *
 *     walls(A completed by X) = fixed(A) + rest(key of A, X)
 *
 * With equal keys, `rest` is equal for every X. So whichever of A and B has fewer walls under the
 * first choices has fewer under all, and the other can go. Between different keys the count is only
 * an estimate, by which the beam ranks them.
 */
export class WallCounter {
  readonly path: Int32Array;
  private readonly grid: PaddedGrid;
  private readonly solutions: Solutions;
  private readonly horizon: number;
  private readonly blocker: ShortcutBlocker;
  private readonly marks: Uint8Array;
  /** The vertex of each index; -1 on rock. */
  private readonly vertexAt: Int32Array;
  /** The number of the last `mergeKey` that took in each index. */
  private readonly includedIn: Int32Array;
  private keysMade = 0;
  private border: number[] = [];
  private borderAt = -1;

  constructor(grid: PaddedGrid, solutions: Solutions, horizon: number, around?: Uint8Array) {
    // A gap between two positions on the path is less than the number of vertices too.
    assert(solutions.region.indices.length < SEPARATOR, 'a vertex or a gap fits in a character');
    this.grid = grid;
    this.solutions = solutions;
    this.horizon = horizon;
    this.blocker = new ShortcutBlocker(grid);
    this.marks = around?.slice() ?? new Uint8Array(grid.rock.length);
    for (const index of solutions.region.indices) this.marks[index] = 0;
    this.path = new Int32Array(this.marks.reduce((sum, mark) => sum + mark, solutions.cells));
    this.includedIn = new Int32Array(grid.rock.length);
    this.vertexAt = new Int32Array(grid.rock.length).fill(-1);
    solutions.region.indices.forEach((index, vertex) => (this.vertexAt[index] = vertex));
  }

  /** Completes a candidate by the first choices back from `node`, and counts its walls. */
  countCompleted(node: number, firstSettled: number, onPath: Uint8Array): number {
    const { grid, marks, path } = this;
    const { backpointers, region } = this.solutions;
    for (let vertex = firstSettled; vertex < onPath.length; vertex++) {
      marks[region.indices[vertex]] = onPath[vertex];
    }
    for (let vertex = firstSettled - 1; vertex >= 0; vertex--, node = backpointers.previous(node)) {
      marks[region.indices[vertex]] = backpointers.onPath(node);
    }
    path[0] = grid.start;
    for (let position = 1; position < path.length; position++) {
      path[position] = onward(
        grid,
        marks,
        position > 1 ? path[position - 2] : -1,
        path[position - 1],
      );
    }
    return this.blocker.leastWalls(path, this.horizon);
  }

  /**
   * All that a completion's walls can depend on, for the candidate last counted. In 16-bit
   * characters:
   *
   *     node, in two halves | pocket vertices ... | SEPARATOR | path vertex, gap, ...
   *
   * The pocket vertices are the settled ones in pockets that touch the unsettled side, or lie near
   * where the path enters it. The path vertices are the settled ones beside those pockets or that
   * side, in path order. Each has its gap: the moves since the one before, up to the horizon.
   */
  mergeKey(node: number, firstSettled: number): string {
    const { marks, vertexAt, includedIn, path } = this;
    const { sides } = this.grid;
    const stamp = ++this.keysMade;
    const key = [node & 0xffff, node >>> 16];
    const included: number[] = [];
    const include = (index: number): void => {
      if (vertexAt[index] < firstSettled || includedIn[index] === stamp) return;
      includedIn[index] = stamp;
      included.push(index);
    };
    for (const index of this.borderOf(firstSettled)) include(index);
    this.includeNearbyPockets(firstSettled, include);
    for (const index of included) {
      if (marks[index] || this.isForced(index, firstSettled)) continue;
      key.push(vertexAt[index]);
      for (let side = 0; side < 4; side++) include(index + sides[side]);
    }
    key.push(SEPARATOR);
    for (let position = 0, previous = 0; position < path.length; position++) {
      if (includedIn[path[position]] !== stamp) continue;
      key.push(vertexAt[path[position]], Math.min(position - previous, this.horizon));
      previous = position;
    }
    return String.fromCharCode(...key);
  }

  /**
   * A finished pocket still depends on the unsettled vertices if the path may pass through them
   * between two of its contacts in no more moves than the way through the pocket takes. The nearer
   * contact is then at most half the pocket's size, and under half the horizon, from such a vertex.
   */
  private includeNearbyPockets(firstSettled: number, include: (index: number) => void): void {
    const { path, vertexAt, horizon } = this;
    const { sides } = this.grid;
    const { pocketSize } = this.blocker;
    for (let backward = 0; backward < 2; backward++) {
      for (let position = 0, moves = horizon; position < path.length; position++) {
        const index = path[backward ? path.length - 1 - position : position];
        moves = vertexAt[index] < firstSettled ? 0 : moves + 1;
        if (moves === 0 || 2 * moves >= horizon) continue;
        for (let side = 0; side < 4; side++) {
          if (pocketSize[index + sides[side]] >= 2 * moves) include(index + sides[side]);
        }
      }
    }
  }

  /** The settled indices that touch an unsettled one. */
  private borderOf(firstSettled: number): number[] {
    if (firstSettled !== this.borderAt) {
      const isUnsettled = (index: number): boolean =>
        this.vertexAt[index] >= 0 && this.vertexAt[index] < firstSettled;
      this.borderAt = firstSettled;
      this.border = Array.from(this.solutions.region.indices.subarray(firstSettled)).filter(
        (index) => this.grid.sides.some((side) => isUnsettled(index + side)),
      );
    }
    return this.border;
  }

  /**
   * Whether settled path cells alone force a wall here. Two of them are two moves apart only by way
   * of the corner between them; a corner that is unsettled may yet join them.
   */
  private isForced(index: number, firstSettled: number): boolean {
    const { marks, vertexAt } = this;
    const { sides } = this.grid;
    const isPath = (at: number): boolean => marks[at] === 1 && vertexAt[at] >= firstSettled;
    for (let side = 0; side < 4; side++) {
      if (!isPath(index + sides[side])) continue;
      if (isPath(index - sides[side])) return true;
      const turn = sides[(side + 1) & 3];
      const corner = index + sides[side] + turn;
      if (isPath(index + turn) && !marks[corner] && vertexAt[corner] >= firstSettled) return true;
    }
    return false;
  }
}
