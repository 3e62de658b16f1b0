import { maySqueeze } from '../../../model/level.ts';
import type { Steps } from '../../../steps.ts';
import { Placement, type PlacementSearch, WORK_PER_STEP } from '../placement-search.ts';

/**
 * How often each kind of move is made. A *separating* wall is all that parts the open cells round
 * it, so that removing it opens a barrier.
 */
interface MoveMix {
  /** How many more times a wall is picked while the last pick is separating. */
  readonly repicks: number;
  /** The chance that a whole chain of walls moves by one step. */
  readonly shiftChain: number;
  /**
   * Otherwise, the chance that a separating wall may move further than to one of its four sides.
   */
  readonly freeSeparating: number;
  /** The chance that any other move goes to one of the eight neighbours. */
  readonly nudge: number;
  /** The chance that a wall from elsewhere goes to the tip of a barrier, and not to the route. */
  readonly toTip: number;
}

// These are judgements, and `npm run bench -- rules` shows a change. Local moves are accepted more
// often, and distant ones change the shape of the maze.

/** With no break, nearly all gains come from moving one barrier's tip to another's. */
const MIX_WITHOUT_BREAKS: MoveMix = {
  repicks: 4,
  shiftChain: 0.3,
  freeSeparating: 0.03,
  nudge: 0.15,
  toTip: 0.6,
};
const MIX_WITH_BREAKS: MoveMix = {
  repicks: 0,
  shiftChain: 0.1,
  freeSeparating: 0.5,
  nudge: 0.3,
  toTip: 0,
};
/** One move in this many adds a wall, while the budget allows. */
const ADD_ONE_IN = 4;
/** Of the walls that leave their neighbourhood, one in this many is not put back. */
const REMOVE_ONE_IN = 50;
/** Of the walls that go to a tip, one in this many ignores the diagonals. */
const ANY_SIDE_ONE_IN = 3;
/** Of the walls that go to the route, one in this many goes beside it. */
const BESIDE_ROUTE_ONE_IN = 5;
const REPICKS_FOR_TIP = 8;
const LONGEST_CHAIN = 13;
/**
 * A barrier too thin to stop the walker is on its way to being thick enough, and gets some credit.
 */
const CREDIT_FOR_THIN_WALLS = 0.3;
/** An estimate of the work of an attempt, apart from its searches. */
const WORK_PER_ATTEMPT = 0.5;
/** The route only suggests where to add walls, so it may be this many moves old. */
const MOVES_PER_ROUTE = 6;

/** The directions in which tips mostly grow, as positions in `ring`. A long barrier never turns. */
export const DIAGONALS = { falling: [1, 5], rising: [3, 7], any: [1, 3, 5, 7] };
export type Diagonals = readonly number[];
/** A diagonal barrier does not stop a walker who may squeeze, so there tips grow straight. */
const STRAIGHT_ON = [0, 2, 4, 6];

function scoreOf(cells: number, unbroken: number): number {
  return cells + CREDIT_FOR_THIN_WALLS * (unbroken - cells);
}

/** Simulated annealing of walls of one cell, whose moves mostly go from one barrier's tip to another's. */
export class TipAnnealer {
  readonly placement: Placement;
  /** The longest route that it had during the last `run`. */
  peak: number;
  private cells: number;
  private score: number;
  private readonly search: PlacementSearch;
  private readonly mix: MoveMix;
  private readonly diagonals: Diagonals;
  /** The eight neighbours, in order round an index; the even ones are beside it. */
  private readonly ring: Int32Array;
  private readonly route: Int32Array;
  /** The sites whose walls the move being tried has put up or taken down. */
  private readonly flipped: number[] = [];
  private routeLength = 0;
  private routeAge = Infinity;

  constructor(
    search: PlacementSearch,
    sites: Iterable<number>,
    diagonals: Diagonals = DIAGONALS.any,
  ) {
    const { stride } = search.grid;
    this.search = search;
    this.diagonals = maySqueeze(search.puzzle.level) ? STRAIGHT_ON : diagonals;
    this.mix = search.rules.against === 0 ? MIX_WITHOUT_BREAKS : MIX_WITH_BREAKS;
    this.placement = new Placement(search).replaceBy(sites);
    this.ring = Int32Array.of(
      1,
      stride + 1,
      stride,
      stride - 1,
      -1,
      -1 - stride,
      -stride,
      1 - stride,
    );
    this.route = new Int32Array(search.isSite.length);
    this.peak = this.cells = this.placement.evaluator.score();
    this.score = scoreOf(this.cells, this.placement.evaluator.unbrokenScore());
  }

  /** The temperature is in cells of length. */
  *run(work: number, temperature: number): Steps {
    this.peak = this.cells;
    for (let done = 0; done < work;) {
      let step = 0;
      while (step < Math.min(work, WORK_PER_STEP)) {
        this.attempt(temperature);
        step += this.placement.evaluator.takeWork() + WORK_PER_ATTEMPT;
      }
      done += step;
      this.search.activity = { task: 'anneal', box: null };
      yield step;
    }
  }

