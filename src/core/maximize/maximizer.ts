import { kindOf } from '../model/kind.ts';
import type { Steps } from '../steps.ts';
import { areWallsProved, type Incumbent, isLengthProved } from './incumbent.ts';
import { depthFirstStrategy } from './induced-path/depth-first.ts';
import { detoursStrategy } from './induced-path/detours.ts';
import {
  capacityBound,
  InducedPathSearch,
  usableCellsBound,
} from './induced-path/induced-path-search.ts';
import { restartsStrategy } from './induced-path/restarts.ts';
import { ringBound } from './induced-path/ring/ring-bound.ts';
import { roomsStrategy } from './induced-path/rooms.ts';
import { seamBound } from './induced-path/seams/seam-bound.ts';
import { stripesStrategy } from './induced-path/stripes.ts';
import { tilingStrategy } from './induced-path/tiling.ts';
import { wholeBoardStrategy } from './induced-path/whole-board.ts';
import { windowsStrategy } from './induced-path/windows.ts';
import { costAnnealingStrategy } from './placement/annealing/cost-annealing.ts';
import { geneticStrategy } from './placement/annealing/genetic.ts';
import { pathAnnealingStrategy } from './placement/annealing/path-annealing.ts';
import { ruinAndRecreateStrategy } from './placement/annealing/ruin-and-recreate.ts';
import { tipAnnealingStrategy } from './placement/annealing/tip-annealing.ts';
import { branchingStrategy } from './placement/branching.ts';
import { firstFencesStrategy, moreFencesStrategy } from './placement/constructions/fences.ts';
import { contractionStrategy } from './placement/contraction.ts';
import { PlacementSearch } from './placement/placement-search.ts';
import { relaxationStrategy } from './placement/relaxation.ts';
import { spareTowersStrategy } from './placement/thinning.ts';
import { unweightedStrategy } from './placement/unweighted.ts';
import { type Portfolio, runPortfolio } from './portfolio.ts';
import type { Question } from './question.ts';
import type { Activity, Recorder } from './recorder.ts';
import type { SearchContext } from './search-context.ts';
import { checkMethod, DEFAULT_SETTINGS, type SearchSettings } from './settings.ts';

// Every strategy of the maximizer. To add one, write its file and add its line here.

/** With no budget and no breaks, a maze is a path that never touches itself, with walls round it. */
const INDUCED_PATH: Portfolio<InducedPathSearch> = [
  usableCellsBound,
  detoursStrategy,
  [seamBound, ringBound],
  [stripesStrategy, roomsStrategy, tilingStrategy, windowsStrategy],
  capacityBound,
  wholeBoardStrategy,
  restartsStrategy,
];

/** Any other maze is a set of towers, and its route has to be measured. */
const PLACEMENT: Portfolio<PlacementSearch> = [
  [firstFencesStrategy, moreFencesStrategy],
  branchingStrategy,
  relaxationStrategy(INDUCED_PATH),
  tipAnnealingStrategy,
  spareTowersStrategy,
  pathAnnealingStrategy,
  costAnnealingStrategy,
  geneticStrategy,
  ruinAndRecreateStrategy,
];

/** The anytime search for the longest maze. Call `step` for as long as there is time. */
export class Maximizer {
  /** Work done so far. Equal seeds and equal work give equal mazes. */
  work = 0;
  private readonly context: SearchContext;
  private readonly steps: Steps;

  /** The search begins with the question's first maze, which may be the best of an earlier search. */
  constructor({ board, first }: Question, settings: Partial<SearchSettings> = {}) {
    const chosen = { ...DEFAULT_SETTINGS, ...settings };
    checkMethod(board, chosen.method);
    if (kindOf(board).isInducedPath) {
      const search = (this.context = new InducedPathSearch(board, first, chosen));
      // Ends that touch leave nothing to sweep, and need none of the walls that are being improved.
      if (isLengthProved(first)) search.offerWalls(board.walls);
      this.steps = runPortfolio(
        search,
        chosen.method === 'dfs' ? [depthFirstStrategy] : INDUCED_PATH,
      );
    } else {
      const search = (this.context = new PlacementSearch(board, first, chosen));
      this.steps = runPortfolio(search, [
        contractionStrategy(PLACEMENT),
        ...PLACEMENT,
        unweightedStrategy(INDUCED_PATH, PLACEMENT),
      ]);
    }
  }

  /** A new object whenever the maze or a bound has improved. */
  get incumbent(): Incumbent {
    return this.context.incumbent;
  }

  get activity(): Activity {
    return this.context.activity;
  }

  /** Tells a recorder of all that the search does from now on. What it finds stays the same. */
  recordTo(recorder: Recorder): void {
    this.context.recorder = recorder;
  }

  /** Works for a moment. False once everything is proved or nothing is left to try. */
  step(): boolean {
    if (areWallsProved(this.incumbent)) return false;
    const step = this.steps.next();
    if (step.done) return false;
    this.work += step.value;
    return true;
  }

  /** Steps until `performance.now()` reaches the deadline. False once the search has ended, or done `workLimit`. */
  stepUntil(deadline: number, workLimit = Infinity): boolean {
    while (this.work < workLimit && this.step()) if (performance.now() >= deadline) return true;
    return false;
  }

  /** Takes in what another thread has found. */
  merge(news: Incumbent): void {
    this.context.merge(news);
  }
}
