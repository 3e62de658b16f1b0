// The order in which to build a maze's towers, for a player who can afford them one at a time.
import type { Puzzle } from '../../model/puzzle.ts';
import type { Steps } from '../../steps.ts';
import {
  BuildSite,
  type BuildStep,
  effortPerSearch,
  type FinishedMaze,
  worthOf,
} from './build-site.ts';
import { keepingRoute, sealingTowers } from './keep-route.ts';
import { alongRoute, bestOrder, MOST_TOWERS_FOR_BEST_ORDER, sift, takeApart } from './orders.ts';

/**
 * The cells that the searches for one order may visit, which takes about a tenth of a second. It is
 * a count and not a time, so that the same maze always gets the same order.
 */
const DEFAULT_EFFORT = 2e7;
/** Taking a maze apart finds little with fewer tries a step than this, so many towers get some times the effort. */
const FEWEST_USEFUL_TRIES = 6;
const EFFORT_FOR_MANY_TOWERS = 2;
/** A step without a route is worth much more effort to avoid. */
const EFFORT_TO_KEEP_A_ROUTE = 5 * DEFAULT_EFFORT;
/** With no budget, about this share of a board becomes wall. */
const USUAL_WALL_SHARE = 1 / 3;
/** Where the effort is no limit, an order takes about this many searches for each pair of towers. */
const USUAL_SEARCHES_PER_PAIR = 10;

/** The steps of a build order that leave no route. Teleports can make that hard or impossible to avoid. */
export interface BuildCut {
  /** Their places in the order, from 0. */
  steps: number[];
  /** Whether every order is proved to have such a step. */
  isUnavoidable: boolean;
  /** Only on a very large level: so many steps before the last were too slow to check, and may leave no route. */
  unchecked?: number;
}

export interface BuildOrder {
  readonly steps: readonly BuildStep[];
  /** Null if every step leaves a route. */
  readonly cut: BuildCut | null;
}

/**
 * The towers that a maze adds to the board, ordered to make the sum of the route's lengths over all
 * steps large, so that it is long early. With few towers the order is the best there is. The larger
 * the maze, the fewer orders are tried, down to one that takes no search. Such an order is measured at
 * a few steps, unless the caller has no use for `samples`.
 */
export function* buildOrder(
  board: Puzzle,
  maze: FinishedMaze,
  { effort = DEFAULT_EFFORT, samples = true } = {},
): Steps<BuildOrder> {
  const site = new BuildSite(board, maze, effort);
  const { length } = site.towers;
  if (length === 0) return { steps: [], cut: null };
  if (length <= MOST_TOWERS_FOR_BEST_ORDER && 2 ** length <= site.searchesLeft)
    return orderOf(yield* bestOrder(site), true);

  const [steps, unchecked] =
    length <= site.searchesLeft
      ? [yield* searchedOrder(site, effort), 0]
      : yield* sampledOrder(site, samples);
  if (unchecked > 0) return { steps, cut: { steps: [], isUnavoidable: false, unchecked } };
  if (steps.every(({ cells }) => cells !== 0)) return { steps, cut: null };
  site.allow(EFFORT_TO_KEEP_A_ROUTE);
  const kept = yield* keepingRoute(site);
  site.allow(effort);
  const first = Array.isArray(kept) ? kept : steps;
  const isMeasured = first.every(({ cells }) => cells !== null);
  return orderOf(isMeasured ? yield* sift(site, first) : first, kept === 'impossible');
}

