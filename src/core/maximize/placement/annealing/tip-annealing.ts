import { layoutOf, paddedGridOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import { subdivided } from '../constructions/barriers.ts';
import { FenceBuilder } from '../constructions/fences.ts';
import type { PlacementSearch } from '../placement-search.ts';
import { offerThinned } from '../thinning.ts';
import { DIAGONALS, type Diagonals, TipAnnealer } from './tip-annealer.ts';

// These are judgements, and `npm run bench -- rules` shows a change.

/** The share of the work, and the share where path annealing is the better way. */
const SHARE = 10;
const SHARE_BESIDE_PATHS = 1.5;
/** Past this, barriers pay sooner than an annealed path can fill the board. */
const MOST_FREE_FOR_PATHS_FIRST = 20_000;

/**
 * Temperatures are in cells of length: hotter runs leave a poor layout more easily, and colder ones
 * keep a good one. `work` is a round's, for each free cell and each wall of the budget.
 */
const SCHEDULE_WITHOUT_BREAKS = { hottest: 0.6, coldest: 0.35, work: 50, population: 4 };
const SCHEDULE_WITH_BREAKS = { hottest: 0.5, coldest: 0.25, work: 80, population: 4 };
const STAGES = 12;
const LEAST_WORK = 3e4;
const WORK_GROWTH = 1.1;
/**
 * A board that needs more cannot be annealed from nothing, so its best maze is polished instead.
 */
const MOST_FIRST_WORK = 4e6;
const POLISHING_TEMPERATURE = 0.3;
const POLISHING_WORK_SHARE = 1 / 2;

/** One round in this many starts from a construction, and its work is divided by this much. */
const ROUNDS_PER_CONSTRUCTION = 5;
const CONSTRUCTION_WORK_DIVISOR = 3;
const FENCES_TRIED = 6;
/** Each barrier of a subdivision costs twenty searches, so only a board of up to this many sites gets one. */
const MOST_SITES_TO_SUBDIVIDE = 40_000;

function scheduleOf({ rules }: PlacementSearch): typeof SCHEDULE_WITHOUT_BREAKS {
  return rules.against === 0 ? SCHEDULE_WITHOUT_BREAKS : SCHEDULE_WITH_BREAKS;
}

/** Anneals the walls again and again, a little longer each time. */
export const tipAnnealingStrategy: Strategy<PlacementSearch> = {
  supports: ({ hasClassicTiles }, { footprint }) => hasClassicTiles && footprint === 1,
  share(search) {
    if (!search.mayAnneal) return 0;
    const isLarge = search.sites.length > MOST_FREE_FOR_PATHS_FIRST;
    return search.unlessProved(
      search.rules.against === 0 || search.isBudgetTight || isLarge ? SHARE : SHARE_BESIDE_PATHS,
    );
  },
  run: annealWallsInRounds,
};

function* annealWallsInRounds(search: PlacementSearch): Steps {
  const { sites, budget, settings } = search;
  const needed = Math.max(LEAST_WORK, sites.length * budget * scheduleOf(search).work);
  const builder = new FenceBuilder(search);
  const isLarge = needed > MOST_FIRST_WORK;
  for (let round = 0, work = Math.min(needed, MOST_FIRST_WORK); ; round++, work *= WORK_GROWTH) {
    const isFromConstruction = (round + 1) % ROUNDS_PER_CONSTRUCTION === 0;
    const construction = isLarge || isFromConstruction ? yield* construct(search, builder) : [];
    if (isLarge) {
      yield* new TipAnnealer(search, search.bestSites()).run(
        work * POLISHING_WORK_SHARE,
        POLISHING_TEMPERATURE,
      );
    } else {
      // A construction leads early, and would crowd out layouts that end up longer. So it gets
      // rounds of its own.
      const diagonals = isFromConstruction
        ? DIAGONALS.any
        : (round + settings.threadIndex) % 2 === 0
          ? DIAGONALS.rising
          : DIAGONALS.falling;
      yield* cool(
        search,
        construction,
        isFromConstruction ? work / CONSTRUCTION_WORK_DIVISOR : work,
        diagonals,
      );
    }
  }
}

/** Offers some constructions, and returns the longest. */
function* construct(search: PlacementSearch, builder: FenceBuilder): Steps<Iterable<number>> {
  const { budget, rules, sites } = search;
  const maySubdivide =
    rules.against === 0 && search.isBudgetTight && sites.length <= MOST_SITES_TO_SUBDIVIDE;
  let [best, longest]: [Iterable<number>, number] = [[], 0];
  for (let tries = maySubdivide ? -1 : 0; tries < FENCES_TRIED; tries++) {
    const built =
      tries < 0
        ? search.sitesIn(paddedGridOf(yield* subdivided(search, budget)).rock)
        : yield* builder.build();
    const layout = layoutOf({ ...search.puzzle, walls: search.wallsWith(built ?? []) });
    const cells = search.measure(layout);
    yield search.evaluator.takeWork();
    if (!built || !search.evaluator.unbrokenScore()) continue;
    if (cells > longest) [best, longest] = [built, cells];
    if (cells > search.bestScore)
      yield* search.kind.isClassic ? offerThinned(search, layout) : search.trySites(built);
  }
  return best;
}

/**
 * Cools several annealers side by side. After each stage, the worst gives way to a copy of the
 * best.
 */
function* cool(
  search: PlacementSearch,
  start: Iterable<number>,
  work: number,
  diagonals: Diagonals,
): Steps {
  const { hottest, coldest, population } = scheduleOf(search);
  const annealers = Array.from(
    { length: population },
    () => new TipAnnealer(search, start, diagonals),
  );
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = hottest * (coldest / hottest) ** (stage / (STAGES - 1));
    for (const annealer of annealers)
      yield* annealer.run(work / STAGES / annealers.length, temperature);
    annealers.sort((a, b) => b.peak - a.peak);
    annealers[annealers.length - 1] = new TipAnnealer(
      search,
      annealers[0].placement.sites,
      diagonals,
    );
  }
}
