import { withRoom } from '../../arrays.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import type { Strategy } from '../portfolio.ts';
import { Placement, type PlacementSearch, WORK_PER_STEP } from './placement-search.ts';

const FAR = 0x3fffffff;
/** The table of distances takes 4 bytes a state, so this keeps it to 64 MB. */
const MOST_STATES = 16e6;
/** An estimate of the states that are thinned in the time of one unit of work. */
const STATES_PER_WORK = 8;

/**
 * Visits states (index, breaks used), nearest first, but none whose index was reached before with
 * as few breaks. `enter` gets the breaks used before the index, and returns those used after it.
 */
function flood(
  grid: PaddedGrid,
  source: number,
  breaks: number,
  enter: (index: number, used: number, moves: number) => number,
): void {
  const fewestBreaks = new Int32Array(grid.rock.length).map((_, index) => {
    const [x, y] = [columnOf(grid, index), rowOf(grid, index)];
    return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? 0 : breaks + 1;
  });
  let queue: Int32Array = Int32Array.of(source, enter(source, 0, 0));
  fewestBreaks[source] = 0;
  for (let head = 0, tail = 2, moves = 1; head < tail; moves++) {
    queue = withRoom(queue, tail + 4 * (tail - head));
    for (const end = tail; head < end; head += 2) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + grid.sides[side];
        if (queue[head + 1] >= fewestBreaks[next]) continue;
        const used = enter(next, queue[head + 1], moves);
        if (used >= fewestBreaks[next]) continue;
        queue[tail++] = next;
        queue[tail++] = fewestBreaks[next] = used;
      }
    }
  }
}

/**
 * Takes added walls away, leaving a route of at least `cells`, for the price of two searches.
 *
 * A flood from the start treats every added wall as gone. It puts one back if a route through it,
 * going on to the goal in the old layout, would be too short. Any route that is too short has a
 * last missing wall. The flood gets there no later than that route, so the wall would have been put
 * back.
 */
function* thinned(
  { grid, isSite, rules }: PlacementSearch,
  layout: Uint8Array,
  cells: number,
): Steps<Uint8Array> {
  const breaks = rules.against;
  const size = layout.length;
  if (size * (breaks + 1) > MOST_STATES) return layout;
  // For each number of breaks and each index, this holds the moves to the goal, not counting a wall
  // on the index itself.
  const toGoal = new Int32Array(size * (breaks + 1)).fill(FAR);
  flood(grid, grid.goal, breaks, (index, used, moves) => {
    for (let at = used * size + index; at < toGoal.length && toGoal[at] > moves; at += size)
      toGoal[at] = moves;
    return used + layout[index];
  });
  yield 0;
  const kept = grid.rock.slice();
  flood(grid, grid.start, breaks, (index, used, moves) => {
    if (
      layout[index] &&
      isSite[index] &&
      moves + toGoal[(breaks - used) * size + index] + 1 < cells
    )
      kept[index] = 1;
    return used + kept[index];
  });
  return kept;
}

/** Offers a layout of any number of walls, giving up as little length as the budget forces. */
export function* offerThinned(search: PlacementSearch, layout: Uint8Array): Steps {
  const work = (layout.length * (search.rules.against + 1)) / STATES_PER_WORK;
  // Against many breaks each search is slow, so a pause before it lets a time limit be seen.
  yield 0;
  const fullLength = search.measure(layout);
  yield 0;
  let best = search.grid.rock;
  // A binary search finds the greatest length whose thinned layout keeps to the budget.
  for (
    let least = 0, most = fullLength, cells = fullLength;
    most > least && most >= search.bestScore;
    cells = (least + most + 1) >> 1
  ) {
    const thin = yield* thinned(search, layout, cells);
    if (search.sitesIn(thin).length <= search.budget) [least, best] = [cells, thin];
    else most = cells - 1;
    yield work;
  }
  const cells = search.measure(best);
  yield 0;
  const sites = search.sitesIn(best);
  if (search.isRecord(cells, sites.length)) search.offerSites(sites);
}

/** Whenever there is a new best maze, takes out every tower that it can do without. */
export const spareTowersStrategy: Strategy<PlacementSearch> = {
  // Elsewhere the swap annealer takes spare towers down by itself.
  supports: ({ hasPlainWalls }) => hasPlainWalls,
  // This is a judgement: more saves towers sooner, but takes work from the search for length.
  share: () => 2,
  run: removeSpareTowers,
};

function* removeSpareTowers(search: PlacementSearch): Steps {
  const placement = new Placement(search);
  const { evaluator, sites } = placement;
  for (let checked = search.puzzle.walls; search.budget > 0;) {
    yield WORK_PER_STEP;
    if (search.incumbent.walls === checked) continue;
    const score = search.bestScore;
    let work = 0;
    for (const site of search.random.shuffle([...placement.replaceBy(search.bestSites()).sites])) {
      placement.remove(site);
      if (evaluator.score() !== score) placement.add(site);
      if ((work += evaluator.takeWork()) < WORK_PER_STEP) continue;
      yield work;
      work = 0;
      if (search.bestScore > score) break;
    }
    if (search.isRecord(score, sites.length)) search.offerSites(sites);
    if (search.bestScore === score) checked = search.incumbent.walls;
  }
}