/** About how many cells ordering a maze on this board will visit, if it has as many towers as it may. */
export function effortToOrder(board: Puzzle): number {
  const { budget, footprint } = board.rules;
  const towers = Math.min(
    budget ?? Infinity,
    (USUAL_WALL_SHARE * board.walls.length) / footprint ** 2,
  );
  const each = effortPerSearch(board);
  if (towers <= MOST_TOWERS_FOR_BEST_ORDER) return Math.min(DEFAULT_EFFORT, 2 ** towers * each);
  if (towers * each > DEFAULT_EFFORT) return DEFAULT_EFFORT;
  const isMany = (FEWEST_USEFUL_TRIES + 1) * towers * each > DEFAULT_EFFORT;
  const most = DEFAULT_EFFORT * (isMany ? 1 + EFFORT_FOR_MANY_TOWERS : 1);
  return Math.min(most, USUAL_SEARCHES_PER_PAIR * towers ** 2 * each);
}

function orderOf(steps: readonly BuildStep[], isUnavoidable: boolean): BuildOrder {
  const cut = steps.flatMap(({ cells }, at) => (cells === 0 ? [at] : []));
  return { steps, cut: cut.length > 0 ? { steps: cut, isUnavoidable } : null };
}

/** Measures every step, and tries as many orders as the effort allows. */
function* searchedOrder(site: BuildSite, effort: number): Steps<BuildStep[]> {
  const { length } = site.towers;
  const steps = yield* buildMeasured(site, alongRoute(site, yield* site.finalRoute()));
  if (site.searchesLeft < FEWEST_USEFUL_TRIES * length) site.allow(EFFORT_FOR_MANY_TOWERS * effort);
  const backward = site.searchesLeft >= 2 * length ? yield* takeApart(site, steps) : steps;
  return yield* sift(site, totalWorth(backward) > totalWorth(steps) ? backward : steps);
}

/** For a maze too large to measure at every step. The few towers that might cut the route come last. */
function* sampledOrder(
  site: BuildSite,
  samples: boolean,
): Steps<[steps: BuildStep[], unchecked: number]> {
  const route = yield* site.finalRoute();
  const towers = alongRoute(site, route);
  const risky =
    sealingTowers(site, route) ??
    new Set((yield* site.measure()) > 0 ? yield* site.towersInTheWay() : towers);
  const [safe, last] = [false, true].map((isRisky) =>
    towers.filter((tower) => risky.has(tower) === isRisky),
  );
  const mayCheck = last.length * effortPerSearch(site.board) <= EFFORT_TO_KEEP_A_ROUTE;
  if (!samples) site.allow(0);
  const steps = mayCheck
    ? [...(yield* buildSampled(site, safe)), ...(yield* buildMeasured(site, last))]
    : [...safe, ...last].map((tower): BuildStep => ({ tower, cells: null }));
  return [
    steps.with(-1, { tower: steps[steps.length - 1].tower, cells: route.score }),
    mayCheck ? 0 : last.length - 1,
  ];
}

function totalWorth(steps: readonly BuildStep[]): number {
  return steps.reduce((total, { cells }) => total + worthOf(cells), 0);
}

/** Builds towers that cannot cut the route, and measures it at a few evenly spaced steps. */
function* buildSampled(site: BuildSite, towers: readonly number[]): Steps<BuildStep[]> {
  const stride = Math.ceil(towers.length / Math.floor(Math.max(0, site.searchesLeft) / 2));
  const steps: BuildStep[] = [];
  for (const tower of towers) {
    site.toggle(tower);
    steps.push({ tower, cells: (steps.length + 1) % stride === 0 ? yield* site.measure() : null });
  }
  return steps;
}

/** Builds towers in turn, but puts off any that would leave no route while another would leave one. */
function* buildMeasured(site: BuildSite, towers: readonly number[]): Steps<BuildStep[]> {
  const steps: BuildStep[] = [];
  for (let waiting = towers, isStuck = false; waiting.length > 0;) {
    const putOff: number[] = [];
    for (const tower of waiting) {
      site.toggle(tower);
      const cells = yield* site.measure();
      if (cells > 0 || (isStuck && tower === waiting[0])) steps.push({ tower, cells });
      else {
        site.toggle(tower);
        putOff.push(tower);
      }
    }
    isStuck = putOff.length === waiting.length;
    waiting = putOff;
  }
  return steps;
}
