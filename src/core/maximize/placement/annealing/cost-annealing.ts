import { mazeOf } from '../../../model/maze.ts';
import { shortestPath } from '../../../route/find-route.ts';
import { indexOfCell, padded } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import { mayWallAnyPath, sitesRound } from '../constructions/spare-towers.ts';
import { type PlacementSearch, WORK_PER_STEP } from '../placement-search.ts';
import { SlackPath } from './slack-path.ts';

// These are judgements, and the rows with costs in `npm run bench -- floors` show a change.
const SHARE = 60;
/** A run's tries for each cell of its path. Each run has more than the last. */
const FIRST_TRIES = 20;
const GROWTH = 2;
/** Temperatures are shares of the mean cost of a cell. */
const HOTTEST = 1;
const COLDEST = 0.15;
const LONGEST_CUT = 10;
const READS_PER_WORK = 60;

/**
 * Bends a path toward costly ground. All else is walled, so its cost is a plain sum and takes no search.
 * That fails for a walker who cuts corners, and so skips the cell at each bend.
 */
export const costAnnealingStrategy: Strategy<PlacementSearch> = {
  share: (search) =>
    search.puzzle.level.costs && search.puzzle.level.cutCorners === 0 && mayWallAnyPath(search)
      ? search.unlessProved(SHARE)
      : 0,
  *run(search) {
    for (let tries = FIRST_TRIES; ; tries *= GROWTH) yield* annealOnce(search, tries);
  },
};

function* annealOnce(search: PlacementSearch, triesPerCell: number): Steps {
  const { grid, random, puzzle, incumbent } = search;
  const { level } = puzzle;
  // The plain route through the best maze never touches itself, as one with diagonal steps may.
  const cells = yield* shortestPath(mazeOf({ level, walls: incumbent.walls }), 0);
  if (!cells || !level.costs) return;
  const path = new SlackPath(
    grid,
    0,
    cells.map((cell) => indexOfCell(grid, cell)),
    random,
  );
  path.costs = padded(grid, level.costs);
  const mean = level.costs.reduce((sum, cost) => sum + cost) / level.costs.length;
  for (let done = 0, all = triesPerCell * search.sites.length; done < all;) {
    const temperature = mean * HOTTEST * (COLDEST / HOTTEST) ** (done / all);
    for (path.reads = 0; path.reads < WORK_PER_STEP * READS_PER_WORK && done < all; done++) {
      // This is the Metropolis rule, with the greatest acceptable loss drawn first.
      const leastWorth = temperature * Math.log(1 - random.fraction());
      path.reroute(
        random.below(path.length),
        1 + random.below(LONGEST_CUT),
        2 * random.below(3) - 2,
        leastWorth,
      );
    }
    search.activity = { task: 'path', box: null };
    yield WORK_PER_STEP;
  }
  yield* search.trySites(sitesRound(search, path.path.subarray(0, path.length)));
}
