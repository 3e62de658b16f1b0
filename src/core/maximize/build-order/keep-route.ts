// Looks for any order in which every step leaves a route, or proves that there is none.
import { type Steps } from '../../steps.ts';
import { type BuildSite, type BuildStep } from './build-site.ts';

/** An order, or why there is none: every order was ruled out, or the searches ran out first. */
export type RouteKeeping = BuildStep[] | 'impossible' | 'unknown';

/**
 * A tower that lies on none of the walker's plans changes nothing. So the search builds only towers
 * that it has met in the walker's way, and begins again if it failed while it was still meeting new ones.
 */
export function* keepingRoute(site: BuildSite): Steps<RouteKeeping> {
  site.standOnly([]);
  const met = new Set(yield* site.towersInTheWay());
  if (met.size === 0) return withTheRest(site, [], yield* site.measure());
  for (;;) {
    const known = met.size;
    const outcome = yield* depthFirst(site, met);
    if (outcome !== 'impossible' || met.size === known) return outcome;
  }
}

/** Tries each set of the towers that were met at most once, and adds those that it meets. */
function* depthFirst(site: BuildSite, met: Set<number>): Steps<RouteKeeping> {
  const towers = [...met];
  const steps: BuildStep[] = [];
  // A set of towers has a bit for each place in `towers`.
  const tried = new Set<bigint>();
  let standing = 0n;
  const toggle = (at: number): void => {
    standing ^= 1n << BigInt(at);
    site.toggle(towers[at]);
  };

  for (let at = 0; site.searchesLeft > 0; at++) {
    if (at === towers.length) {
      const last = steps.pop();
      if (!last) return 'impossible';
      at = towers.indexOf(last.tower);
      toggle(at);
      continue;
    }
    if (site.isStanding(towers[at]) || tried.has(standing | (1n << BigInt(at)))) continue;
    toggle(at);
    tried.add(standing);
    const cells = yield* site.measure();
    const inTheWay = yield* site.towersInTheWay();
    for (const tower of inTheWay.filter((other) => !met.has(other))) {
      met.add(tower);
      towers.push(tower);
    }
    if (cells === 0) {
      toggle(at);
      continue;
    }
    steps.push({ tower: towers[at], cells });
    if (inTheWay.length === 0) return withTheRest(site, steps, cells);
    at = -1;
  }
  return 'unknown';
}

/** Ends an order once no tower is left in the walker's way, so that its route is the final one. */
function withTheRest(site: BuildSite, steps: readonly BuildStep[], cells: number): BuildStep[] {
  const rest = site.towers.filter((tower) => !site.isStanding(tower));
  return [...steps, ...rest.map((tower) => ({ tower, cells }))];
}
