import { type Steps } from '../../steps.ts';
import { markEnds, markPath, openBox, walkPath } from '../field.ts';
import { type SearchSettings } from '../ledger.ts';
import { type Search } from '../search.ts';
import { areWallsProved, isLengthProved } from '../standing.ts';
import { type Lanes, solveLanes } from '../sweep/lanes.ts';
import { type Region } from '../sweep/region.ts';
import {
  lineLength,
  lineThrough,
  narrowScans,
  type Scan,
  lanesWithin,
  sweepOrder,
} from '../sweep/scan.ts';
import { type Solutions } from '../sweep/solutions.ts';
import { sweep } from '../sweep/sweep.ts';
import { fewestWalls } from '../walls/fewest.ts';

const FIRST_WIDTH = 48;
const WIDTH_GROWTH = 4;
/** Table bytes worth building for each state that the sweep may visit. */
const LANE_BYTES_PER_STATE = 100;
/** Of a search's memory: a third each for the tables, the states and the trail. */
const BYTES_PER_STATE = 400;
const BYTES_PER_TRAIL_NODE = 20;
/** The search for the fewest walls takes time quadratic in the cells. */
const MOST_CELLS_FOR_FEWEST_WALLS = 2500;
const FIRST_HORIZON = 8;

export interface WholeBoard {
  readonly scan: Scan;
  readonly region: Region;
}

/** The board as one region. Each seat sweeps from a different corner. */
export function wholeBoard({ field, regions, settings }: Search): WholeBoard {
  const scans = narrowScans(openBox(field));
  const scan = scans[settings.seat % scans.length];
  const region = regions.build(sweepOrder(field, scan), markEnds(field));
  if (!region) throw new Error('The start and the goal must be open and apart.');
  return { scan, region };
}

/**
 * Sweeps the whole board with ever wider beams and lanes. Each sweep may improve the maze, and the
 * lowest score it drops is a bound; once that clears the best maze, the length is proved.
 */
export function* sweepWholeBoard(search: Search, { scan, region }: WholeBoard): Steps {
  const { field, random, settings } = search;
  const share = settings.memory / 3;
  const size = region.spots.length;
  const keepTies = size <= MOST_CELLS_FOR_FEWEST_WALLS;
  let lanes: Lanes | null = null;

  for (const width of beamWidths(settings, Math.ceil(share / BYTES_PER_STATE))) {
    const tableBytes = Math.min(share, size * width * LANE_BYTES_PER_STATE);
    const laneOf = lanesWithin(field, scan, region, 1, tableBytes);
    if (!lanes || laneOf.some((lane, vertex) => lane !== lanes?.laneOf[vertex])) {
      lanes = null; // Lets the old tables go before the new ones are made.
      search.activity = { task: 'bound', box: null };
      lanes = yield* solveLanes(region, laneOf);
      search.proveAtMost((region.capacity - lanes.leastWaste) / 3);
    }

    const wasteLimit = region.capacity - 3 * (search.bestCells + (keepTies ? 0 : 2));
    const { solutions, lowestDropped } = yield* sweep(region, lanes, {
      width,
      wasteLimit,
      keepTies,
      random,
      guide: keepTies ? markPath(field, search.bestPath()) : undefined,
      trailLimit: share / BYTES_PER_TRAIL_NODE,
      onVertex: (vertex) => {
        search.activity = { task: 'sweep', box: lineThrough(field, scan, region.spots[vertex]) };
      },
    });
    if (solutions) offerOne(search, solutions);
    search.proveAtMost(Math.max(search.bestCells, (region.capacity - lowestDropped) / 3));

    if (!keepTies && isLengthProved(search.standing)) return;
    if (keepTies && solutions?.cells === search.bestCells) {
      const stage = lineLength(scan);
      if (lowestDropped > solutions.waste) return yield* proveWalls(search, solutions, stage);
      yield* lessenWalls(search, solutions, stage, Math.ceil(width / 12), FIRST_HORIZON);
    }
  }
}

/** Seats take turns on a finer ladder, so that together they climb it sooner. */
function beamWidths({ seat, seats }: SearchSettings, widest: number): number[] {
  const growth = WIDTH_GROWTH * Math.min(seats, 3) ** 0.6;
  const widths: number[] = [];
  for (let width = FIRST_WIDTH * growth ** (seat / seats); width < widest / 2; width *= growth) {
    widths.push(Math.round(width));
  }
  return [...widths, widest];
}

function offerOne(search: Search, solutions: Solutions): void {
  const onPath = new Uint8Array(search.field.rock.length);
  solutions.mark(onPath, search.random);
  const path = walkPath(search.field, onPath);
  if (path) search.offerPath(path);
}

/** Returns a lower bound on the walls of all `solutions`, or null if the beam was too narrow. */
function* lessenWalls(
  search: Search,
  solutions: Solutions,
  stage: number,
  width: number,
  horizon: number,
): Steps<number | null> {
  search.activity = { task: 'walls', box: null };
  const found = yield* fewestWalls(search.field, solutions, { stage, width, horizon });
  search.offerPath(found.path);
  return found.complete ? found.leastWalls : null;
}

/** `solutions` must hold every longest path. */
function* proveWalls(search: Search, solutions: Solutions, stage: number): Steps {
  const size = solutions.region.spots.length;
  const widest = search.settings.memory / 3 / (8 * (size + 200));
  let horizon = FIRST_HORIZON;
  for (let width = 256; !areWallsProved(search.standing);) {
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
