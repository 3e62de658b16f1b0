import { lanesOf } from '../../../model/level.ts';
import type { Steps } from '../../../steps.ts';
import { type Enclosure, randomEnclosure } from '../constructions/enclosure.ts';
import { FenceBuilder } from '../constructions/fences.ts';
import { TreeGrower } from '../constructions/tree-grower.ts';
import type { Candidate, PlacementSearch } from '../placement-search.ts';
import { SwapAnnealer } from './swap-annealer.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
/** A run of the first round makes this many moves for each tower. */
const FIRST_EFFORT = 5;
/** One maze in this many goes on to the next round, whose runs are as many times longer. */
const GROWTH = 3;
/** Crossover soon improves a small maze, but one with more towers than this needs long runs first. */
const MOST_TOWERS_FOR_FEW_ROUNDS = 250;
const FEW_ROUNDS = 2;
const MANY_ROUNDS = 4;
const MOST_WAITING = 30;
/** This share of the first runs begins with an enclosure, if the budget allows one. */
const ENCLOSURE_SHARE = 0.7;
/** This share of the others begins with fences, if the budget can fill the board. With fewer towers, bare starts vary more, and end longer. */
const FENCE_SHARE = 0.5;
/** A first run with more towers takes longer, so it is worth choosing among more enclosures for it. */
const TOWERS_PER_ENCLOSURE_TRIED = 5;
/** On a large board each takes long, so only as many are tried as have this many cells in all. */
const ENCLOSURE_WORK = 2e5;
const DOORS_TRIED = 12;

interface Round {
  finished: number;
  promoted: number;
  /** The mazes that have not gone on yet, with the longest last. */
  readonly waiting: Candidate[];
}

const isPromotionDue = ({ finished, promoted }: Round): boolean =>
  finished >= GROWTH * (promoted + 1);

/**
 * Which way a route winds round the checkpoints is settled in the first moments of annealing, and
 * hardly changes later. So this makes many short runs, and gives longer ones only to their best.
 */
export class SuccessiveHalving {
  private readonly search: PlacementSearch;
  private readonly annealer: SwapAnnealer;
  private readonly grower: TreeGrower | null;
  private readonly builder: FenceBuilder;
  private readonly rounds: readonly Round[];

  constructor(search: PlacementSearch) {
    this.search = search;
    this.annealer = new SwapAnnealer(search);
    const hasCheckpoints = lanesOf(search.puzzle.level)[0].targets.length > 1;
    this.grower = hasCheckpoints && search.rules.footprint === 1 ? new TreeGrower(search) : null;
    this.builder = new FenceBuilder(search);
    const length = search.expectedTowers > MOST_TOWERS_FOR_FEW_ROUNDS ? MANY_ROUNDS : FEW_ROUNDS;
    this.rounds = Array.from({ length }, (): Round => ({ finished: 0, promoted: 0, waiting: [] }));
  }

  get hasRunEveryRound(): boolean {
    return this.rounds.every(({ finished }) => finished > 0);
  }

  /** Makes one run, and gives its best maze. */
  *nextMaze(): Steps<Candidate> {
    const { search, annealer, grower, rounds } = this;
    const round = 1 + rounds.slice(0, -1).findLastIndex(isPromotionDue);
    if (round > 0) {
      rounds[round - 1].promoted++;
      annealer.restartFrom(rounds[round - 1].waiting.pop()?.sites ?? []);
    } else {
      const isEnclosed =
        grower &&
        search.random.fraction() < ENCLOSURE_SHARE &&
        (yield* startFromEnclosure(search, annealer, grower));
      const fences =
        !isEnclosed &&
        search.budget > search.expectedTowers &&
        search.random.fraction() < FENCE_SHARE
          ? yield* this.builder.build()
          : null;
      if (!isEnclosed && !(fences && annealer.restartFrom(fences))) annealer.restartFrom([]);
    }
    yield* annealer.cool(search.expectedTowers * FIRST_EFFORT * GROWTH ** round);
    const { waiting } = rounds[round];
    rounds[round].finished++;
    waiting.push(annealer.peak);
    waiting.sort((a, b) => a.cells - b.cells);
    if (waiting.length > MOST_WAITING) waiting.shift();
    return annealer.peak;
  }
}

/** Of a few enclosures, takes the one whose door most legs pass. False if none leaves a route within the budget. */
function* startFromEnclosure(
  search: PlacementSearch,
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
