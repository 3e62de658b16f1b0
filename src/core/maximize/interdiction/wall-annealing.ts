import { paddedGridOf } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { Annealer, DIAGONALS, type Diagonals } from './annealer.ts';
import { serpentine, subdivided } from './barriers.ts';
import { hasClassicLevel, type InterdictionSearch } from './interdiction-search.ts';
import { offerThinned } from './thinning.ts';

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
const SERPENTINES_TRIED = 12;
/**
 * Each barrier costs two searches. So if the budget covers this share of the board, few come first.
 */
const LARGE_BUDGET_SHARE = 1 / 4;
const FIRST_BARRIERS = 6;
const BARRIER_GROWTH = 3;

function scheduleOf({ rules }: InterdictionSearch): typeof SCHEDULE_WITHOUT_BREAKS {
  return rules.against === 0 ? SCHEDULE_WITHOUT_BREAKS : SCHEDULE_WITH_BREAKS;
}

/** Anneals the walls again and again, a little longer each time. */
export const wallAnnealingStrategy: Strategy<InterdictionSearch> = {
  supports: hasClassicLevel,
  share(search) {
    const isLarge = search.free.length > MOST_FREE_FOR_PATHS_FIRST;
    return search.unlessProved(
      search.rules.against === 0 || search.isBudgetTight || isLarge ? SHARE : SHARE_BESIDE_PATHS,
    );
  },
  run: annealWallsInRounds,
};

function* annealWallsInRounds(search: InterdictionSearch): Steps {
  const { free, budget, grid, settings } = search;
  const needed = Math.max(LEAST_WORK, free.length * budget * scheduleOf(search).work);
  const isLarge = needed > MOST_FIRST_WORK;
  for (let round = 0, work = Math.min(needed, MOST_FIRST_WORK); ; round++, work *= WORK_GROWTH) {
    const construction = yield* construct(search, round);
    if (isLarge) {
      yield* new Annealer(search, search.bestLayout()).run(
        work * POLISHING_WORK_SHARE,
        POLISHING_TEMPERATURE,
      );
    } else {
      // A construction leads early, and would crowd out layouts that end up longer. So it gets
      // rounds of its own.
      const isFromConstruction = (round + 1) % ROUNDS_PER_CONSTRUCTION === 0;
      const diagonals = isFromConstruction
        ? DIAGONALS.any
        : (round + settings.threadIndex) % 2 === 0
          ? DIAGONALS.rising
          : DIAGONALS.falling;
      yield* cool(
        search,
        isFromConstruction ? construction : grid.rock,
        isFromConstruction ? work / CONSTRUCTION_WORK_DIVISOR : work,
        diagonals,
      );
    }
  }
}

/** Offers some constructions, and returns the longest. */
function* construct(search: InterdictionSearch, round: number): Steps<Uint8Array> {
  const { budget, rules } = search;
  let [best, bestCells] = [search.grid.rock, 0];
  for (let tries = 0; tries <= SERPENTINES_TRIED; tries++) {
    const mostBarriers =
      budget < search.free.length * LARGE_BUDGET_SHARE
        ? Infinity
        : FIRST_BARRIERS * BARRIER_GROWTH ** (tries + round * SERPENTINES_TRIED);
    const isSubdivided = tries === SERPENTINES_TRIED >> 1 && rules.against === 0;
    const maze = yield* isSubdivided
      ? subdivided(search, budget)
      : serpentine(search, budget, mostBarriers);
    const layout = paddedGridOf(maze).rock;
    const cells = search.measure(layout);
    yield search.takeWork();
    if (cells > bestCells) [best, bestCells] = [layout, cells];
    if (cells > search.bestCells) yield* offerThinned(search, layout);
  }
  return best;
}

/**
 * Cools several annealers side by side. After each stage, the worst gives way to a copy of the
 * best.
 */
function* cool(
  search: InterdictionSearch,
  start: Uint8Array,
  work: number,
  diagonals: Diagonals,
): Steps {
  const { hottest, coldest, population } = scheduleOf(search);
  const annealers = Array.from(
    { length: population },
    () => new Annealer(search, start, diagonals),
  );
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = hottest * (coldest / hottest) ** (stage / (STAGES - 1));
    for (const annealer of annealers)
      yield* annealer.run(work / STAGES / annealers.length, temperature);
    annealers.sort((a, b) => b.peak - a.peak);
    annealers[annealers.length - 1] = new Annealer(
      search,
      annealers[0].placement.layout,
      diagonals,
    );
  }
}
