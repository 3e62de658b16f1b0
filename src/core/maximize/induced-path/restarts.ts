import { metered, type Steps } from '../../steps.ts';
import { hasBetterMaze } from '../incumbent.ts';
import type { Strategy } from '../portfolio.ts';
import { BoardSweeper } from './board-sweeper.ts';
import { narrowScans } from './frontier-dp/scan.ts';
import type { InducedPathSearch } from './induced-path-search.ts';
import { walkPath } from './marked-path.ts';
import {
  MOST_CELLS_FOR_FEWEST_WALLS,
  SLOTS_FOR_SWEEP_AT_ALL,
  SLOTS_FOR_SWEEP_FIRST,
} from './whole-board.ts';
import { WindowSearch } from './window-search.ts';

// These are judgements, and `npm run bench -- hard` shows a change.
/** Many starts from a narrow beam save more walls than a few from a wide one. */
const BEAM_WIDTH = 400;
const WINDOW = { width: 12, height: 18 };
const WINDOW_EFFORT = { beamWidth: 150, stripWidth: 6, wallCandidates: 2 };
/** A start is given up after this much work without a gain, for each usable cell. */
const PATIENCE_PER_CELL = 500;
/** Windows often add this many cells to a fresh path, and seldom more. */
const MOST_CELLS_SHORT = 2;
/** The strategy ends after this many starts in a row have left the best maze as it was. */
const MOST_IDLE_STARTS = 200;
/** An open board 14 wide takes this many slots. Up to here, the sweep soon has every longest path. */
const SLOTS_FOR_QUICK_PROOF = 16;
const SHARE = 8;
/** On a board too wide for a narrow beam to find the longest path, the length comes first. */
const SHARE_WHILE_SHORT = 1 / 4;

/**
 * Looks for fewer walls without waiting for a proof of the length. Windows save walls quickly, but
 * cannot change a maze's overall pattern, so they start again and again from a fresh sweep.
 */
export const restartsStrategy: Strategy<InducedPathSearch> = {
  share({ usableCells, isProver, settings, gap, slots }) {
    if (usableCells > MOST_CELLS_FOR_FEWEST_WALLS || slots > SLOTS_FOR_SWEEP_AT_ALL) return 0;
    if (slots <= SLOTS_FOR_QUICK_PROOF) return 0;
    if (isProver && settings.threadCount > 1) return 0;
    return gap === 0 || slots <= SLOTS_FOR_SWEEP_FIRST ? SHARE : SHARE_WHILE_SHORT;
  },
  *run(search) {
    let known = search.incumbent;
    for (let idleStarts = 0; idleStarts < MOST_IDLE_STARTS; idleStarts++) {
      const path = yield* freshPath(search);
      if (path) yield* saveWalls(search, path);
      if (!hasBetterMaze(search.incumbent, known)) continue;
      // The new best maze may have come from a strategy that paid no heed to its walls.
      yield* saveWalls(search, search.bestPath());
      [known, idleStarts] = [search.incumbent, 0];
    }
  },
};

/** A path about as long as the best, by a sweep that knows nothing else of the best. */
function* freshPath(search: InducedPathSearch): Steps<Int32Array | null> {
  const { grid, box, random } = search;
  const sweeper = new BoardSweeper(search, search.wholeBoardBy(random.pick(narrowScans(box))));
  const { solutions } = yield* sweeper.sweep({
    beamWidth: BEAM_WIDTH,
    leastCells: search.bestScore - MOST_CELLS_SHORT,
    keepTies: false,
  });
  if (!solutions) return null;
  const onPath = new Uint8Array(grid.rock.length);
  solutions.mark(onPath, random);
  return walkPath(grid, onPath);
}

/** Sweeps windows for a longer path or else fewer walls, until they no longer gain. */
function* saveWalls(search: InducedPathSearch, first: Int32Array): Steps {
  const { grid, random, blocker, usableCells } = search;
  const windowSearch = new WindowSearch(grid, first, random);
  let [path, cells, walls] = [first, 0, Infinity];
  for (let idleWork = 0; idleWork < PATIENCE_PER_CELL * usableCells;) {
    if (path.length < search.bestScore - MOST_CELLS_SHORT) return;
    const box = windowSearch.windowRound(path[random.below(path.length)], WINDOW);
    search.activity = { task: 'walls', box };
    yield* metered(windowSearch.sweepWindow(box, WINDOW_EFFORT), (work) => (idleWork += work));
    path = windowSearch.path();
    const pathWalls = blocker.leastWalls(path, path.length);
    if ((path.length - cells || walls - pathWalls) <= 0) continue;
    [cells, walls, idleWork] = [path.length, pathWalls, 0];
    search.offerPath(path);
  }
}
