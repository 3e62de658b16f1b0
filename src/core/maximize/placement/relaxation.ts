import { withRules } from '../../model/puzzle.ts';
import type { Steps } from '../../steps.ts';
import { areWallsProved, withMaze } from '../incumbent.ts';
import { InducedPathSearch } from '../induced-path/induced-path-search.ts';
import { type Portfolio, runPortfolio, type Strategy } from '../portfolio.ts';
import { questionOf } from '../question.ts';
import { NEARLY_ALL, type PlacementSearch } from './placement-search.ts';
import { offerThinned } from './thinning.ts';

// These are judgements, and `npm run bench -- rules` shows a change.
/** Against breaks, or far over the budget, the relaxation gives little but its bounds. */
const SHARE_FOR_BOUNDS = 0.4;
const SHARE_UNTIL_PACKED = 10;
/**
 * If the budget nearly covers its maze, it may save the last few walls, and then has the answer.
 */
const SHARE_NEAR_BUDGET = 200;

/**
 * Searches the same board with no budget and no breaks. A budget only removes mazes, and breaks
 * only shorten a route, so the bounds of that search hold here too, and its mazes are worth a try.
 */
export function relaxationStrategy(
  portfolio: Portfolio<InducedPathSearch>,
): Strategy<PlacementSearch> {
  const searches = new WeakMap<PlacementSearch, InducedPathSearch>();
  return {
    supports: ({ hasPlainWalls }) => hasPlainWalls,
    share(search) {
      const { rules, budget } = search;
      const { added, route, upperBound } = (searches.get(search) ?? search).incumbent;
      // A loosely packed maze overstates the walls needed, by up to one for each cell it lacks.
      const wallsOncePacked = added - (upperBound - route.cells);
      if (rules.against > 0 || budget < NEARLY_ALL * wallsOncePacked) return SHARE_FOR_BOUNDS;
      return added > 0 && budget >= NEARLY_ALL * added ? SHARE_NEAR_BUDGET : SHARE_UNTIL_PACKED;
    },
    *run(search) {
      const plain = withRules(search.puzzle, { budget: null, against: 0, isImproving: false });
      const relaxed = new InducedPathSearch(plain, questionOf(plain).first, search.settings);
      searches.set(search, relaxed);
      // With no breaks a maze is a plain one too, but bounds that rest on a budget do not carry over.
      search.onNews = (news) => {
        if (search.rules.against === 0 && news.route.cells >= relaxed.bestScore)
          relaxed.merge(withMaze(relaxed.incumbent, news));
      };
      let seen = relaxed.incumbent;
      for (const work of runPortfolio(relaxed, portfolio)) {
        search.activity = relaxed.activity;
        const { incumbent } = relaxed;
        if (incumbent !== seen)
          yield* adoptRelaxed(search, relaxed, incumbent.walls !== seen.walls);
        seen = incumbent;
        if (areWallsProved(incumbent)) return;
        yield work;
      }
    },
  };
}

function* adoptRelaxed(
  search: PlacementSearch,
  relaxed: InducedPathSearch,
  isNewMaze: boolean,
): Steps {
  const { budget } = search;
  const { walls, route, added, upperBound, lengthEvidence, wallBound, wallEvidence } =
    relaxed.incumbent;
  const hasBreaks = search.rules.against > 0;
  // If every maze of the bound's length is over the budget, the bound itself is out of reach.
  search.proveAtMost(wallBound > budget ? upperBound - 1 : upperBound, lengthEvidence);
  if (isNewMaze && !hasBreaks && added <= budget) search.offerWalls(walls);
  else if (isNewMaze && route.cells > search.bestScore)
    yield* offerThinned(search, search.layoutRound(relaxed.bestPath()));
  if (!hasBreaks && search.bestScore >= upperBound)
    search.proveWallsAtLeast(wallBound, wallEvidence);
}
