import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Solutions } from '../frontier-dp/solutions.ts';
import { onward } from '../marked-path.ts';
import { ShortcutBlocker } from './shortcut-blocker.ts';

/** Measures one half-settled solution at a time: its walls, and what its future depends on. */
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
  private readonly seenIn: Int32Array;
  private keysMade = 0;
  private border: number[] = [];
  private borderAt = -1;

  constructor(grid: PaddedGrid, solutions: Solutions, horizon: number) {
    this.grid = grid;
    this.solutions = solutions;
    this.horizon = horizon;
    this.path = new Int32Array(solutions.cells);
    this.blocker = new ShortcutBlocker(grid);
    this.marks = new Uint8Array(grid.rock.length);
    this.seenIn = new Int32Array(grid.rock.length);
    this.vertexAt = new Int32Array(grid.rock.length).fill(-1);
    solutions.region.indices.forEach((index, vertex) => (this.vertexAt[index] = vertex));
  }

  /** Fills in the vertices before `settled` by the backpointers's first choices, and counts the walls. */
  complete(node: number, settled: number, onPath: Uint8Array): number {
    const { grid, marks, path } = this;
    const { backpointers, region } = this.solutions;
    for (let vertex = settled; vertex < onPath.length; vertex++) {
      marks[region.indices[vertex]] = onPath[vertex];
    }
    for (let vertex = settled - 1; vertex >= 0; vertex--, node = backpointers.previous(node)) {
      marks[region.indices[vertex]] = backpointers.onPath(node);
    }
    path[0] = grid.start;
    for (let nth = 1; nth < path.length; nth++) {
      path[nth] = onward(grid, marks, nth > 1 ? path[nth - 2] : -1, path[nth - 1]);
    }
    return this.blocker.leastWalls(path, this.horizon);
  }

  /** All that the open vertices can see of the settled ones, for the path last completed. */
  mergeKey(node: number, settled: number): string {
    const { marks, vertexAt, seenIn, path } = this;
    const { sides } = this.grid;
    const stamp = ++this.keysMade;
    const key = [node & 0xffff, node >>> 16];
    const inView: number[] = [];
    const see = (index: number): void => {
      if (vertexAt[index] < settled || seenIn[index] === stamp) return;
      seenIn[index] = stamp;
      inView.push(index);
    };
    for (const index of this.borderOf(settled)) see(index);
    this.seePocketsNearExits(settled, see);
    for (const index of inView) {
      if (marks[index] || this.isForced(index, settled)) continue;
      key.push(vertexAt[index]);
      for (let side = 0; side < 4; side++) see(index + sides[side]);
    }
    key.push(0xffff);
    for (let nth = 0, previous = 0; nth < path.length; nth++) {
      if (seenIn[path[nth]] !== stamp) continue;
      key.push(vertexAt[path[nth]], Math.min(nth - previous, this.horizon));
      previous = nth;
    }
    return String.fromCharCode(...key);
  }

  /**
   * A finished pocket still depends on the open vertices if the path may pass through them between
   * two of its contacts in no more moves than the way through the pocket takes. The nearer contact
   * is then at most half the pocket's size, and under half the horizon, from an open vertex.
   */
  private seePocketsNearExits(settled: number, see: (index: number) => void): void {
    const { path, vertexAt, horizon } = this;
    const { sides } = this.grid;
    const { pocketSize } = this.blocker;
    for (let backward = 0; backward < 2; backward++) {
      for (let nth = 0, moves = horizon; nth < path.length; nth++) {
        const index = path[backward ? path.length - 1 - nth : nth];
        moves = vertexAt[index] < settled ? 0 : moves + 1;
        if (moves === 0 || 2 * moves >= horizon) continue;
        for (let side = 0; side < 4; side++) {
          if (pocketSize[index + sides[side]] >= 2 * moves) see(index + sides[side]);
        }
      }
    }
  }

  /** The settled indices that touch an open one. */
  private borderOf(settled: number): number[] {
    if (settled !== this.borderAt) {
      const isOpen = (index: number): boolean =>
        this.vertexAt[index] >= 0 && this.vertexAt[index] < settled;
      this.borderAt = settled;
      this.border = Array.from(this.solutions.region.indices.subarray(settled)).filter((index) =>
        this.grid.sides.some((side) => isOpen(index + side)),
      );
    }
    return this.border;
  }

  /**
   * Whether settled path cells alone force a wall here. Two of them are two moves apart only by way
   * of the corner between them; a corner that is still open may yet join them.
   */
  private isForced(index: number, settled: number): boolean {
    const { marks, vertexAt } = this;
    const { sides } = this.grid;
    const isPath = (at: number): boolean => marks[at] === 1 && vertexAt[at] >= settled;
    for (let side = 0; side < 4; side++) {
      if (!isPath(index + sides[side])) continue;
      if (isPath(index - sides[side])) return true;
      const turn = sides[(side + 1) & 3];
      const corner = index + sides[side] + turn;
      if (isPath(index + turn) && !marks[corner] && vertexAt[corner] >= settled) return true;
    }
    return false;
  }
}
