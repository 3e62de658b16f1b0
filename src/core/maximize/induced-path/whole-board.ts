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

export const SLOTS_FOR_SWEEP_FIRST = 22;
export const SLOTS_FOR_SWEEP_AT_ALL = 36;
const SWEEP_HEAD_START = 3e6;
const FIRST_WIDTH = 48;
const WIDTH_GROWTH = 4;
/** Table bytes worth building for each state that the sweep may visit. */
const STRIP_BYTES_PER_STATE = 100;
/** Of a search's memory: a third each for the tables, the states and the backpointers. */
const BYTES_PER_STATE = 400;
const BYTES_PER_BACKPOINTER = 20;
/** The search for the fewest walls takes time quadratic in the cells. */
const MOST_CELLS_FOR_FEWEST_WALLS = 2500;
const FIRST_HORIZON = 8;

/**
 * Sweeps the whole board with ever wider beams and strips. Each sweep may improve the maze, and the
 * lowest score it drops is a bound; once that clears the best maze, the length is proved.
 */
export const wholeBoardStrategy: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share({ wholeBoard: { slots } }, work) {
    if (slots > SLOTS_FOR_SWEEP_FIRST) return slots > SLOTS_FOR_SWEEP_AT_ALL ? 0 : 1;
    return work < SWEEP_HEAD_START ? FIRST : 4;
  },
  run: sweepWholeBoard,
};

function* sweepWholeBoard(search: InducedPathSearch): Steps {
  const { grid, random, settings } = search;
  const { scan, region } = search.wholeBoard;
  const share = settings.memory / 3;
  const size = region.indices.length;
  const keepTies = size <= MOST_CELLS_FOR_FEWEST_WALLS;
  let strips: StripBounds | null = null;

  for (const width of beamWidths(settings, Math.ceil(share / BYTES_PER_STATE))) {
    const tableBytes = Math.min(share, size * width * STRIP_BYTES_PER_STATE);
    const stripOf = stripsWithin(grid, scan, region, 1, tableBytes);
    if (!strips || stripOf.some((strip, vertex) => strip !== strips?.stripOf[vertex])) {
      strips = null; // Lets the old tables go before the new ones are made.
      search.activity = { task: 'bound', box: null };
      strips = yield* solveStrips(region, stripOf);
      search.proveAtMost((region.capacity - strips.leastWaste) / 3);
    }

    const wasteLimit = region.capacity - 3 * (search.bestCells + (keepTies ? 0 : 2));
    const { solutions, lowestDropped } = yield* sweep(region, strips, {
      width,
      wasteLimit,
      keepTies,
      random,
      guide: keepTies ? markPath(grid, search.bestPath()) : undefined,
      backpointerLimit: share / BYTES_PER_BACKPOINTER,
      onVertex: (vertex) => {
        search.activity = { task: 'sweep', box: lineThrough(grid, scan, region.indices[vertex]) };
      },
    });
    if (solutions) offerOne(search, solutions);
    search.proveAtMost(Math.max(search.bestCells, (region.capacity - lowestDropped) / 3));

    if (!keepTies && isLengthProved(search.incumbent)) return;
    if (keepTies && solutions?.cells === search.bestCells) {
      const stage = lineLength(scan);
      if (lowestDropped > solutions.waste) return yield* proveWalls(search, solutions, stage);
      yield* lessenWalls(search, solutions, stage, Math.ceil(width / 12), FIRST_HORIZON);
    }
  }
}

/** Seats take turns on a finer ladder, so that together they climb it sooner. */
function beamWidths({ threadIndex, threadCount }: SearchSettings, widest: number): number[] {
  const growth = WIDTH_GROWTH * Math.min(threadCount, 3) ** 0.6;
  const widths: number[] = [];
  for (
    let width = FIRST_WIDTH * growth ** (threadIndex / threadCount);
    width < widest / 2;
    width *= growth
  ) {
    widths.push(Math.round(width));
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
function* lessenWalls(
  search: InducedPathSearch,
  solutions: Solutions,
  stage: number,
  width: number,
  horizon: number,
): Steps<number | null> {
  search.activity = { task: 'walls', box: null };
  const found = yield* fewestWalls(search.grid, solutions, { stage, width, horizon });
  search.offerPath(found.path);
  return found.complete ? found.leastWalls : null;
}

/** `solutions` must hold every longest path. */
function* proveWalls(search: InducedPathSearch, solutions: Solutions, stage: number): Steps {
  const size = solutions.region.indices.length;
  const widest = search.settings.memory / 3 / (8 * (size + 200));
  let horizon = FIRST_HORIZON;
  for (let width = 256; !areWallsProved(search.incumbent);) {
    const bound = yield* lessenWalls(search, solutions, stage, width, horizon);
    if (bound === null) {
      if (width >= widest) return;
      width = Math.min(width * 16, Math.ceil(widest));
    } else {
      search.proveWallsAtLeast(bound);
      if (horizon > size) return;
      horizon *= 2;
    }
  }
}
