import { type Steps } from '../../steps.ts';
import { areWallsProved } from '../incumbent.ts';
import { type InducedPathSearch } from '../induced-path/induced-path-search.ts';
import { type Portfolio, runPortfolio, type Strategy } from '../strategy.ts';
import { hasClassicLevel, type InterdictionSearch, NEARLY_ALL } from './interdiction-search.ts';
import { offerThinned } from './thinning.ts';

/**
 * Searches the same board with no budget and no breaks. A budget only removes mazes, and breaks only
 * shorten a route, so the bounds of that search hold here too, and its mazes are worth a try.
 */
export function relaxationStrategy(
  portfolio: Portfolio<InducedPathSearch>,
): Strategy<InterdictionSearch> {
  return {
    supports: hasClassicLevel,
    share({ rules, budget, relaxed: { incumbent } }) {
      // If the budget nearly covers its maze, it may well save the last few walls, and then it has the answer.
      if (rules.against > 0 || budget < NEARLY_ALL * incumbent.added) return 0.4;
      return incumbent.added > 0 ? 200 : 10;
    },
    *run(search) {
      const { relaxed } = search;
      let seen = relaxed.incumbent;
      for (const work of runPortfolio(relaxed, portfolio)) {
        search.activity = relaxed.activity;
        const { incumbent } = relaxed;
        if (incumbent !== seen) yield* takeIn(search, incumbent.walls !== seen.walls);
        seen = incumbent;
        if (areWallsProved(incumbent)) return;
        yield work;
      }
    },
  };
}

function* takeIn(search: InterdictionSearch, isNewMaze: boolean): Steps {
  const { relaxed, budget } = search;
  const { walls, route, added, upperBound, wallBound } = relaxed.incumbent;
  const hasBreaks = search.rules.against > 0;
  search.proveAtMost(wallBound > budget ? upperBound - 1 : upperBound);
  if (isNewMaze && !hasBreaks && added <= budget) search.offerWalls(walls);
  else if (isNewMaze && route.cells > search.bestCells)
    yield* offerThinned(search, search.layoutRound(relaxed.bestPath()));
  if (!hasBreaks && search.bestCells >= upperBound) search.proveWallsAtLeast(wallBound);
}
