import type { Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { sweepReporter } from './activities.ts';
import type { Region } from './frontier-dp/region.ts';
import { narrowScans, type Scan, stripsWithin } from './frontier-dp/scan.ts';
import { solveStrips, type StripBounds } from './frontier-dp/strip-bounds.ts';
import { sweep, type SweepResult } from './frontier-dp/sweep.ts';
import type { InducedPathSearch, WholeBoard } from './induced-path-search.ts';
import { markPath, walkPath } from './marked-path.ts';

/** The tables may take this part of a thread's memory. States and backpointers share the rest. */
const TABLES_PART = 1 / 3;
/** Measured at 20×20: a sweep that keeps every longest path holds some 25 backpointers for each state. */
const STATES_PART = 1 / 3;
/** A part lives in typed arrays, and Node 20 allows none with more entries than this. */
const MOST_BYTES_PER_PART = 2 ** 32;
/** Measured at 20×20: a state is some 40 bytes, in two lists that grow, and has its buckets in a hash table. */
const BYTES_PER_STATE = 200;
/** A node is 8 bytes. It takes 8 more while its array is copied to a larger one, or 4 more during a collection. */
const BYTES_PER_BACKPOINTER = 16;
/** Table bytes for each state that a sweep may visit. More prune better, but take longer to fill. This is a judgement. */
const TABLE_BYTES_PER_STATE = 100;

export interface BoardSweep {
  readonly beamWidth: number;
  /** Shorter paths are not wanted. */
  readonly leastCells: number;
  /** Whether to keep every longest path. The best maze so far must then have `leastCells`. */
  readonly keepTies: boolean;
  /** If false, the sweep gives a bound and no maze, and its beam may take the backpointers' memory. */
  readonly keepPaths?: boolean;
}

/** Sweeps the whole board by one scan, and reports each maze and bound that a sweep gives. */
export class BoardSweeper {
  readonly scan: Scan;
  readonly region: Region;
  private readonly search: InducedPathSearch;
  private strips: StripBounds | null = null;

  constructor(search: InducedPathSearch, { scan, region }: WholeBoard) {
    this.search = search;
    this.scan = scan;
    this.region = region;
  }

  /** The widest beam that fits in memory beside the tables. */
  get widestBeam(): number {
    return Math.ceil(this.bytesBesideTables(STATES_PART) / BYTES_PER_STATE);
  }

  /** Makes sure of the tables that suit a beam of this width. */
  *prepare(beamWidth: number): Steps<StripBounds> {
    const { search, scan, region } = this;
    const bytes = Math.min(
      search.settings.memory * TABLES_PART,
      region.indices.length * beamWidth * TABLE_BYTES_PER_STATE,
    );
    const stripOf = stripsWithin(search.grid, scan, region, 1, bytes);
    if (this.strips?.stripOf.every((strip, vertex) => strip === stripOf[vertex]))
      return this.strips;
    this.strips = null; // The old tables can be freed before the new ones are made.
    search.activity = { task: 'bound', box: null };
    const strips = yield* solveStrips(region, stripOf);
    search.proveAtMost((region.capacity - strips.leastWaste) / 3, 'strips');
    return (this.strips = strips);
  }

  *sweep({ beamWidth, leastCells, keepTies, keepPaths = true }: BoardSweep): Steps<SweepResult> {
    const { search, scan, region } = this;
    const { grid, random } = search;
    const strips = yield* this.prepare(beamWidth);
    const result = yield* sweep(region, strips, {
      beamWidth: Math.min(beamWidth, Math.floor(this.widestBeam / (keepPaths ? 1 : STATES_PART))),
      wasteLimit: region.capacity - 3 * leastCells,
      keepTies,
      keepPaths,
      random,
      guide: keepTies ? markPath(grid, search.bestPath()) : undefined,
      backpointerLimit: this.bytesBesideTables(1 - STATES_PART) / BYTES_PER_BACKPOINTER,
      onVertex: sweepReporter(search, scan, region),
    });
    if (result.solutions) {
      const onPath = new Uint8Array(grid.rock.length);
      result.solutions.mark(onPath, random);
      const path = walkPath(grid, onPath);
      if (path) search.offerPath(path);
    }
    const found = result.solutions?.cells ?? 0;
    search.requireWitness(found);
    // Every path is no longer than the one found, or was dropped by the beam, or was too short to be wanted.
    const mostDropped = (region.capacity - result.lowestDropped) / 3;
    search.proveAtMost(Math.max(found, mostDropped, leastCells - 1), 'sweep');
    return result;
  }

  private bytesBesideTables(part: number): number {
    const bytes = this.search.settings.memory - (this.strips?.tables.length ?? 0);
    return Math.min(bytes * part, MOST_BYTES_PER_PART);
  }
}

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
  // Even if a ring has proved the length, one round is run, to choose the scan that proves the walls.
  do {
    const leastCells = Math.max(search.incumbent.upperBound, search.bestScore + 2);
    const work = yield* workOfRound(sweeper, leastCells, Infinity);
    if (search.incumbent.upperBound === leastCells) {
      // A path that long may exist, so the round is run again to find it.
      if (search.gap > 0) yield* sweeper.sweep({ ...EXACT, leastCells });
      break;
    }
    if (hasTriedOtherScans || work < WORK_WORTH_OTHER_SCANS) continue;
    hasTriedOtherScans = true;
    sweeper = yield* quickestSweeper(search, sweeper, leastCells, work);
  } while (!isLengthProved(search.incumbent));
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
