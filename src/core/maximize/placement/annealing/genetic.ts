import type { Random } from '../../../random.ts';
import { metered, type Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import type { Candidate, PlacementSearch } from '../placement-search.ts';
import { Crossover } from './crossover.ts';
import { SuccessiveHalving } from './successive-halving.ts';
import { SwapAnnealer } from './swap-annealer.ts';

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
export const geneticStrategy: Strategy<PlacementSearch> = {
  share: (search) => search.swapShare(SHARE),
  *run(search) {
    const halving = new SuccessiveHalving(search);
    const crossover = new Crossover(search);
    const annealer = new SwapAnnealer(search);
    for (;;) yield* evolveOnePool(search, halving, crossover, annealer);
  },
};

function* evolveOnePool(
  { random, expectedTowers }: PlacementSearch,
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
    const longest = pool.bestScore;
    const isFilled = freshRuns >= LEAST_FRESH_RUNS && halving.hasRunEveryRound && pool.size >= 2;
    if (!isFilled || owedToFresh > 0) {
      freshRuns++;
      pool.admit(yield* metered(halving.nextMaze(), (work) => (owedToFresh -= work)));
    } else {
      yield* metered(breed(), (work) => (owedToFresh += FRESH_SHARE * work));
    }
    if (pool.bestScore > longest) fruitless = 0;
  }
}

const CAPACITY = 14;
/** Two mazes are alike if they share this much of their towers. */
const LIKENESS = 0.75;
/** A parent's rank is a random fraction to this power, so the longer mazes are picked more often. */
const SELECTION_PRESSURE = 2;

/**
 * The longest mazes that one thread has found, of which no two are alike. Without that rule the
 * pool would soon hold only copies of one maze, and their children would be more copies.
 */
export class ElitePool {
  /** The longest is first. */
  private members: Candidate[] = [];

  get size(): number {
    return this.members.length;
  }

  get bestScore(): number {
    return this.members[0]?.cells ?? 0;
  }

  /** A newcomer takes the place of the mazes that are like it, unless one of them is longer. */
  admit(newcomer: Candidate): void {
    const { members } = this;
    if (members.length === CAPACITY && newcomer.cells <= members[CAPACITY - 1].cells) return;
    const towers = new Set(newcomer.sites);
    const alike = members.filter(
      ({ sites }) =>
        sites.filter((site) => towers.has(site)).length >=
        LIKENESS * Math.max(sites.length, towers.size),
    );
    if (alike.some(({ cells }) => cells > newcomer.cells)) return;
    this.members = [...members.filter((member) => !alike.includes(member)), newcomer]
      .sort((a, b) => b.cells - a.cells)
      .slice(0, CAPACITY);
  }

  /** The pool must not be empty. */
  pick(random: Random): Candidate {
    return this.members[Math.floor(this.size * random.fraction() ** SELECTION_PRESSURE)];
  }
}
