import { cellsOf, lanesOf, maySqueeze } from '../../../model/level.ts';
import { obstaclesOf, type Puzzle } from '../../../model/puzzle.ts';
import { indexOfCell, layoutOf, paddingOf } from '../../padded-grid.ts';
import { costValue } from '../../route.ts';
import type { Evaluator } from '../evaluator.ts';
import { CostField } from './cost-field.ts';
import { NO_NODE } from './distance-field.ts';

/** Fitted to timings: a search expands about this many indices in the time of one unit of work. */
const VISITS_PER_WORK = 5;

/** The kernel for a weighted level on which no wall is broken. Each target has a field, which the walker goes down. */
export class CostEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  private readonly stride: number;
  private readonly maySqueeze: boolean;
  private readonly lanes: readonly {
    readonly starts: readonly number[];
    readonly fields: readonly CostField[];
  }[];
  private readonly fields: readonly CostField[];
  /** The indices that the last walk needs open, and by index, the last walk that listed it. */
  private readonly needed: Int32Array;
  private readonly listedBy: Int32Array;
  private neededCount = 0;
  private walks = 0;
  /** The score of that walk, or null once a change may have altered it. */
  private known: number | null = null;

  constructor(puzzle: Puzzle) {
    const { level } = puzzle;
    const grid = paddingOf(level);
    const indicesOf = (cells: readonly number[]): number[] =>
      cells.map((cell) => indexOfCell(grid, cell));
    this.stride = grid.stride;
    this.maySqueeze = maySqueeze(level);
    this.layout = layoutOf(puzzle);
    this.needed = new Int32Array(this.layout.length);
    this.listedBy = new Int32Array(this.layout.length);
    this.lanes = lanesOf(level).map(({ number, starts, targets }) => ({
      starts: indicesOf(starts),
      fields: targets.map(
        (target) =>
          new CostField(level, obstaclesOf(puzzle, number), indicesOf(cellsOf(level, target))),
      ),
    }));
    this.fields = this.lanes.flatMap(({ fields }) => fields);
  }

  load(layout: Uint8Array): void {
    for (let index = 0; index < layout.length; index++)
      if (layout[index] !== this.layout[index]) this.toggle(index);
  }

  toggle(index: number): void {
    const { fields } = this;
    // A wall that is put up off the route changes nothing.
    if ((this.layout[index] ^= 1) === 0 || this.listedBy[index] === this.walks) this.known = null;
    for (let at = 0; at < fields.length; at++) fields[at].toggle(index);
  }

  score(): number {
    return (this.known ??= this.walk());
  }

  unbrokenScore(): number {
    return this.score();
  }

  traceRoute(into: Int32Array): number {
    this.score();
    for (let at = 0; at < this.neededCount; at++) into[at] = this.needed[at];
    return this.neededCount;
  }

  takeWork(): number {
    let visits = 0;
    for (const field of this.fields) {
      visits += field.visits;
      field.visits = 0;
    }
    return visits / VISITS_PER_WORK;
  }

  private walk(): number {
    let [straight, diagonal] = [this.lanes.length, 0];
    this.walks++;
    this.neededCount = 0;
    for (const { starts, fields } of this.lanes) {
      let sources = starts;
      for (const field of fields) {
        let index = field.nearest(sources);
        if (index === NO_NODE) return 0;
        this.list(index);
        for (let step = field.stepFrom(index); step >= 0; step = field.stepFrom(index)) {
          const next = index + field.offsetOf(step);
          if (step < 4) straight += field.entryCost(next);
          else {
            if (!this.maySqueeze) this.listBeside(index, next);
            diagonal += field.entryCost(next);
          }
          this.list((index = next));
        }
        sources = [index];
      }
    }
    return costValue(straight, diagonal);
  }

  /** Walls beside a diagonal step block it too. Where it takes two, the first changes no score, but a proof has to try it. */
  private listBeside(from: number, to: number): void {
    const across = (to % this.stride) - (from % this.stride);
    if (!this.layout[from + across]) this.list(from + across);
    if (!this.layout[to - across]) this.list(to - across);
  }

  private list(index: number): void {
    if (this.listedBy[index] !== this.walks) this.needed[this.neededCount++] = index;
    this.listedBy[index] = this.walks;
  }
}
