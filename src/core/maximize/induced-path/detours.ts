import type { Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { FIRST, type Strategy } from '../portfolio.ts';
import { reportGrowth, reportSpot } from './activities.ts';
import { DetourPath } from './detour-path.ts';
import type { InducedPathSearch } from './induced-path-search.ts';

// These are judgements, and the first mazes in `npm run bench -- maximize` show a change.
/** A longer stretch frees more cells for its detour, but is harder to beat. */
const MOST_MOVES_REPLACED = 30;
/** Tries start up to this many moves apart. Closer ones gain more in a pass, which takes longer. */
const MOST_MOVES_BETWEEN_TRIES = 8;
/** A larger area packs better, but a try that fails beside it wastes more. */
const DETOUR_AREA = 4000;
/** Once a pass lengthens the path by less than this factor, windows gain more for their work. */
const LEAST_PROGRESS = 1.005;
/** An estimate of the indices that are flooded and searched in the time of one unit of work. */
const INDICES_PER_WORK = 4;
const INDICES_PER_STEP = 16_000;

/** Fills any board in linear time and with no tables, so that there is a good maze at once. */
export const detoursStrategy: Strategy<InducedPathSearch> = {
  share: ({ incumbent }) => (isLengthProved(incumbent) ? 0 : FIRST),
  *run(search) {
    const path = new DetourPath(search.grid, search.bestPath(), search.random);
    path.reroute(search.grid.start, Infinity, Infinity);
    reportGrowth(search, path);
    yield* offer(search, path);
    // With no rock in the way, stripes give a longer path sooner.
    if (!search.isBare) yield* lengthenByDetours(search, path);
  },
};

/** Tries detours from one end of a path to the other, again and again while that pays. */
export function* lengthenByDetours(search: InducedPathSearch, path: DetourPath): Steps {
  const { grid, random } = search;
  for (let before = 0; path.cells > before * LEAST_PROGRESS;) {
    before = path.cells;
    for (let index = grid.start; index !== grid.goal;) {
      reportSpot(search, 'detour', index);
      path.reroute(index, 2 + random.below(MOST_MOVES_REPLACED - 1), DETOUR_AREA);
      let moves = 1 + random.below(MOST_MOVES_BETWEEN_TRIES);
      for (; moves > 0 && index !== grid.goal; moves--) index = path.next[index];
      if (path.flooded >= INDICES_PER_STEP) yield takeWork(path);
    }
    yield* offer(search, path);
  }
}

function* offer(search: InducedPathSearch, path: DetourPath): Steps {
  yield takeWork(path);
  if (path.cells <= search.bestScore) return;
  search.offerPath(path.path());
  // Walling a path in takes about one unit of work for each cell of the board.
  yield search.usableCells;
}

function takeWork(path: DetourPath): number {
  const work = path.flooded / INDICES_PER_WORK;
  path.flooded = 0;
  return work;
}
