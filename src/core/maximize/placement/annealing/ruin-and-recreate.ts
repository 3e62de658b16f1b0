import type { Box } from '../../../model/geometry.ts';
import { columnOf, isWithin, rowOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import type { Candidate, PlacementSearch } from '../placement-search.ts';
import { SwapAnnealer } from './swap-annealer.ts';

// These are judgements, and `npm run bench -- levels` shows a change.
/** Few runs over a whole large maze fit in the time, so the share of its windows grows by 1 with this many towers. */
const TOWERS_PER_SHARE = 90;
/** A window reaches this many cells from its centre, or up to so many more. */
const LEAST_REACH = 2;
const EXTRA_REACH = 3;
const MOVES_PER_CELL = 10;
/** Half of the windows are cleared. The others are annealed as they stand, this much hotter than usual. */
const HEAT_WITHOUT_RUIN = 4;

/** Builds one window of the best maze anew, again and again. It is also what improves a user's own maze. */
export const ruinAndRecreateStrategy: Strategy<PlacementSearch> = {
  share: (search) => search.swapShare(Math.max(1, search.expectedTowers / TOWERS_PER_SHARE)),
  run: ruinAndRecreate,
};

function* ruinAndRecreate(search: PlacementSearch): Steps {
  const { random, grid } = search;
  const annealer = new SwapAnnealer(search);
  // It moves on to mazes that are only as long as the best, since one of those may lead further.
  let current: Candidate = { cells: 0, sites: [] };
  for (;;) {
    if (search.bestScore > current.cells)
      current = { cells: search.bestScore, sites: search.bestSites() };
    const centre = random.pick(search.sites);
    const square = (reach: number): Box => ({
      x: columnOf(grid, centre) - reach,
      y: rowOf(grid, centre) - reach,
      width: 2 * reach + 1,
      height: 2 * reach + 1,
    });
    const reach = LEAST_REACH + random.below(EXTRA_REACH + 1);
    const [window, ruin] = [square(reach), random.below(2) === 0 ? square(reach - 1) : null];
    yield current.sites.length + 1;
    if (!annealer.restartFrom(current.sites.filter((site) => !ruin || !isWithin(grid, ruin, site))))
      continue;
    yield* annealer.cool(
      MOVES_PER_CELL * window.width * window.height,
      ruin ? 1 : HEAT_WITHOUT_RUIN,
      window,
    );
    if (annealer.peak.cells >= current.cells) current = annealer.peak;
  }
}
