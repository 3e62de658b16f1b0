import { manhattan } from '../model/geometry.ts';
import { type Maze } from '../model/maze.ts';
import { type Steps } from '../steps.ts';
import { BucketAStar, type Cutoff } from './kernels/bucket-astar.ts';
import { LagrangianBound } from './kernels/lagrangian-bound.ts';
import { PenaltySearch } from './penalty-search.ts';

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
    const way = bound.cheapestWay();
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
