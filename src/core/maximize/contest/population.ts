import { type Steps } from '../../steps.ts';
import { fieldOf } from '../field.ts';
import { Annealer, type Grain, GRAINS } from './annealer.ts';
import { serpentine, subdivided } from './barriers.ts';
import { type Contest } from './contest.ts';
import { offerThinned } from './trim.ts';

const STAGES = 12;
/** Temperatures, and a round's work for each cell and each wall, with no break and with some. */
const THIN_WALLS = { hottest: 0.9, coldest: 0.38, work: 60, population: 2 };
const THICK_WALLS = { hottest: 0.5, coldest: 0.25, work: 80, population: 4 };
const POLISHING = 0.3;
/** Past the cap, a board cannot be annealed from nothing, and constructions are polished instead. */
const [LEAST_WORK, MOST_FIRST_WORK] = [3e4, 4e6];
const FIRST_BARRIERS = 6;
const SERPENTINES_TRIED = 12;

function scheduleOf({ settings }: Contest): typeof THIN_WALLS {
  return settings.breaks === 0 ? THIN_WALLS : THICK_WALLS;
}

/** Anneals the walls again and again, a little longer each time. */
export function* annealInRounds(contest: Contest): Steps {
  const { free, budget, field, settings } = contest;
  const needed = Math.max(LEAST_WORK, free.length * budget * scheduleOf(contest).work);
  const isLarge = needed > MOST_FIRST_WORK;
  for (let round = 0, work = Math.min(needed, MOST_FIRST_WORK); ; round++, work *= 1.1) {
    const built = yield* build(contest, round);
    if (isLarge) {
      yield* new Annealer(contest, contest.bestLayout()).run(work / 2, POLISHING);
    } else {
      // A construction leads early, and would crowd out layouts that end up longer. So it gets its own round.
      const isBuilt = round % 5 === 4;
      const grain = isBuilt
        ? GRAINS.any
        : (round + settings.seat) % 2 === 0
          ? GRAINS.rising
          : GRAINS.falling;
      yield* cool(contest, isBuilt ? built : field.rock, isBuilt ? work / 3 : work, grain);
    }
  }
}

/** Offers some constructions, and returns the longest. */
function* build(contest: Contest, round: number): Steps<Uint8Array> {
  const { budget, settings, walker } = contest;
  let [best, bestCells] = [contest.field.rock, 0];
  for (let tries = 0; tries <= SERPENTINES_TRIED; tries++) {
    // Each barrier costs two searches, so a large board gets a few at first.
    const mostBarriers =
      budget < contest.free.length / 4
        ? Infinity
        : FIRST_BARRIERS * 3 ** (tries + round * SERPENTINES_TRIED);
    const isSubdivided = tries === SERPENTINES_TRIED >> 1 && settings.breaks === 0;
    const maze = yield* isSubdivided
      ? subdivided(contest, budget)
      : serpentine(contest, budget, mostBarriers);
    const layout = fieldOf(maze).rock;
    const cells = walker.length(layout);
    yield walker.takeWork();
    if (cells > bestCells) [best, bestCells] = [layout, cells];
    if (cells > contest.bestCells) yield* offerThinned(contest, layout);
  }
  return best;
}

/** Cools several annealers side by side. After each stage, the worst gives way to a copy of the best. */
function* cool(contest: Contest, start: Uint8Array, work: number, grain: Grain): Steps {
  const { hottest, coldest, population } = scheduleOf(contest);
  const annealers = Array.from({ length: population }, () => new Annealer(contest, start, grain));
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = hottest * (coldest / hottest) ** (stage / (STAGES - 1));
    for (const annealer of annealers)
      yield* annealer.run(work / STAGES / annealers.length, temperature);
    annealers.sort((a, b) => b.peak - a.peak);
    annealers[annealers.length - 1] = new Annealer(contest, annealers[0].layout.marks, grain);
  }
}
