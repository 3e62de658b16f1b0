import { BitWalker } from './bit-walker.ts';
import { type Contest } from './contest.ts';

/** Walls under revision: flips are tried, measured, and then kept or taken back. */
export class Layout {
  /** 1 on each wall of the field. */
  readonly marks: Uint8Array;
  /** The added walls, as of the last `keep`. */
  readonly walls: number[];
  /** The spots flipped since then. */
  readonly flipped: number[] = [];
  private readonly contest: Contest;
  private readonly bits: BitWalker | null;

  constructor(contest: Contest, marks: Uint8Array) {
    const { field, settings } = contest;
    this.contest = contest;
    this.marks = marks.slice();
    this.walls = Array.from(contest.free).filter((spot) => marks[spot]);
    this.bits = BitWalker.fits(field, settings.breaks)
      ? new BitWalker(field, settings.breaks, marks)
      : null;
  }

  isAdded(spot: number): boolean {
    return this.marks[spot] === 1 && this.contest.isFree[spot] === 1;
  }

  /** Walls a spot. False if it is taken, or no wall may go there. */
  drop(spot: number): boolean {
    if (!this.contest.isFree[spot] || this.marks[spot]) return false;
    this.flip(spot);
    return true;
  }

  flip(spot: number): void {
    this.marks[spot] ^= 1;
    this.bits?.flip(spot);
    this.flipped.push(spot);
  }

  /** Cells on the walker's route, or 0. */
  length(): number {
    return this.bits ? this.bits.length() : this.contest.walker.length(this.marks);
  }

  /** Cells on the route with no break, or 0. */
  unbrokenLength(): number {
    return this.bits ? this.bits.unbrokenLength() : this.contest.walker.unbrokenLength(this.marks);
  }

  takeWork(): number {
    return this.contest.walker.takeWork() + (this.bits?.takeWork() ?? 0);
  }

  keep(): void {
    const { walls, flipped } = this;
    for (let spot = flipped.pop(); spot !== undefined; spot = flipped.pop()) {
      const at = walls.indexOf(spot);
      if (at < 0) walls.push(spot);
      else walls[at] = walls[walls.length - 1];
      if (at >= 0) walls.pop();
    }
  }

  takeBack(): void {
    for (let spot = this.flipped.pop(); spot !== undefined; spot = this.flipped.pop()) {
      this.marks[spot] ^= 1;
      this.bits?.flip(spot);
    }
  }
}
