/** The size of a route. */
export interface Way {
  readonly moves: number;
  readonly breaks: number;
}

/** How far one guess may move the penalty, as factors. Judgements: `npm run bench -- solve`. */
const LEAST_RISE = 1.5;
const MOST_RISE = 4;
const MOST_FALL = 2;
/** A judgement from perfect mazes, where the breaks go about as the penalty to the power −2/3. */
const RISE_EXPONENT = 1.5;

/**
 * Looks for the penalty at which the cheapest way uses just the breaks allowed, since there the
 * Lagrangian bound is tightest. A poor choice costs time, but never changes a route.
 */
export class PenaltySearch {
  /** The latest cheapest way that kept within the breaks. It is a real route. */
  within: Way | null = null;
  penalty: number;
  /** The latest that took too many. */
  private beyond: Way | null = null;
  private readonly breaks: number;
  private readonly mostPenalty: number;
  private readonly tried = new Set<number>();

  constructor(breaks: number, guess: number, mostPenalty: number) {
    this.breaks = breaks;
    this.mostPenalty = mostPenalty;
    this.penalty = this.clamp(guess);
  }

  /** Takes the cheapest way at `penalty`, and moves on to another. False if none is worth a try. */
  advance(way: Way): boolean {
    if (way.breaks > this.breaks) this.beyond = way;
    else this.within = way;
    this.tried.add(this.penalty);
    this.penalty = this.clamp(this.guessAfter(way));
    return way.breaks !== this.breaks && !this.tried.has(this.penalty);
  }

  private guessAfter(way: Way): number {
    const { within, beyond } = this;
    // The cutting-plane step: the penalty at which the two ways cost the same.
    if (within && beyond) return (within.moves - beyond.moves) / (beyond.breaks - within.breaks);
    const factor = (way.breaks / this.breaks) ** RISE_EXPONENT;
    return within
      ? Math.floor(this.penalty * Math.max(factor, 1 / MOST_FALL))
      : Math.ceil(this.penalty * Math.min(Math.max(factor, LEAST_RISE), MOST_RISE));
  }

  private clamp(penalty: number): number {
    return Math.max(1, Math.min(Math.round(penalty), this.mostPenalty));
  }
}
