import { type Field, onward } from '../field.ts';
import { type Solutions } from '../sweep/solutions.ts';
import { Waller } from './waller.ts';

/** Measures one half-settled solution at a time: its walls, and what its future depends on. */
export class Judge {
  readonly path: Int32Array;
  private readonly field: Field;
  private readonly solutions: Solutions;
  private readonly horizon: number;
  private readonly waller: Waller;
  private readonly marks: Uint8Array;
  /** The vertex of each spot; -1 on rock. */
  private readonly vertexAt: Int32Array;
  /** The number of the last `outlook` that took in each spot. */
  private readonly seenIn: Int32Array;
  private outlooks = 0;
  private border: number[] = [];
  private borderAt = -1;

  constructor(field: Field, solutions: Solutions, horizon: number) {
    this.field = field;
    this.solutions = solutions;
    this.horizon = horizon;
    this.path = new Int32Array(solutions.cells);
    this.waller = new Waller(field);
    this.marks = new Uint8Array(field.rock.length);
    this.seenIn = new Int32Array(field.rock.length);
    this.vertexAt = new Int32Array(field.rock.length).fill(-1);
    solutions.region.spots.forEach((spot, vertex) => (this.vertexAt[spot] = vertex));
  }

  /** Fills in the vertices before `settled` by the trail's first choices, and counts the walls. */
  complete(node: number, settled: number, onPath: Uint8Array): number {
    const { field, marks, path } = this;
    const { trail, region } = this.solutions;
    for (let vertex = settled; vertex < onPath.length; vertex++) {
      marks[region.spots[vertex]] = onPath[vertex];
    }
    for (let vertex = settled - 1; vertex >= 0; vertex--, node = trail.previous(node)) {
      marks[region.spots[vertex]] = trail.onPath(node);
    }
    path[0] = field.start;
    for (let index = 1; index < path.length; index++) {
      path[index] = onward(field, marks, index > 1 ? path[index - 2] : -1, path[index - 1]);
    }
    return this.waller.leastWalls(path, this.horizon);
  }

  /** All that the open vertices can see of the settled ones, for the path last completed. */
  outlook(node: number, settled: number): string {
    const { marks, vertexAt, seenIn, path } = this;
    const { sides } = this.field;
    const stamp = ++this.outlooks;
    const key = [node & 0xffff, node >>> 16];
    const inView: number[] = [];
    const see = (spot: number): void => {
      if (vertexAt[spot] < settled || seenIn[spot] === stamp) return;
      seenIn[spot] = stamp;
      inView.push(spot);
    };
    for (const spot of this.borderOf(settled)) see(spot);
    this.seePocketsNearExits(settled, see);
    for (const spot of inView) {
      if (marks[spot] || this.isForced(spot, settled)) continue;
      key.push(vertexAt[spot]);
      for (let side = 0; side < 4; side++) see(spot + sides[side]);
    }
    key.push(0xffff);
    for (let index = 0, previous = 0; index < path.length; index++) {
      if (seenIn[path[index]] !== stamp) continue;
      key.push(vertexAt[path[index]], Math.min(index - previous, this.horizon));
      previous = index;
    }
    return String.fromCharCode(...key);
  }

  /**
   * A finished pocket still depends on the open vertices if the path may pass through them between
   * two of its contacts in no more moves than the way through the pocket takes. The nearer contact
   * is then at most half the pocket's size, and under half the horizon, from an open vertex.
   */
  private seePocketsNearExits(settled: number, see: (spot: number) => void): void {
    const { path, vertexAt, horizon } = this;
    const { sides } = this.field;
    const { pocketSize } = this.waller;
    for (let backward = 0; backward < 2; backward++) {
      for (let index = 0, moves = horizon; index < path.length; index++) {
        const spot = path[backward ? path.length - 1 - index : index];
        moves = vertexAt[spot] < settled ? 0 : moves + 1;
        if (moves === 0 || 2 * moves >= horizon) continue;
        for (let side = 0; side < 4; side++) {
          if (pocketSize[spot + sides[side]] >= 2 * moves) see(spot + sides[side]);
        }
      }
    }
  }

  /** The settled spots that touch an open one. */
  private borderOf(settled: number): number[] {
    if (settled !== this.borderAt) {
      const isOpen = (spot: number): boolean =>
        this.vertexAt[spot] >= 0 && this.vertexAt[spot] < settled;
      this.borderAt = settled;
      this.border = Array.from(this.solutions.region.spots.subarray(settled)).filter((spot) =>
        this.field.sides.some((side) => isOpen(spot + side)),
      );
    }
    return this.border;
  }

  /**
   * Whether settled path cells alone force a wall here. Two of them are two moves apart only by way
   * of the corner between them; a corner that is still open may yet join them.
   */
  private isForced(spot: number, settled: number): boolean {
    const { marks, vertexAt } = this;
    const { sides } = this.field;
    const isPath = (at: number): boolean => marks[at] === 1 && vertexAt[at] >= settled;
    for (let side = 0; side < 4; side++) {
      if (!isPath(spot + sides[side])) continue;
      if (isPath(spot - sides[side])) return true;
      const turn = sides[(side + 1) & 3];
      const corner = spot + sides[side] + turn;
      if (isPath(spot + turn) && !marks[corner] && vertexAt[corner] >= settled) return true;
    }
    return false;
  }
}
