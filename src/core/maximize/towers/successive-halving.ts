import { lanesOf } from '../../model/level.ts';
import { type Steps } from '../../steps.ts';
import { type Candidate } from './elite-pool.ts';
import { type Enclosure, randomEnclosure } from './enclosure.ts';
import { SwapAnnealer } from './swap-annealer.ts';
import { type TowerSearch } from './tower-search.ts';
import { TreeGrower } from './tree-grower.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
/** A first run makes this many moves for each tower. */
const FIRST_EFFORT = 5;
/** One maze in this many gets a second run, which is as many times longer. */
const GROWTH = 3;
const MOST_WAITING = 30;
/** This share of the first runs begins with an enclosure, if the budget allows one. The others begin bare. */
const ENCLOSURE_SHARE = 0.7;
/** A first run with more towers takes longer, so it is worth choosing among more enclosures for it. */
const TOWERS_PER_ENCLOSURE_TRIED = 5;
/** On a large board each takes long, so only as many are tried as have this many cells in all. */
const ENCLOSURE_WORK = 2e5;
const DOORS_TRIED = 12;

/**
 * Which way a route winds round the checkpoints is settled in the first moments of annealing, and
 * hardly changes later. So this makes many short runs, and gives longer ones only to their best.
 */
export class SuccessiveHalving {
  private readonly search: TowerSearch;
  private readonly annealer: SwapAnnealer;
  private readonly grower: TreeGrower | null;
  /** The mazes that have had only their first run, with the longest last. */
  private readonly waiting: Candidate[] = [];
  private runs = 0;

  constructor(search: TowerSearch) {
    this.search = search;
    this.annealer = new SwapAnnealer(search);
    const hasCheckpoints = lanesOf(search.puzzle.level)[0].targets.length > 1;
    this.grower = hasCheckpoints && search.rules.footprint === 1 ? new TreeGrower(search) : null;
  }

  /** Makes one run, and gives its best maze. */
  *nextMaze(): Steps<Candidate> {
    const { search, annealer, grower, waiting } = this;
    const moves = search.expectedTowers * FIRST_EFFORT;
    if (++this.runs % (GROWTH + 1) === 0) {
      annealer.restartFrom(waiting.pop()?.sites ?? []);
      yield* annealer.cool(moves * GROWTH);
      return annealer.peak;
    }
    const isEnclosed =
      grower &&
      search.random.fraction() < ENCLOSURE_SHARE &&
      (yield* startFromEnclosure(search, annealer, grower));
    if (!isEnclosed) annealer.restartFrom([]);
    yield* annealer.cool(moves);
    waiting.push(annealer.peak);
    waiting.sort((a, b) => a.cells - b.cells);
    if (waiting.length > MOST_WAITING) waiting.shift();
    return annealer.peak;
  }
}

/** Of a few enclosures, takes the one whose door most legs pass. False if none leaves a route within the budget. */
function* startFromEnclosure(
  search: TowerSearch,
  annealer: SwapAnnealer,
  grower: TreeGrower,
): Steps<boolean> {
  const { random, budget, expectedTowers } = search;
  const affordable: Enclosure[] = [];
  for (
    let tries = 0;
    tries <
    Math.min(expectedTowers / TOWERS_PER_ENCLOSURE_TRIED, ENCLOSURE_WORK / search.sites.length);
    tries++
  ) {
    const enclosure = randomEnclosure(search, grower);
    if (enclosure.crossings > 0 && enclosure.walls.length - 1 <= budget) affordable.push(enclosure);
    yield grower.takeWork();
  }
  for (const { walls } of affordable.sort((a, b) => b.crossings - a.crossings)) {
    for (let tries = 0; tries < DOORS_TRIED; tries++) {
      if (annealer.restartFrom(walls.toSpliced(random.below(walls.length), 1))) return true;
    }
    yield search.sites.length;
  }
  return false;
}
