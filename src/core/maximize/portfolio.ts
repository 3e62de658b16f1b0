// Every strategy of the maximizer. To add one, write its file and add its line here.
import { InputError } from '../errors.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { checkBreaks } from '../route/movement.ts';
import { type Steps } from '../steps.ts';
import { type Incumbent } from './incumbent.ts';
import { capacityBound, usableCellsBound } from './induced-path/counting-bounds.ts';
import { depthFirstStrategy } from './induced-path/depth-first.ts';
import { detoursStrategy } from './induced-path/detours.ts';
import { InducedPathSearch } from './induced-path/induced-path-search.ts';
import { ringBound } from './induced-path/ring/ring-bound.ts';
import { roomsStrategy } from './induced-path/rooms.ts';
import { seamBound } from './induced-path/seams/seam-bound.ts';
import { stripesStrategy } from './induced-path/stripes.ts';
import { tilingStrategy } from './induced-path/tiling.ts';
import { wholeBoardStrategy } from './induced-path/whole-board.ts';
import { windowsStrategy } from './induced-path/windows.ts';
import { branchingStrategy } from './interdiction/branching.ts';
import { checkStateCount } from './interdiction/break-limits.ts';
import { contractionStrategy } from './interdiction/contraction.ts';
import { InterdictionSearch } from './interdiction/interdiction-search.ts';
import { pathAnnealingStrategy } from './interdiction/path-annealing.ts';
import { relaxationStrategy } from './interdiction/relaxation.ts';
import { spareWallsStrategy } from './interdiction/spare-walls.ts';
import { wallAnnealingStrategy } from './interdiction/wall-annealing.ts';
import { type SearchContext } from './search-context.ts';
import { hasPlainWalls, isPlain, type MaximizeMethod, type SearchSettings } from './settings.ts';
import { type Portfolio, runPortfolio } from './strategy.ts';
import { firstCorridorsStrategy, moreCorridorsStrategy } from './towers/corridor.ts';
import { geneticStrategy } from './towers/genetic.ts';
import { ruinAndRecreateStrategy } from './towers/ruin-and-recreate.ts';
import { towerBranchingStrategy } from './towers/tower-branching.ts';
import { TowerSearch } from './towers/tower-search.ts';

/** With no budget and no breaks, a maze is a path that never touches itself, with walls round it. */
const INDUCED_PATH: Portfolio<InducedPathSearch> = [
  usableCellsBound,
  detoursStrategy,
  [seamBound, ringBound],
  [stripesStrategy, roomsStrategy, tilingStrategy, windowsStrategy],
  capacityBound,
  wholeBoardStrategy,
];

/** Otherwise a maze is a set of walls, and the route has to be measured. */
const INTERDICTION: Portfolio<InterdictionSearch> = [
  branchingStrategy,
  relaxationStrategy(INDUCED_PATH),
  wallAnnealingStrategy,
  spareWallsStrategy,
  pathAnnealingStrategy,
];

/** On any other level, and with larger towers, nothing is known but what the walker does. */
const TOWERS: Portfolio<TowerSearch> = [
  [firstCorridorsStrategy, moreCorridorsStrategy],
  towerBranchingStrategy,
  geneticStrategy,
  ruinAndRecreateStrategy,
];

export interface StartedSearch {
  readonly context: SearchContext;
  readonly steps: Steps;
}

/** Refuses a puzzle that no strategy of the chosen method supports, or whose searches are too large. */
export function checkSupported(puzzle: Puzzle, method: MaximizeMethod): void {
  checkBreaks(puzzle.level, puzzle.rules.against);
  if (method === 'dfs' && !depthFirstStrategy.supports(puzzle)) {
    throw new InputError(
      hasPlainWalls(puzzle)
        ? 'Depth-first search takes neither a budget nor breaks.'
        : 'Depth-first search takes only a classic maze with walls of one cell.',
    );
  }
  checkStateCount(puzzle);
}

export function startSearch(
  puzzle: Puzzle,
  first: Incumbent,
  settings: SearchSettings,
): StartedSearch {
  if (!hasPlainWalls(puzzle)) {
    const context = new TowerSearch(puzzle, first, settings);
    return { context, steps: runPortfolio(context, TOWERS) };
  }
  if (!isPlain(puzzle)) {
    const context = new InterdictionSearch(puzzle, first, settings);
    return {
      context,
      steps: runPortfolio(context, [contractionStrategy(INTERDICTION), ...INTERDICTION]),
    };
  }
  const context = new InducedPathSearch(puzzle, first, settings);
  return {
    context,
    steps: runPortfolio(context, settings.method === 'dfs' ? [depthFirstStrategy] : INDUCED_PATH),
  };
}
