import { kindOf } from '../../model/kind.ts';
import { isLengthProved } from '../incumbent.ts';
import { InducedPathSearch } from '../induced-path/induced-path-search.ts';
import { type Portfolio, runPortfolio, type Strategy } from '../portfolio.ts';
import { questionOf } from '../question.ts';
import { mayWallAnyPath, sitesRound } from './constructions/spare-towers.ts';
import { PlacementSearch } from './placement-search.ts';

// These are judgements, and the weighted rows in `npm run bench -- floors` show a change.
/** With diagonals that cut no corner, and room for every wall, the best plain maze is nearly the answer. */
const SHARE_FOR_PATHS = 40;
const SHARE = 12;

/**
 * Searches the same level without its costs and diagonals, which is many times as quick, and tries
 * each of its mazes here. None of its bounds holds here.
 */
export function unweightedStrategy(
  paths: Portfolio<InducedPathSearch>,
  placements: Portfolio<PlacementSearch>,
): Strategy<PlacementSearch> {
  return {
    // On any other level the swap annealer does the searching, and is guided by the plain level already.
    supports: ({ isWeighted, hasClassicTiles }, { footprint }) =>
      isWeighted && hasClassicTiles && footprint === 1,
    share: (search) =>
      search.unlessProved(
        mayWallAnyPath(search) && !search.puzzle.level.costs && search.puzzle.level.cutCorners === 0
          ? SHARE_FOR_PATHS
          : SHARE,
      ),
    *run(search) {
      const plain = search.unweighted;
      if (!plain) return;
      const { first } = questionOf(plain);
      const inner = kindOf(plain).isInducedPath
        ? new InducedPathSearch(plain, first, search.settings)
        : new PlacementSearch(plain, first, search.settings);
      let seen = first.walls;
      for (const work of inner instanceof InducedPathSearch
        ? runPortfolio(inner, paths)
        : runPortfolio(inner, placements)) {
        search.activity = inner.activity;
        yield work;
        const { incumbent } = inner;
        // A plain maze leaves corners open that a diagonal step or a cheap cell would turn into a shortcut.
        if (incumbent.walls !== seen)
          yield* inner instanceof InducedPathSearch
            ? search.trySites(sitesRound(search, inner.bestPath()))
            : search.tryWalls(incumbent.walls);
        seen = incumbent.walls;
        if (isLengthProved(incumbent)) return;
      }
    },
  };
}