  private attempt(temperature: number): void {
    const { search, placement } = this;
    const { evaluator } = placement;
    const { random } = search;
    if (this.routeAge >= MOVES_PER_ROUTE) {
      this.routeLength = evaluator.traceRoute(this.route);
      this.routeAge = 0;
    }
    const unbroken = this.move() ? evaluator.unbrokenScore() : 0;
    // This is the Metropolis rule, with the lowest acceptable score drawn before measuring.
    const threshold = this.score + temperature * Math.log(1 - random.fraction());
    // The walker's route is no longer than the unbroken one, which is the cheaper to measure.
    if (unbroken === 0 || unbroken < threshold) return this.undo();
    const cells = search.rules.against === 0 ? unbroken : evaluator.score();
    if (scoreOf(cells, unbroken) < threshold) return this.undo();
    this.score = scoreOf(cells, unbroken);
    this.flipped.length = 0;
    this.routeAge += cells === this.cells ? 1 : MOVES_PER_ROUTE;
    this.cells = cells;
    this.peak = Math.max(this.peak, cells);
    if (search.isRecord(cells, placement.sites.length)) search.offerSites(placement.sites);
  }

  /** Flips a few indices. False if the result is not worth measuring. */
  private move(): boolean {
    const { search, placement, ring, mix } = this;
    const { random } = search;
    const count = placement.sites.length;
    if (count === 0 || (count < search.budget && random.below(ADD_ONE_IN) === 0))
      return this.addWallAnywhere();
    const wall = this.pickWall(mix.repicks);
    const wasSeparating = this.isSeparating(wall);
    this.flip(wall);
    if (random.fraction() < mix.shiftChain) return this.shiftChain(wall);
    if (wasSeparating && random.fraction() >= mix.freeSeparating)
      return this.addWall(wall + ring[2 * random.below(4)]);
    if (random.fraction() < mix.nudge) return this.addWall(wall + random.pick(ring));
    return random.below(REMOVE_ONE_IN) === 0 || this.addWallAnywhere();
  }

  private flip(site: number): void {
    this.toggle(site);
    this.flipped.push(site);
  }

  private toggle(site: number): void {
    if (this.placement.has(site)) this.placement.remove(site);
    else this.placement.add(site);
  }

  private undo(): void {
    for (let site = this.flipped.pop(); site !== undefined; site = this.flipped.pop())
      this.toggle(site);
  }

  /** False if the site is taken, or no wall may go there. */
  private addWall(site: number): boolean {
    if (!this.placement.fits(site)) return false;
    this.flip(site);
    return true;
  }

  private pickWall(repicks: number): number {
    for (; ; repicks--) {
      const wall = this.search.random.pick(this.placement.sites);
      if (repicks === 0 || !this.isSeparating(wall)) return wall;
    }
  }

  /** Whether the open cells round a wall form more than one arc. */
  private isSeparating(index: number): boolean {
    const { ring } = this;
    const { layout } = this.placement.evaluator;
    let arcs = 0;
    for (let side = 0; side < 8; side += 2) {
      if (!layout[index + ring[side]])
        arcs += layout[index + ring[side + 1]] | layout[index + ring[(side + 2) & 7]];
    }
    return arcs > 1;
  }

  /** Moves a chain of walls, whose first has been removed, by one step. */
  private shiftChain(first: number): boolean {
    const { placement, ring, flipped } = this;
    const { random } = this.search;
    const most = 2 + random.below(LONGEST_CHAIN - 1);
    for (
      let index = first, side = random.below(8), misses = 0;
      flipped.length < most && misses < 8;
    ) {
      if (placement.has(index + ring[side])) {
        this.flip((index += ring[side]));
        misses = 0;
      } else {
        side = (side + 1) & 7;
        misses++;
      }
    }
    const shift = ring[2 * random.below(4)];
    for (let at = 0, removed = flipped.length; at < removed; at++)
      this.addWall(flipped[at] + shift);
    return true;
  }

  /** A wall off the route does not lengthen the route, but may be the start of a barrier that does. */
  private addWallAnywhere(): boolean {
    const { placement, ring } = this;
    const { random } = this.search;
    if (placement.sites.length > 0 && random.fraction() < this.mix.toTip) {
      const side =
        random.below(ANY_SIDE_ONE_IN) > 0 ? random.pick(this.diagonals) : random.below(8);
      return this.addWall(this.pickWall(REPICKS_FOR_TIP) + ring[side]);
    }
    const onRoute = this.route[random.below(this.routeLength)];
    return this.addWall(
      random.below(BESIDE_ROUTE_ONE_IN) === 0 ? onRoute + random.pick(ring) : onRoute,
    );
  }
}
