import { chooseKernel } from '../../route/evaluator.ts';
import { type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { TowerLayout } from './tower-layout.ts';
import { type TowerSearch, WORK_PER_STEP } from './tower-search.ts';

// These are judgements, and `npm run bench -- levels` shows a change.
/** With about this many sets of towers or fewer, branching can hope to finish, since it tries few of them. */
const MOST_SETS_FOR_PROOF = 1e8;
const SHARE_WITHIN_REACH = 10;

/**
 * Proves the length and the towers together on any level, if it is given the time.
 *
 * A tower that stands on no route that the walker planned leaves each of them a shortest route, and
 * still the one that it prefers. So a larger set of towers walks otherwise only if one of them
 * touches a plan. Trying each such tower in turn, with those tried before kept away, meets every
 * walk with its fewest towers. Nothing here assumes that a tower makes the route longer.
 */
export const towerBranchingStrategy: Strategy<TowerSearch> = {
  supports: () => true,
  // It makes no random choice, so a second thread would only repeat the first.
  share: ({ settings, sites, budget }) =>
    settings.threadIndex === 0 && setCount(sites.length, budget) <= MOST_SETS_FOR_PROOF
      ? SHARE_WITHIN_REACH
      : 0,
  run: proveByBranching,
};

/** The ways to choose up to `budget` of the sites, counted no further than matters. */
function setCount(sites: number, budget: number): number {
  let total = 1;
  for (let size = 1, sets = 1; size <= budget && total <= MOST_SETS_FOR_PROOF; size++)
    total += sets *= (sites - size + 1) / size;
  return total;
}

function* proveByBranching(search: TowerSearch): Steps {
  const { puzzle, rules, budget, offsets, isSite } = search;
  const layout = new TowerLayout(search, chooseKernel(puzzle, rules.against)());
  const { evaluator, sites } = layout;
  const planned = new Int32Array(isSite.length);
  const isTried = new Uint8Array(isSite.length);
  let work = 0;

  function* branch(): Steps {
    const cells = evaluator.score();
    const hasRoute = cells > 0 && (rules.against === 0 || evaluator.unbrokenScore() > 0);
    if (hasRoute && search.isRecord(cells, sites.length)) search.offerSites(sites);
    if ((work += 1 + evaluator.takeWork()) >= WORK_PER_STEP) {
      search.activity = { task: 'branch', box: null };
      yield work;
      work = 0;
    }
    if (sites.length === budget) return;
    // It goes on without a route too, since one more tower may steer the walker past a dead end.
    const tried: number[] = [];
    for (const index of planned.slice(0, evaluator.traceRoute(planned))) {
      for (const offset of offsets) {
        const site = index - offset;
        if (!layout.fits(site) || isTried[site]) continue;
        layout.add(site);
        yield* branch();
        layout.remove(site);
        isTried[site] = 1;
        tried.push(site);
      }
    }
    for (const site of tried) isTried[site] = 0;
  }

  yield* branch();
  search.proveAtMost(search.bestCells, 'enumeration');
  search.proveWallsAtLeast(search.incumbent.added);
}
