import { evaluatorFor } from '../../../route/evaluator.ts';
import { columnOf, rowOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { type Candidate, Placement, type PlacementSearch } from '../placement-search.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
/** This share of the cuts are circles, and the rest are lines. A radius is a share of the board's mean side. */
const CIRCLE_SHARE = 0.3;
const LEAST_RADIUS = 0.15;
const MOST_RADIUS = 0.4;
/** Each parent gives at least this share of a child's towers. */
const LEAST_INHERITED = 0.2;

/**
 * Two good mazes are often good in different parts of the board. So a child takes its towers from
 * one parent on one side of a cut, and from the other parent on the other side.
 */
export class Crossover {
  private readonly search: PlacementSearch;
  private readonly child: Placement;

  constructor(search: PlacementSearch) {
    this.search = search;
    this.child = new Placement(search, evaluatorFor(search.unweighted ?? search.puzzle));
  }

  /** Towers that leave a route within the budget. Null if this cut gives none, or little more than a copy of one parent. */
  *childOf(first: Candidate, second: Candidate): Steps<readonly number[] | null> {
    const { search, child } = this;
    yield search.expectedTowers;
    if (first === second) return null;
    const isOnFirstSide = randomCut(search);
    const fromFirst = first.sites.filter(isOnFirstSide);
    const fromSecond = second.sites.filter((site) => !isOnFirstSide(site));
    if (Math.min(fromFirst.length, fromSecond.length) < LEAST_INHERITED * first.sites.length)
      return null;
    child.replaceBy(fromFirst);
    // Towers of 2×2 may overlap along the cut.
    for (const site of fromSecond) if (child.fits(site)) child.add(site);
    return (yield* repair(search, child)) ? child.sites : null;
  }
}

/** Tells the sites on one side of a random line, or outside a random circle, from the rest. */
function randomCut({ random, grid, sites }: PlacementSearch): (site: number) => boolean {
  const centre = random.pick(sites);
  const across = (site: number): number => columnOf(grid, site) - columnOf(grid, centre);
  const down = (site: number): number => rowOf(grid, site) - rowOf(grid, centre);
  if (random.fraction() < CIRCLE_SHARE) {
    const share = LEAST_RADIUS + (MOST_RADIUS - LEAST_RADIUS) * random.fraction();
    const radius = (share * (grid.width + grid.height)) / 2;
    return (site) => Math.hypot(across(site), down(site)) > radius;
  }
  const angle = 2 * Math.PI * random.fraction();
  return (site) => across(site) * Math.cos(angle) + down(site) * Math.sin(angle) > 0;
}

/**
 * Takes down the towers that are least missed, until there is a route within the budget. False if
 * no single tower gives the route back.
 */
function* repair({ budget, random }: PlacementSearch, child: Placement): Steps<boolean> {
  const { evaluator, sites } = child;
  while (sites.length > budget || child.score() === 0) {
    let [leastMissed, highest] = [0, 0];
    for (const site of sites.slice()) {
      child.remove(site);
      // The fraction breaks ties at random.
      const without = child.score() + random.fraction();
      child.add(site);
      if (without > highest) [leastMissed, highest] = [site, without];
      yield evaluator.takeWork();
    }
    if (highest < 1) return false;
    child.remove(leastMissed);
  }
  return true;
}
