import { metered, type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { Crossover } from './crossover.ts';
import { ElitePool } from './elite-pool.ts';
import { SuccessiveHalving } from './successive-halving.ts';
import { SwapAnnealer } from './swap-annealer.ts';
import { type TowerSearch } from './tower-search.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
const SHARE = 13;
/** Fresh mazes get this much work to fill a new pool, and then this share of the work that children get. */
const WORK_TO_FILL = 9e4;
const FRESH_SHARE = 0.3;
/** On a large board one run takes more than all that work, and the children of two or three mazes are poor. */
const LEAST_FRESH_RUNS = 16;
/** A child is annealed with this many moves for each tower, and this much hotter than usual. */
const EFFORT = 5;
const HEAT = 1.3;
/** A pool is given up when this many children for each tower have brought it no longer maze. */
const PATIENCE = 15;

/** A genetic algorithm. It fills a pool with fresh mazes, and anneals the children of the best. */
export const geneticStrategy: Strategy<TowerSearch> = {
  supports: () => true,
  share: (search) => (search.mayLengthen ? SHARE : 0),
  *run(search) {
    const halving = new SuccessiveHalving(search);
    const crossover = new Crossover(search);
    const annealer = new SwapAnnealer(search);
    for (;;) yield* evolveOnePool(search, halving, crossover, annealer);
  },
};

function* evolveOnePool(
  { random, expectedTowers }: TowerSearch,
  halving: SuccessiveHalving,
  crossover: Crossover,
  annealer: SwapAnnealer,
): Steps {
  const pool = new ElitePool();
  let owedToFresh = WORK_TO_FILL;
  let [freshRuns, fruitless] = [0, 0];

  function* breed(): Steps {
    const child = yield* crossover.childOf(pool.pick(random), pool.pick(random));
    if (!child || !annealer.restartFrom(child)) return;
    yield* annealer.cool(EFFORT * expectedTowers, HEAT);
    pool.admit(annealer.peak);
    fruitless++;
  }

  while (fruitless < PATIENCE * expectedTowers) {
    const longest = pool.bestCells;
    const isFilled = freshRuns >= LEAST_FRESH_RUNS && halving.hasRunEveryRound && pool.size >= 2;
    if (!isFilled || owedToFresh > 0) {
      freshRuns++;
      pool.admit(yield* metered(halving.nextMaze(), (work) => (owedToFresh -= work)));
    } else {
      yield* metered(breed(), (work) => (owedToFresh += FRESH_SHARE * work));
    }
    if (pool.bestCells > longest) fruitless = 0;
  }
}
