import { evaluatorFor } from '../../route/evaluator.ts';
import type { Steps } from '../../steps.ts';
import type { Strategy } from '../portfolio.ts';
import { Placement, type PlacementSearch, WORK_PER_STEP } from './placement-search.ts';

// These are judgements, and `npm run bench -- rules levels` shows a change.
/** Within any of these, branching can hope to finish. The first two count on its pruning. */
const MOST_SITES_FOR_PROOF = 48;
const MOST_BUDGET_FOR_PROOF = 6;
const MOST_SETS_FOR_PROOF = 1e8;
const SHARE_WITHIN_REACH = 20;
const SHARE_OUT_OF_REACH = 0.2;
/** Two scores that differ are further apart than this. See `costValue`. */
const LEAST_GAIN = 1e-8;

/** The mazes that are still wanted: those that score at least this, with at most so many towers. */
interface Target {
  readonly score: number;
  readonly towers: number;
}

/** The sites in the walker's way, of which `tried` have had their turn. */
interface Branch {
  readonly sites: number[];
  tried: number;
}

/** Proves the length, and then the towers, on any level, if it is given the time. */
export const branchingStrategy: Strategy<PlacementSearch> = {
  share({ settings, sites, budget, kind }) {
    // It makes no random choice, so a second thread would only repeat the first.
    if (settings.threadIndex > 0) return 0;
    if (!kind.hasPlainWalls)
      return setCount(sites.length, budget) <= MOST_SETS_FOR_PROOF ? SHARE_WITHIN_REACH / 2 : 0;
    return sites.length <= MOST_SITES_FOR_PROOF || budget <= MOST_BUDGET_FOR_PROOF
      ? SHARE_WITHIN_REACH
      : SHARE_OUT_OF_REACH;
  },
  *run(search) {
    yield* proveLength(search);
    yield* proveTowers(search);
  },
};

/** The ways to choose up to `budget` of the sites, counted no further than matters. */
function setCount(sites: number, budget: number): number {
  let total = 1;
  for (let size = 1, sets = 1; size <= budget && total <= MOST_SETS_FOR_PROOF; size++)
    total += sets *= (sites - size + 1) / size;
  return total;
}

function* proveLength(search: PlacementSearch): Steps {
  /** The tree is searched for every maze that scores more than this. */
  let toBeat = 0;
  const target = (): Target | null => {
    toBeat = Math.max(toBeat, search.bestScore);
    return search.gap > 0 ? { score: toBeat + LEAST_GAIN, towers: search.budget } : null;
  };
  if (!(yield* exhaust(search, target, (score) => (toBeat = score)))) return;
  search.requireWitness(toBeat);
  search.proveAtMost(toBeat, 'enumeration');
}

function* proveTowers(search: PlacementSearch): Steps {
  const score = search.incumbent.upperBound;
  /** The tree is searched for every longest maze with fewer towers than this. */
  let toBeat = Infinity;
  const target = (): Target => {
    toBeat = Math.min(toBeat, search.incumbent.added);
    return { score, towers: toBeat - 1 };
  };
  yield* exhaust(search, target, (_, towers) => (toBeat = towers));
  search.requireWitness(score, toBeat);
  search.proveWallsAtLeast(toBeat, 'enumeration');
}

/**
 * Offers every maze that meets a target, which may only get harder meanwhile. False if the target
 * was withdrawn before the tree was done.
 *
 * A tower that stands on no route that the walker planned leaves each of them a shortest route, and
 * still the one that it prefers. So a larger set of towers scores more only if one of them touches
 * a plan. Trying each such tower in turn, with those tried before kept away, meets every walk with
 * its fewest towers. That does not assume that a tower makes the route longer.
 */
function* exhaust(
  search: PlacementSearch,
  target: () => Target | null,
  onMaze: (score: number, towers: number) => void,
): Steps<boolean> {
  const { offsets, isSite, kind, rules } = search;
  const placement = new Placement(search);
  const { evaluator, sites } = placement;
  // In a classic maze a wall never shortens the route. So with a wall on every site that is not
  // kept away, this one is at least as long as any maze further down the tree.
  const mostWalled = kind.hasPlainWalls ? evaluatorFor(search.puzzle) : null;
  mostWalled?.load(search.layoutRound(new Int32Array(0)));
  const isKeptAway = new Uint8Array(isSite.length);
  const toggleKeptAway = (site: number): void => {
    isKeptAway[site] ^= 1;
    mostWalled?.toggle(site);
  };
  const planned = new Int32Array(isSite.length);
  const branches: Branch[] = [];

  const sitesToTry = (wanted: Target): number[] => {
    if (sites.length > wanted.towers) return [];
    const score = rules.against > 0 ? placement.score() : evaluator.score();
    if (score >= wanted.score) {
      onMaze(score, sites.length);
      search.offerSites(sites);
    }
    // With more than one leg, a further tower may steer the walker past a dead end.
    if (sites.length === wanted.towers || (score === 0 && kind.allowsBreaks)) return [];
    const longest = mostWalled?.score() || Infinity;
    if (longest < wanted.score) return [];
    const found: number[] = [];
    for (let at = evaluator.traceRoute(planned) - 1; at >= 0; at--) {
      for (const offset of offsets) {
        const site = planned[at] - offset;
        if (placement.fits(site) && !isKeptAway[site]) found.push(site);
      }
    }
    return offsets.length > 1 ? [...new Set(found)] : found;
  };

  for (let wanted = target(), work = 0; wanted; wanted = target()) {
    branches.push({ sites: sitesToTry(wanted), tried: 0 });
    for (;;) {
      const branch = branches.at(-1);
      if (!branch) return true;
      if (branch.tried > 0) {
        placement.remove(branch.sites[branch.tried - 1]);
        toggleKeptAway(branch.sites[branch.tried - 1]);
      }
      if (branch.tried < branch.sites.length) {
        placement.add(branch.sites[branch.tried++]);
        break;
      }
      branch.sites.forEach(toggleKeptAway);
      branches.pop();
    }
    work += 1 + evaluator.takeWork() + (mostWalled?.takeWork() ?? 0);
    if (work < WORK_PER_STEP) continue;
    search.activity = { task: 'branch', box: null };
    yield work;
    work = 0;
  }
  return false;
}
