import { paddedGridOf } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { Annealer, type Grain, GRAINS } from './annealer.ts';
import { serpentine, subdivided } from './barriers.ts';
import { hasClassicLevel, type InterdictionSearch } from './interdiction-search.ts';
import { offerThinned } from './thinning.ts';

const STAGES = 12;
/** Temperatures, and a round's work for each cell and each wall, with no break and with some. */
const THIN_WALLS = { hottest: 0.9, coldest: 0.38, work: 60, population: 2 };
const THICK_WALLS = { hottest: 0.5, coldest: 0.25, work: 80, population: 4 };
const POLISHING = 0.3;
/** Past the cap, a board cannot be annealed from nothing, and constructions are polished instead. */
const [LEAST_WORK, MOST_FIRST_WORK] = [3e4, 4e6];
/** Past this, barriers pay sooner than an annealed path can fill the board. */
const MOST_FREE_FOR_PATHS_FIRST = 20_000;
const FIRST_BARRIERS = 6;
const SERPENTINES_TRIED = 12;

function scheduleOf({ rules }: InterdictionSearch): typeof THIN_WALLS {
  return rules.against === 0 ? THIN_WALLS : THICK_WALLS;
}

/** Anneals the walls again and again, a little longer each time. */
export const wallAnnealingStrategy: Strategy<InterdictionSearch> = {
  supports: hasClassicLevel,
  share(search) {
    const isLarge = search.free.length > MOST_FREE_FOR_PATHS_FIRST;
    return search.unlessProved(
      search.rules.against === 0 || search.isBudgetTight || isLarge ? 10 : 1.5,
    );
  },
  run: annealWallsInRounds,
};

function* annealWallsInRounds(search: InterdictionSearch): Steps {
  const { free, budget, grid, settings } = search;
  const needed = Math.max(LEAST_WORK, free.length * budget * scheduleOf(search).work);
  const isLarge = needed > MOST_FIRST_WORK;
  for (let round = 0, work = Math.min(needed, MOST_FIRST_WORK); ; round++, work *= 1.1) {
    const built = yield* build(search, round);
    if (isLarge) {
      yield* new Annealer(search, search.bestLayout()).run(work / 2, POLISHING);
    } else {
      // A construction leads early, and would crowd out layouts that end up longer. So it gets its own round.
      const isBuilt = round % 5 === 4;
      const grain = isBuilt
        ? GRAINS.any
        : (round + settings.threadIndex) % 2 === 0
          ? GRAINS.rising
          : GRAINS.falling;
      yield* cool(search, isBuilt ? built : grid.rock, isBuilt ? work / 3 : work, grain);
    }
  }
}

/** Offers some constructions, and returns the longest. */
function* build(search: InterdictionSearch, round: number): Steps<Uint8Array> {
  const { budget, rules } = search;
  let [best, bestCells] = [search.grid.rock, 0];
  for (let tries = 0; tries <= SERPENTINES_TRIED; tries++) {
    // Each barrier costs two searches, so a large board gets a few at first.
    const mostBarriers =
      budget < search.free.length / 4
        ? Infinity
        : FIRST_BARRIERS * 3 ** (tries + round * SERPENTINES_TRIED);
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

/** Cools several annealers side by side. After each stage, the worst gives way to a copy of the best. */
function* cool(search: InterdictionSearch, start: Uint8Array, work: number, grain: Grain): Steps {
  const { hottest, coldest, population } = scheduleOf(search);
  const annealers = Array.from({ length: population }, () => new Annealer(search, start, grain));
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = hottest * (coldest / hottest) ** (stage / (STAGES - 1));
    for (const annealer of annealers)
      yield* annealer.run(work / STAGES / annealers.length, temperature);
    annealers.sort((a, b) => b.peak - a.peak);
    annealers[annealers.length - 1] = new Annealer(search, annealers[0].placement.layout, grain);
  }
}
