import { manhattan } from '../model/geometry.ts';
import { type Maze } from '../model/maze.ts';
import { type Steps } from '../steps.ts';
import { confinedSearch } from './confined-search.ts';
import { BucketAStar } from './kernels/bucket-astar.ts';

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
