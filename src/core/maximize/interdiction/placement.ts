import { type Evaluator } from '../../route/evaluator.ts';
import { type InterdictionSearch } from './interdiction-search.ts';

/** Walls under revision: flips are tried, measured by the evaluator, and then kept or undone. */
export class Placement {
  readonly evaluator: Evaluator;
  readonly layout: Uint8Array;
  /** The added walls, as of the last `keep`. */
  readonly walls: number[];
  /** The indices flipped since then. */
  readonly flipped: number[] = [];
  private readonly isFree: Uint8Array;

  constructor({ kernel, free, isFree }: InterdictionSearch, layout: Uint8Array) {
    this.evaluator = kernel();
    this.evaluator.load(layout);
    this.layout = this.evaluator.layout;
    this.walls = Array.from(free).filter((index) => layout[index]);
    this.isFree = isFree;
  }

  isAdded(index: number): boolean {
    return this.layout[index] === 1 && this.isFree[index] === 1;
  }

  /** Walls an index. False if it is taken, or no wall may go there. */
  addWall(index: number): boolean {
    if (!this.isFree[index] || this.layout[index]) return false;
    this.flip(index);
    return true;
  }

  flip(index: number): void {
    this.evaluator.toggle(index);
    this.flipped.push(index);
  }

  keep(): void {
    const { walls, flipped } = this;
    for (let index = flipped.pop(); index !== undefined; index = flipped.pop()) {
      const at = walls.indexOf(index);
      if (at < 0) {
        walls.push(index);
      } else {
        walls[at] = walls[walls.length - 1];
        walls.pop();
      }
    }
  }

  undo(): void {
    for (let index = this.flipped.pop(); index !== undefined; index = this.flipped.pop())
      this.evaluator.toggle(index);
  }
}
