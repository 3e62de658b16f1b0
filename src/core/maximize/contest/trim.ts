import { withRoom } from '../../arrays.ts';
import { type Steps } from '../../steps.ts';
import { columnOf, type Field, rowOf } from '../field.ts';
import { type Contest, WORK_PER_STEP } from './contest.ts';
import { Layout } from './layout.ts';

const FAR = 0x3fffffff;
const MOST_PLANE_SPOTS = 16e6;
const SPOTS_PER_WORK = 8;

/** Visits each (spot, breaks used) that no earlier and thriftier arrival beats, nearest first. */
function flood(
  field: Field,
  source: number,
  breaks: number,
  enter: (spot: number, used: number, moves: number) => number,
): void {
  const fewest = new Int32Array(field.rock.length).map((_, spot) => {
    const [x, y] = [columnOf(field, spot), rowOf(field, spot)];
    return x < 0 || y < 0 || x >= field.width || y >= field.height ? 0 : breaks + 1;
  });
  let queue: Int32Array = Int32Array.of(source, enter(source, 0, 0));
  fewest[source] = 0;
  for (let head = 0, tail = 2, moves = 1; head < tail; moves++) {
    queue = withRoom(queue, tail + 4 * (tail - head));
    for (const end = tail; head < end; head += 2) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + field.sides[side];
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
  { field, isFree, settings }: Contest,
  layout: Uint8Array,
  cells: number,
): Uint8Array {
  const { breaks } = settings;
  const size = layout.length;
  if (size * (breaks + 1) > MOST_PLANE_SPOTS) return layout;
  // By breaks allowed and spot: the moves to the goal, not counting a wall on the spot itself.
  const toGoal = new Int32Array(size * (breaks + 1)).fill(FAR);
  flood(field, field.goal, breaks, (spot, used, moves) => {
    for (let at = used * size + spot; at < toGoal.length && toGoal[at] > moves; at += size)
      toGoal[at] = moves;
    return used + layout[spot];
  });
  const kept = field.rock.slice();
  flood(field, field.start, breaks, (spot, used, moves) => {
    if (layout[spot] && isFree[spot] && moves + toGoal[(breaks - used) * size + spot] + 1 < cells)
      kept[spot] = 1;
    return used + kept[spot];
  });
  return kept;
}

/** Offers a layout of any number of walls, giving up as little length as the budget forces. */
export function* offerThinned(contest: Contest, layout: Uint8Array): Steps {
  const work = (layout.length * (contest.settings.breaks + 1)) / SPOTS_PER_WORK;
  const whole = contest.walker.length(layout);
  let best = contest.field.rock;
  for (
    let least = 0, most = whole, cells = whole;
    most > least && most >= contest.bestCells;
    cells = (least + most + 1) >> 1
  ) {
    const thin = thinned(contest, layout, cells);
    if (contest.wallsIn(thin) <= contest.budget) [least, best] = [cells, thin];
    else most = cells - 1;
    yield work;
  }
  if (contest.isRecord(contest.walker.length(best), contest.wallsIn(best)))
    contest.offerLayout(best);
}

/** Whenever there is a new best maze, takes out every wall that it can do without. */
export function* shedSpareWalls(contest: Contest): Steps {
  for (let checked = contest.board; ;) {
    yield WORK_PER_STEP;
    if (contest.standing.maze === checked) continue;
    const cells = contest.bestCells;
    const layout = new Layout(contest, contest.bestLayout());
    let work = 0;
    for (const wall of contest.random.shuffle([...layout.walls])) {
      layout.flip(wall);
      if (layout.length() === cells) layout.keep();
      else layout.takeBack();
      if ((work += layout.takeWork()) < WORK_PER_STEP) continue;
      yield work;
      work = 0;
      if (contest.bestCells > cells) break;
    }
    if (contest.isRecord(cells, layout.walls.length)) contest.offerLayout(layout.marks);
    if (contest.bestCells === cells) checked = contest.standing.maze;
  }
}
