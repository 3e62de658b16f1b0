import { type Steps } from '../../steps.ts';
import { type InterdictionSearch, WORK_PER_STEP } from './interdiction-search.ts';
import { Placement } from './placement.ts';

/** How often each kind of move is made. */
interface Mix {
  /** Further picks of a wall while the one in hand is a link. */
  readonly repicks: number;
  readonly shiftChain: number;
  /** Of the moves of a link: those that go further than into its own gap. */
  readonly freeLink: number;
  /** Of the other moves: those to a neighbouring index, and of the rest, those to the tip of a barrier. */
  readonly nudge: number;
  readonly toTip: number;
}

/** With no break, nearly all gains come from moving one barrier's tip to another's. */
const THIN_WALLS: Mix = { repicks: 4, shiftChain: 0.3, freeLink: 0.03, nudge: 0.15, toTip: 0.6 };
const THICK_WALLS: Mix = { repicks: 0, shiftChain: 0.1, freeLink: 0.5, nudge: 0.3, toTip: 0 };
const CREDIT_FOR_THIN_WALLS = 0.3;
/** The diagonals along which tips mostly grow, as sides of the ring. Barriers never turn once they are long. */
export const GRAINS = { falling: [1, 5], rising: [3, 7], any: [1, 3, 5, 7] };
export type Grain = readonly number[];
const LONGEST_CHAIN = 13;
const WORK_PER_ATTEMPT = 0.5;
/** The route only suggests where to drop walls, so it may be this many moves old. */
const MOVES_PER_ROUTE = 6;

/** A barrier too thin to stop the walker is on its way to being thick enough, and gets some credit. */
function scoreOf(cells: number, unbroken: number): number {
  return cells + CREDIT_FOR_THIN_WALLS * (unbroken - cells);
}

/** Simulated annealing over where the walls stand. */
export class Annealer {
  readonly placement: Placement;
  /** The longest that it was during the last `run`. */
  peak: number;
  private cells: number;
  private score: number;
  private readonly search: InterdictionSearch;
  private readonly mix: Mix;
  private readonly grain: Grain;
  /** The eight neighbours, in order round an index; the even ones are beside it. */
  private readonly ring: Int32Array;
  private readonly route: Int32Array;
  private routeLength = 0;
  private routeAge = Infinity;

  constructor(search: InterdictionSearch, layout: Uint8Array, grain: Grain = GRAINS.any) {
    const { stride } = search.grid;
    this.search = search;
    this.grain = grain;
    this.mix = search.rules.against === 0 ? THIN_WALLS : THICK_WALLS;
    this.placement = new Placement(search, layout);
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
    this.route = new Int32Array(layout.length);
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
    const least = this.score + temperature * Math.log(1 - random.fraction());
    // The walker's route is no longer than the unbroken one, which is the cheaper to measure.
    if (unbroken === 0 || unbroken < least) return placement.takeBack();
    const cells = search.rules.against === 0 ? unbroken : evaluator.score();
    if (scoreOf(cells, unbroken) < least) return placement.takeBack();
    this.score = scoreOf(cells, unbroken);
    placement.keep();
    this.routeAge += cells === this.cells ? 1 : MOVES_PER_ROUTE;
    this.cells = cells;
    this.peak = Math.max(this.peak, cells);
    if (search.isRecord(cells, placement.walls.length)) search.offerLayout(placement.layout);
  }

  /** Flips a few indices. False if the result is not worth measuring. */
  private move(): boolean {
    const { search, placement, ring, mix } = this;
    const { random } = search;
    const count = placement.walls.length;
    if (count === 0 || (count < search.budget && random.below(4) === 0)) return this.dropAnywhere();
    const wall = this.pickWall(mix.repicks);
    const isLink = this.isLink(wall);
    placement.flip(wall);
    if (random.fraction() < mix.shiftChain) return this.shiftChain(wall);
    if (isLink && random.fraction() >= mix.freeLink)
      return placement.drop(wall + ring[2 * random.below(4)]);
    if (random.fraction() < mix.nudge) return placement.drop(wall + random.pick(ring));
    return random.below(50) === 0 || this.dropAnywhere();
  }

  private pickWall(repicks: number): number {
    for (; ; repicks--) {
      const wall = this.search.random.pick(this.placement.walls);
      if (repicks === 0 || !this.isLink(wall)) return wall;
    }
  }

  /** Whether a wall is all that parts the open cells round it, so that lifting it opens a barrier. */
  private isLink(index: number): boolean {
    const { ring } = this;
    const { layout } = this.placement;
    let arcs = 0;
    for (let side = 0; side < 8; side += 2) {
      if (!layout[index + ring[side]])
        arcs += layout[index + ring[side + 1]] | layout[index + ring[(side + 2) & 7]];
    }
    return arcs > 1;
  }

  /** Moves a chain of walls, whose first has been lifted, by one step. */
  private shiftChain(first: number): boolean {
    const { placement, ring } = this;
    const { flipped } = placement;
    const { random } = this.search;
    const most = 2 + random.below(LONGEST_CHAIN - 1);
    for (
      let index = first, side = random.below(8), misses = 0;
      flipped.length < most && misses < 8;
    ) {
      if (placement.isAdded(index + ring[side])) {
        placement.flip((index += ring[side]));
        misses = 0;
      } else {
        side = (side + 1) & 7;
        misses++;
      }
    }
    const shift = ring[2 * random.below(4)];
    for (let nth = 0, lifted = flipped.length; nth < lifted; nth++)
      placement.drop(flipped[nth] + shift);
    return true;
  }

  /** A wall off the route cannot lengthen it, unless it builds toward one that does. */
  private dropAnywhere(): boolean {
    const { placement, ring } = this;
    const { random } = this.search;
    if (placement.walls.length > 0 && random.fraction() < this.mix.toTip) {
      const side = random.below(3) > 0 ? random.pick(this.grain) : random.below(8);
      return placement.drop(this.pickWall(8) + ring[side]);
    }
    const onRoute = this.route[random.below(this.routeLength)];
    return placement.drop(random.below(5) === 0 ? onRoute + random.pick(ring) : onRoute);
  }
}
