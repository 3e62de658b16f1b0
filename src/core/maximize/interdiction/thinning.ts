import { withRoom } from '../../arrays.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type InterdictionSearch } from './interdiction-search.ts';

const FAR = 0x3fffffff;
const MOST_PLANE_CELLS = 16e6;
const CELLS_PER_WORK = 8;

/** Visits each (index, breaks used) that no earlier and thriftier arrival beats, nearest first. */
function flood(
  grid: PaddedGrid,
  source: number,
  breaks: number,
  enter: (index: number, used: number, moves: number) => number,
): void {
  const fewest = new Int32Array(grid.rock.length).map((_, index) => {
    const [x, y] = [columnOf(grid, index), rowOf(grid, index)];
    return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? 0 : breaks + 1;
  });
  let queue: Int32Array = Int32Array.of(source, enter(source, 0, 0));
  fewest[source] = 0;
  for (let head = 0, tail = 2, moves = 1; head < tail; moves++) {
    queue = withRoom(queue, tail + 4 * (tail - head));
    for (const end = tail; head < end; head += 2) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + grid.sides[side];
        if (queue[head + 1] >= fewest[next]) continue;
        const used = enter(next, queue[head + 1], moves);
        if (used >= fewest[next]) continue;
        queue[tail++] = next;
        queue[tail++] = fewest[next] = used;
      }
    }
  }
}

/**
 * Takes added walls away, leaving a route of at least `cells`, for the price of two searches.
 *
 * A flood from the start takes every added wall for gone, and puts one back where it could get from
 * there to the goal too soon in the old layout. A route that is too short would have a last missing
 * wall, the flood gets there no later than it does, and so that wall would have been put back.
 */
function thinned(
  { grid, isFree, rules }: InterdictionSearch,
  layout: Uint8Array,
  cells: number,
): Uint8Array {
  const breaks = rules.against;
  const size = layout.length;
  if (size * (breaks + 1) > MOST_PLANE_CELLS) return layout;
  // By breaks allowed and index: the moves to the goal, not counting a wall on the index itself.
  const toGoal = new Int32Array(size * (breaks + 1)).fill(FAR);
  flood(grid, grid.goal, breaks, (index, used, moves) => {
    for (let at = used * size + index; at < toGoal.length && toGoal[at] > moves; at += size)
      toGoal[at] = moves;
    return used + layout[index];
  });
  const kept = grid.rock.slice();
  flood(grid, grid.start, breaks, (index, used, moves) => {
    if (
      layout[index] &&
      isFree[index] &&
      moves + toGoal[(breaks - used) * size + index] + 1 < cells
    )
      kept[index] = 1;
    return used + kept[index];
  });
  return kept;
}

/** Offers a layout of any number of walls, giving up as little length as the budget forces. */
export function* offerThinned(search: InterdictionSearch, layout: Uint8Array): Steps {
  const work = (layout.length * (search.rules.against + 1)) / CELLS_PER_WORK;
  const whole = search.measure(layout);
  let best = search.grid.rock;
  for (
    let least = 0, most = whole, cells = whole;
    most > least && most >= search.bestCells;
    cells = (least + most + 1) >> 1
  ) {
    const thin = thinned(search, layout, cells);
    if (search.wallsIn(thin) <= search.budget) [least, best] = [cells, thin];
    else most = cells - 1;
    yield work;
  }
  if (search.isRecord(search.measure(best), search.wallsIn(best))) search.offerLayout(best);
}
