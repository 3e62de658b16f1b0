import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { BoardSweeper } from './board-sweeper.ts';
import { narrowScans } from './frontier-dp/scan.ts';
import { type InducedPathSearch } from './induced-path-search.ts';

/**
 * Each round takes about 30 times the work of the one before. After a round of this much work, the
 * next is worth the tables for trying other scans. It is a judgement, and `npm run bench -- proofs` shows a change.
 */
const WORK_WORTH_OTHER_SCANS = 3e5;

const EXACT = { beamWidth: Infinity, keepTies: false };

/**
 * Iterative deepening: asks for a path as long as the upper bound, and lowers the bound while there
 * is none. So tight a limit prunes nearly every state, where a beam is full from the first cell to the last.
 * It ends when the length is proved or the states outgrow the memory, and returns the sweeper that did best.
 */
export function* deepen(search: InducedPathSearch, first: BoardSweeper): Steps<BoardSweeper> {
  let sweeper = first;
  let hasTriedOtherScans = false;
  yield* sweeper.prepare(Infinity);
  while (!isLengthProved(search.incumbent)) {
    const leastCells = search.incumbent.upperBound;
    const work = yield* workOfRound(sweeper, leastCells, Infinity);
    if (search.incumbent.upperBound === leastCells) {
      // A path that long may exist, so the round is run again to find it.
      if (search.gap > 0) yield* sweeper.sweep({ ...EXACT, leastCells });
      break;
    }
    if (hasTriedOtherScans || work < WORK_WORTH_OTHER_SCANS || search.gap === 0) continue;
    hasTriedOtherScans = true;
    sweeper = yield* quickestSweeper(search, sweeper, leastCells, work);
  }
  return sweeper;
}

/** Repeats a round from each side of the board. The strips overlook most near the ends, so the side matters. */
function* quickestSweeper(
  search: InducedPathSearch,
  known: BoardSweeper,
  leastCells: number,
  knownWork: number,
): Steps<BoardSweeper> {
  let [quickest, leastWork] = [known, knownWork];
  for (const scan of narrowScans(search.box)) {
    if (scan.fromRight !== scan.fromBottom) continue;
    if (scan.byColumns === known.scan.byColumns && scan.fromBottom === known.scan.fromBottom)
      continue;
    const other = new BoardSweeper(search, search.wholeBoardBy(scan));
    const work = yield* workOfRound(other, leastCells, leastWork);
    if (work < leastWork) [quickest, leastWork] = [other, work];
  }
  return quickest;
}

/** The work of a sweep without that of its tables. It gives up at `mostWork`. */
function* workOfRound(sweeper: BoardSweeper, leastCells: number, mostWork: number): Steps<number> {
  yield* sweeper.prepare(Infinity);
  let work = 0;
  for (const done of sweeper.sweep({ ...EXACT, leastCells, keepPaths: false })) {
    yield done;
    work += done;
    if (work >= mostWork) break;
  }
  return work;
}
