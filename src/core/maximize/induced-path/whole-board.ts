import { type Steps } from '../../steps.ts';
import { areWallsProved, isLengthProved } from '../incumbent.ts';
import { isPlain, type SearchSettings } from '../settings.ts';
import { FIRST, type Strategy } from '../strategy.ts';
import { fewestWalls } from './fewest-walls/fewest-walls.ts';
import { lineLength, lineThrough, stripsWithin } from './frontier-dp/scan.ts';
import { type Solutions } from './frontier-dp/solutions.ts';
import { solveStrips, type StripBounds } from './frontier-dp/strip-bounds.ts';
import { sweep } from './frontier-dp/sweep.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { markPath, walkPath } from './marked-path.ts';

// Unless a comment derives it, each constant here is a judgement.
// `npm run bench -- maximize proofs` shows a change.

/**
 * An open board 20 wide takes this many slots. Up to here, the sweep is the surest way to a maze.
 */
export const SLOTS_FOR_SWEEP_FIRST = 22;
/** An open board 34 wide takes this many. Beyond it, the work is left to the other strategies. */
export const SLOTS_FOR_SWEEP_AT_ALL = 36;
/**
 * On a narrow board the sweep has this much work to itself, and then this share beside the rest.
 */
const SWEEP_HEAD_START = 3e6;
const NARROW_BOARD_SHARE = 4;

/** A narrow first beam gives a maze soon. Faster growth repeats less work, but overshoots more. */
const FIRST_BEAM_WIDTH = 48;
const BEAM_GROWTH = 4;
/**
 * With more threads, up to this many, each one's beam grows faster: by their number to this power.
 */
const MOST_THREADS_FOR_GROWTH = 3;
const THREAD_GROWTH_EXPONENT = 0.6;
/**
 * Table bytes for each state that the sweep may visit. More prune better, but take longer to fill.
 */
const STRIP_BYTES_PER_STATE = 100;

/** The tables, the states and the backpointers each get an equal part of the memory. */
const MEMORY_PARTS = 3;
/** A part lives in typed arrays, and Node 20 allows none with more entries than this. */
const MOST_BYTES_PER_PART = 2 ** 32;
/**
 * An estimate with a margin: a state is some 50 bytes, and two lists each have room for its
 * successors.
 */
const BYTES_PER_STATE = 400;
/** A node is 8 bytes in an array that grows by doubling, and takes 4 more during a collection. */
const BYTES_PER_BACKPOINTER = 20;

/** The search for the fewest walls takes time quadratic in the cells. */
const MOST_CELLS_FOR_FEWEST_WALLS = 2500;
/** A short horizon merges more candidates, but overlooks more shortcuts. */
const FIRST_HORIZON = 8;
/** A candidate costs far more than a state, so until the length is proved its beam is narrower. */
const STATES_PER_CANDIDATE = 12;
const FIRST_PROOF_BEAM_WIDTH = 256;
const PROOF_BEAM_GROWTH = 16;
/**
 * A candidate takes a byte a vertex and about this overhead, and a stage may multiply them so much.
 */
const CANDIDATE_OVERHEAD_BYTES = 200;
const CANDIDATES_PER_KEPT = 8;

/**
 * Sweeps the whole board with ever wider beams and strips. Each sweep may improve the maze, and the
 * lowest score it drops is a bound; once that rules out a longer maze, the length is proved.
 */
export const wholeBoardStrategy: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share({ wholeBoard: { slots } }, work) {
    if (slots > SLOTS_FOR_SWEEP_FIRST) return slots > SLOTS_FOR_SWEEP_AT_ALL ? 0 : 1;
    return work < SWEEP_HEAD_START ? FIRST : NARROW_BOARD_SHARE;
  },
  run: sweepWholeBoard,
};

