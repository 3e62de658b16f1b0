import { cellsOf, lanesOf, maySqueeze } from '../../model/level.ts';
import { obstaclesOf, type Puzzle } from '../../model/puzzle.ts';
import { finish, metered } from '../../steps.ts';
import { costValue, sumOfCosts } from '../route.ts';
import { type Evaluator } from './evaluator.ts';
import { indexOfCell, layoutOf, paddingOf } from '../padded-grid.ts';
import { WeightedAStar, type WeightedPath } from './weighted-astar.ts';

interface LaneSearch {
  readonly kernel: WeightedAStar;
  readonly starts: readonly number[];
  /** The indices of each target in turn. */
  readonly targets: readonly (readonly number[])[];
}

interface Walk {
  /** The legs of all lanes, up to the first that has no way through. */
  readonly legs: readonly WeightedPath[];
  readonly score: number;
}

/** The kernel for breaks on a level that is no classic maze. It searches afresh after each change. */
export class AStarEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  private readonly breaks: number;
  private readonly stride: number;
  private readonly maySqueeze: boolean;
  private readonly lanes: readonly LaneSearch[];
  private readonly isTraced: Uint8Array;
  /** The walk past the present walls, once it has been asked for. */
  private known: Walk | null = null;
  private work = 0;

  constructor(puzzle: Puzzle) {
    const { level } = puzzle;
    const grid = paddingOf(level);
    const indicesOf = (cells: readonly number[]): number[] =>
      cells.map((cell) => indexOfCell(grid, cell));
    this.breaks = puzzle.rules.against;
    this.stride = grid.stride;
    this.maySqueeze = maySqueeze(level);
    this.layout = layoutOf(puzzle);
    this.isTraced = new Uint8Array(this.layout.length);
    this.lanes = lanesOf(level).map(({ number, starts, targets }) => ({
      kernel: new WeightedAStar(level, obstaclesOf(puzzle, number)),
      starts: indicesOf(starts),
      targets: targets.map((target) => indicesOf(cellsOf(level, target))),
    }));
  }

  load(layout: Uint8Array): void {
    for (let index = 0; index < layout.length; index++)
      if (layout[index] !== this.layout[index]) this.toggle(index);
  }

  toggle(index: number): void {
    this.layout[index] ^= 1;
    for (const { kernel } of this.lanes) kernel.ground[index] ^= 1;
    this.known = null;
  }

  score(): number {
    return (this.known ??= this.walk(this.breaks)).score;
  }

  unbrokenScore(): number {
    return this.breaks === 0 ? this.score() : this.walk(0).score;
  }

  /**
   * Unless the walker may squeeze, walls beside a diagonal step block it too, so those cells are listed. A wall on costly ground
   * elsewhere can be a shortcut for a walker who may break it, but that only ever lowers the score.
   */
  traceRoute(into: Int32Array): number {
    const { isTraced, stride } = this;
    let found = 0;
    const add = (index: number): void => {
      if (!isTraced[index]) into[found++] = index;
      isTraced[index] = 1;
    };
    for (const { indices } of (this.known ??= this.walk(this.breaks)).legs) {
      add(indices[0]);
      for (let at = 1; at < indices.length; at++) {
        // For a straight step, these two are its own ends.
        const across = (indices[at] % stride) - (indices[at - 1] % stride);
        if (!this.maySqueeze) {
          add(indices[at - 1] + across);
          add(indices[at] - across);
        }
        add(indices[at]);
      }
    }
    for (let at = 0; at < found; at++) isTraced[into[at]] = 0;
    return found;
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  private walk(breaks: number): Walk {
    const legs: WeightedPath[] = [];
    for (const { kernel, starts, targets } of this.lanes) {
      let sources = starts;
      for (const target of targets) {
        const leg = finish(
          metered(kernel.search(sources, target, breaks), (work) => (this.work += work)),
        );
        if (!leg) return { legs, score: 0 };
        legs.push(leg);
        sources = leg.indices.slice(-1);
      }
    }
    const { straight, diagonal } = sumOfCosts(legs);
    return { legs, score: costValue(straight + this.lanes.length, diagonal) };
  }
}
