import { manhattan } from '../../model/geometry.ts';
import type { Maze } from '../../model/maze.ts';
import type { Steps } from '../../steps.ts';
import { BucketAStar, type Cutoff } from './bucket-astar.ts';
import { LagrangianBound, type RouteSize } from './lagrangian-bound.ts';

// All of these are judgements. `npm run bench -- solve` shows a change.
/** With fewer breaks or cells than these, plain A* ends too soon for a Lagrangian bound to be a safe bet. */
const LEAST_BREAKS = 8;
const LEAST_CELLS = 512 * 512;
/** The search is reviewed after this many states a cell, and again each time its work doubles. */
const FIRST_REVIEW = 1 / 8;
/** About what a confined search costs, in states a cell. */
const CONFINED_COST = 2;
/** The states a cell that may be spent on one penalty: about the cost of computing the next. */
const PENALTY_BUDGET = 1 / 2;
/** The first penalty, as a share of the moves that detours are forecast to take for each break. */
const FIRST_PENALTY = 1 / 2;
/** Where the search has hardly had to turn aside yet, the forecast is too low. */
const LEAST_FIRST_PENALTY = 8;
/** A review reads one state in this many. */
const SAMPLE_GAP = 16;

/** A* with the Manhattan distance, which turns to a Lagrangian bound once it proves slow. */
export function adaptiveSearch(maze: Maze, breaks: number): Steps<Int32Array | null> {
  const search = new BucketAStar(maze, breaks);
  const mayPay = search.breaks >= LEAST_BREAKS && maze.walls.length >= LEAST_CELLS;
  return mayPay ? runUnderReview(maze, search) : search.run();
}

function* runUnderReview(maze: Maze, search: BucketAStar): Steps<Int32Array | null> {
  const cells = maze.walls.length;
  const steps = search.run();
  for (let work = 0, review = FIRST_REVIEW * cells; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield step.value;
    work += step.value;
    // The first round settles no cell twice, so it is never slow.
    if (work < review || search.movesAway === 0) continue;
    review = 2 * work;
    // The states grow with the area searched, so with the square of the distance covered.
    const growth = 1 / shareCovered(maze, search) ** 2;
    // Late in a search the forecast is poor, so it must also outweigh the work already done.
    if (work * (growth - 1) < CONFINED_COST * Math.max(cells, work)) continue;

    // The detours grow alike, as the same breaks must last longer.
    const detours = 2 * search.movesAway * growth;
    const penalty = Math.max(LEAST_FIRST_PENALTY, (FIRST_PENALTY * detours) / search.breaks);
    const outcome = yield* confinedSearch(maze, search.breaks, penalty, PENALTY_BUDGET * cells);
    if ('path' in outcome) return outcome.path;
    search.cutoff = outcome.cutoff;
    return yield* steps;
  }
}

/** How much of the Manhattan distance to the goal the search has covered, from 0 to 1. */
function shareCovered(maze: Maze, search: BucketAStar): number {
  const { items, length } = search.log;
  let nearest = search.straightMoves;
  for (let at = 0; at < length; at += SAMPLE_GAP) {
    if (items[at] >= 0)
      nearest = Math.min(nearest, manhattan(maze, search.cellOf(items[at]), maze.goal));
  }
  return 1 - nearest / search.straightMoves;
}

// These three are judgements. `npm run bench -- solve` shows a change.
const MOST_PENALTIES = 6;
/** A bound is searched with if its cheapest way misses the breaks allowed by at most this share. */
const MOST_MISS = 0.5;
/** The first cutoff lies this share of a penalty above the bound. */
const FIRST_SLACK = 0.25;

/** The answer, or else the best cutoff that is known to keep it, if there is one. */
export type Outcome = { readonly path: Int32Array | null } | { readonly cutoff: Cutoff | null };

/**
 * Looks for `BucketAStar`'s route among the few states that a Lagrangian bound leaves. It tries
 * another penalty when the searches with one have settled more than `budget` states.
 */
export function* confinedSearch(
  maze: Maze,
  breaks: number,
  firstPenalty: number,
  budget: number,
): Steps<Outcome> {
  const bound = new LagrangianBound(maze);
  const penalties = new PenaltySearch(breaks, firstPenalty, bound.mostPenalty);
  for (let tried = 1; ; tried++) {
    // The highest penalty finds the fewest breaks, and so a route or else that there is none.
    if (tried === MOST_PENALTIES && !penalties.within) penalties.penalty = bound.mostPenalty;
    yield* bound.compute(penalties.penalty);
    // A shortest route enters no cell twice.
    if (bound.movesFromStart(breaks) >= maze.walls.length) return { path: null };
    const way = bound.cheapestRoute();
    const isLast = !penalties.advance(way) || tried === MOST_PENALTIES;
    const mostMoves = penalties.within?.moves ?? Infinity;
    if (isLast || Math.abs(way.breaks - breaks) <= MOST_MISS * breaks) {
      const path = yield* deepen(maze, breaks, { bound, moves: mostMoves }, budget);
      if (path) return { path };
    }
    if (isLast) return { cutoff: penalties.within && { bound, moves: mostMoves } };
  }
}

/** Iterative deepening: raises the cutoff toward `widest` until a route fits. Null if it gives up. */
function* deepen(
  maze: Maze,
  breaks: number,
  widest: Cutoff,
  budget: number,
): Steps<Int32Array | null> {
  const { bound } = widest;
  const least = Math.max(bound.movesFromStart(breaks), manhattan(maze, maze.start, maze.goal));
  const most = Math.min(widest.moves, maze.walls.length);
  let work = 0;
  for (let slack = Math.ceil(FIRST_SLACK * bound.penalty); ; slack *= 2) {
    const moves = Math.min(least + slack, most);
    const steps = new BucketAStar(maze, breaks, { bound, moves }).run();
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      yield step.value;
      work += step.value;
      if (work > budget) return null;
    }
    if (step.value || moves === most) return step.value;
  }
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
class PenaltySearch {
  /** The latest cheapest way that kept within the breaks. It is a real route. */
  within: RouteSize | null = null;
  penalty: number;
  /** The latest that took too many. */
  private beyond: RouteSize | null = null;
  private readonly breaks: number;
  private readonly mostPenalty: number;
  private readonly tried = new Set<number>();

  constructor(breaks: number, guess: number, mostPenalty: number) {
    this.breaks = breaks;
    this.mostPenalty = mostPenalty;
    this.penalty = this.clamp(guess);
  }

  /** Takes the cheapest way at `penalty`, and moves on to another. False if none is worth a try. */
  advance(way: RouteSize): boolean {
    if (way.breaks > this.breaks) this.beyond = way;
    else this.within = way;
    this.tried.add(this.penalty);
    this.penalty = this.clamp(this.guessAfter(way));
    return way.breaks !== this.breaks && !this.tried.has(this.penalty);
  }

  private guessAfter(way: RouteSize): number {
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
