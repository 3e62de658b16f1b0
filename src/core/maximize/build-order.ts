// The order in which to build a maze's towers, for a player who can afford them one at a time.
import { type Puzzle } from '../model/puzzle.ts';
import { type Steps } from '../steps.ts';
import { alongRoute } from './build-order/along-route.ts';
import { bestOrder, MOST_TOWERS_FOR_BEST_ORDER } from './build-order/best-order.ts';
import { type BuildStep, BuildSite, worthOf } from './build-order/build-site.ts';
import { sift, takeApart } from './build-order/refine.ts';
import { sealingTowers } from './build-order/sealing.ts';

export { type BuildStep } from './build-order/build-site.ts';

/**
 * The cells that the searches for one order may visit, which takes about a tenth of a second. It is
 * a count and not a time, so that the same maze always gets the same order.
 */
const DEFAULT_EFFORT = 2e7;
/** Taking a maze apart finds little with fewer tries a step than this, so many towers get some times the effort. */
const FEWEST_USEFUL_TRIES = 6;
const EFFORT_FOR_MANY_TOWERS = 2;
/** A step without a route is worth this many times the effort to avoid. */
const EFFORT_TO_KEEP_A_ROUTE = 10;

/**
 * The towers that `walls` adds to the board, ordered to make the sum of the route's lengths over all
 * steps large, so that it is long early. With few towers the order is the best there is. The larger
 * the maze, the fewer orders are tried, down to one that takes no search.
 */
export function* buildOrder(
  board: Puzzle,
  walls: Uint8Array,
  effort = DEFAULT_EFFORT,
): Steps<BuildStep[]> {
  const site = new BuildSite(board, walls, effort);
  const { length } = site.towers;
  if (length === 0) return [];
  if (length <= MOST_TOWERS_FOR_BEST_ORDER && 2 ** length <= site.searchesLeft)
    return yield* bestOrder(site);

  const route = yield* site.finalRoute();
  const sealing = sealingTowers(site, route);
  const towers = alongRoute(site, route);
  const isMeasured = length <= site.searchesLeft;
  const safe = isMeasured ? [] : towers.filter((tower) => !sealing.has(tower));
  const risky = isMeasured ? towers : towers.filter((tower) => sealing.has(tower));
  const steps = [...(yield* buildSampled(site, safe)), ...(yield* buildMeasured(site, risky))];
  if (!isMeasured) return steps.with(-1, { tower: steps[length - 1].tower, cells: route.score });

  if (site.searchesLeft < FEWEST_USEFUL_TRIES * length) site.allow(EFFORT_FOR_MANY_TOWERS * effort);
  const backward = site.searchesLeft >= 2 * length ? yield* takeApart(site, steps) : steps;
  const sifted = yield* sift(site, totalWorth(backward) > totalWorth(steps) ? backward : steps);
  if (sifted.every(({ cells }) => cells !== 0)) return sifted;
  site.allow(EFFORT_TO_KEEP_A_ROUTE * effort);
  return yield* sift(site, sifted);
}

function totalWorth(steps: readonly BuildStep[]): number {
  return steps.reduce((total, { cells }) => total + worthOf(cells), 0);
}

/** Builds towers that cannot cut the route, and measures it at a few evenly spaced steps. */
function* buildSampled(site: BuildSite, towers: readonly number[]): Steps<BuildStep[]> {
  const stride = Math.ceil(towers.length / Math.max(0, site.searchesLeft / 2));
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