function* sweepWholeBoard(search: InducedPathSearch): Steps {
  const { grid, random, settings } = search;
  const { scan, region } = search.wholeBoard;
  const partBytes = Math.min(settings.memory / MEMORY_PARTS, MOST_BYTES_PER_PART);
  const size = region.indices.length;
  const keepTies = size <= MOST_CELLS_FOR_FEWEST_WALLS;
  let strips: StripBounds | null = null;

  for (const beamWidth of beamWidths(settings, Math.ceil(partBytes / BYTES_PER_STATE))) {
    const tableBytes = Math.min(partBytes, size * beamWidth * STRIP_BYTES_PER_STATE);
    const stripOf = stripsWithin(grid, scan, region, 1, tableBytes);
    if (!strips || stripOf.some((strip, vertex) => strip !== strips?.stripOf[vertex])) {
      strips = null; // The old tables can be freed before the new ones are made.
      search.activity = { task: 'bound', box: null };
      strips = yield* solveStrips(region, stripOf);
      search.proveAtMost((region.capacity - strips.leastWaste) / 3, 'strips');
    }

    // Without ties only a longer path is wanted, and by parity that has at least 2 more cells.
    const wasteLimit = region.capacity - 3 * (search.bestCells + (keepTies ? 0 : 2));
    const { solutions, lowestDropped } = yield* sweep(region, strips, {
      beamWidth,
      wasteLimit,
      keepTies,
      random,
      guide: keepTies ? markPath(grid, search.bestPath()) : undefined,
      backpointerLimit: partBytes / BYTES_PER_BACKPOINTER,
      onVertex: (vertex) => {
        search.activity = { task: 'sweep', box: lineThrough(grid, scan, region.indices[vertex]) };
      },
    });
    if (solutions) offerOne(search, solutions);
    search.proveAtMost(Math.max(search.bestCells, (region.capacity - lowestDropped) / 3), 'sweep');

    if (!keepTies && isLengthProved(search.incumbent)) return;
    if (keepTies && solutions?.cells === search.bestCells) {
      const stageSize = lineLength(scan);
      if (lowestDropped > solutions.waste) return yield* proveWalls(search, solutions, stageSize);
      yield* reduceWalls(
        search,
        solutions,
        stageSize,
        Math.ceil(beamWidth / STATES_PER_CANDIDATE),
        FIRST_HORIZON,
      );
    }
  }
}

/**
 * This thread's beam widths. Those of the threads interleave, so together they reach a wide one
 * sooner.
 */
function beamWidths({ threadIndex, threadCount }: SearchSettings, widest: number): number[] {
  const growth =
    BEAM_GROWTH * Math.min(threadCount, MOST_THREADS_FOR_GROWTH) ** THREAD_GROWTH_EXPONENT;
  const widths: number[] = [];
  for (
    let beamWidth = FIRST_BEAM_WIDTH * growth ** (threadIndex / threadCount);
    beamWidth < widest / 2;
    beamWidth *= growth
  ) {
    widths.push(Math.round(beamWidth));
  }
  return [...widths, widest];
}

function offerOne(search: InducedPathSearch, solutions: Solutions): void {
  const onPath = new Uint8Array(search.grid.rock.length);
  solutions.mark(onPath, search.random);
  const path = walkPath(search.grid, onPath);
  if (path) search.offerPath(path);
}

/** Returns a lower bound on the walls of all `solutions`, or null if the beam was too narrow. */
function* reduceWalls(
  search: InducedPathSearch,
  solutions: Solutions,
  stageSize: number,
  beamWidth: number,
  horizon: number,
): Steps<number | null> {
  search.activity = { task: 'walls', box: null };
  const found = yield* fewestWalls(search.grid, solutions, { stageSize, beamWidth, horizon });
  search.offerPath(found.path);
  return found.isExhaustive ? found.leastWalls : null;
}

/** `solutions` must hold every longest path. */
function* proveWalls(search: InducedPathSearch, solutions: Solutions, stageSize: number): Steps {
  const size = solutions.region.indices.length;
  const widest =
    search.settings.memory /
    MEMORY_PARTS /
    (CANDIDATES_PER_KEPT * (size + CANDIDATE_OVERHEAD_BYTES));
  let horizon = FIRST_HORIZON;
  for (let beamWidth = FIRST_PROOF_BEAM_WIDTH; !areWallsProved(search.incumbent);) {
    const bound = yield* reduceWalls(search, solutions, stageSize, beamWidth, horizon);
    if (bound === null) {
      if (beamWidth >= widest) return;
      beamWidth = Math.min(beamWidth * PROOF_BEAM_GROWTH, Math.ceil(widest));
    } else {
      search.proveWallsAtLeast(bound);
      if (horizon > size) return;
      horizon *= 2;
    }
  }
}
