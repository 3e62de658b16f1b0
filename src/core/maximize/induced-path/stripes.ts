import type { Box } from '../../model/geometry.ts';
import { emptyMaze } from '../../model/maze.ts';
import {
  columnOf,
  indexAt,
  type PaddedGrid,
  paddedGridOf,
  rowOf,
} from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { FIRST, type Strategy } from '../portfolio.ts';
import { reportSpot } from './activities.ts';
import { type Band, bandStrips, type Channel, channelPlans } from './band.ts';
import { RegionBuilder } from './frontier-dp/region.ts';
import { solveStrips } from './frontier-dp/strip-bounds.ts';
import { sweep } from './frontier-dp/sweep.ts';
import type { InducedPathSearch } from './induced-path-search.ts';
import { markEnds, walkPath } from './marked-path.ts';
import { isRingUrgent } from './ring/ring-bound.ts';
import { fromOwnPart } from './tiling.ts';
import { SLOTS_FOR_SWEEP_FIRST } from './whole-board.ts';
import { WindowSearch } from './window-search.ts';

/** Staircases that fill two cells in three and waste nothing. There are six such patterns. */
interface Stripes {
  /** Whether they run from the top right to the bottom left. */
  readonly mirrored: boolean;
  readonly phase: number;
}

const PHASES = [0, 1, 2];

// These are judgements, and the large boards in `npm run bench -- maximize` show a change.
/** Each round gives a deeper band and a wider beam, which take longer, to the best plans so far. */
const ROUNDS = [
  { planCount: 24, depth: 4, reach: 3, beamWidth: 200 },
  { planCount: 4, depth: 5, reach: 3, beamWidth: 1500 },
];
/** Past this much work, a maze near its bound is likely the best, and the ring should get its turn. */
const HEAD_START = 1e6;
/** On a narrower board the band would leave little room for stripes. */
const NARROWEST_STRIPED_BOARD = 14;
/** Each rock under the path costs a window or more, so with many, windows alone are preferred. */
const MOST_ROCK_FOR_STRIPES = 0.03;

function isOnStripe(grid: PaddedGrid, { mirrored, phase }: Stripes, index: number): boolean {
  const x = columnOf(grid, index);
  const y = rowOf(grid, index);
  return (x + (mirrored ? y : 2 * y) + phase) % 3 !== 0;
}

interface StripePlan {
  readonly stripes: Stripes;
  readonly channels: readonly Channel[];
  /** The length of the path that it gave in the last round. */
  cells: number;
}

/** Stripes the board as if it had no rocks, then steers the best result round them. */
export const stripesStrategy: Strategy<InducedPathSearch> = {
  share(search, work) {
    const { width, height } = search.box;
    const side = Math.min(width, height);
    const isNearlyBare = search.usableCells >= width * height * (1 - MOST_ROCK_FOR_STRIPES);
    if (!isNearlyBare || side < NARROWEST_STRIPED_BOARD) return 0;
    if (isRingUrgent(search) && work > HEAD_START) return 1;
    // A line of an open board takes its length in slots, plus two.
    return side + 2 > SLOTS_FOR_SWEEP_FIRST ? FIRST : 1;
  },
  run: layStripes,
};

function* layStripes(search: InducedPathSearch): Steps {
  const { grid, box, settings } = search;
  const bare = { ...grid, rock: paddedGridOf(emptyMaze(grid.width, grid.height)).rock };
  let plans: StripePlan[] = channelPlans(grid, box, ROUNDS[0].depth)
    .flatMap(({ mirrored, channels }) =>
      PHASES.map((phase) => ({ stripes: { mirrored, phase }, channels, cells: 0 })),
    )
    .slice(0, ROUNDS[0].planCount);

  let longest = 0;
  for (const { planCount, depth, reach, beamWidth } of ROUNDS) {
    plans = plans.toSorted((a, b) => b.cells - a.cells).slice(0, planCount);
    for (const plan of fromOwnPart(plans, settings)) {
      if (isLengthProved(search.incumbent)) return;
      const band = { box, depth, reach, channels: plan.channels };
      const striped = yield* joinStripes(search, bare, plan.stripes, band, beamWidth);
      plan.cells = striped?.length ?? 0;
      if (!striped || striped.length <= longest) continue;
      const path = yield* avoidRocks(search, striped);
      if (!path) return;
      longest = striped.length;
      search.offerPath(path);
      search.hasStripes = true;
    }
  }
}

/**
 * Fills a box with stripes and joins them into one path by sweeping only the band. The stripes
 * become wires, and the sweep moves across them, so its frontier stays short on any board.
 */
function* joinStripes(
  search: InducedPathSearch,
  grid: PaddedGrid,
  stripes: Stripes,
  band: Band,
  beamWidth: number,
): Steps<Int32Array | null> {
  const { random } = search;
  const { box } = band;
  const stripAt = bandStrips(grid, band, stripes.mirrored);
  const onPath = markEnds(grid);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const index = indexAt(grid, x, y);
      if (isOnStripe(grid, stripes, index)) onPath[index] = 1;
    }
  }
  const region = new RegionBuilder(grid).build(stripAt.keys(), onPath);
  yield box.width * box.height;
  if (!region) return null;

  const stripOf = region.indices.map((index) => stripAt.get(index) ?? 0);
  const { solutions } = yield* sweep(region, yield* solveStrips(region, stripOf), {
    beamWidth,
    wasteLimit: Infinity,
    keepTies: false,
    random,
    onVertex: (vertex) => reportSpot(search, 'stripes', region.indices[vertex]),
  });
  if (!solutions) return null;
  solutions.mark(onPath, random);
  return walkPath(grid, onPath);
}

// Each try at a rock has a larger window and a wider beam, which rescue more paths but take longer.
// These are judgements, and the boards with a few rocks in `npm run bench -- maximize` show a
// change.
const TRIES_PER_ROCK = 12;
const FIRST_WINDOW = { width: 10, height: 12 };
const BEAM_WIDTH_PER_TRY = 100;
const STRIP_WIDTH = 6;

/**
 * Reroutes a path, window by window, round the rocks it runs over. Null if one cannot be avoided.
 */
function* avoidRocks(search: InducedPathSearch, path: Int32Array): Steps<Int32Array | null> {
  const { grid, random } = search;
  const rocksHit = path.filter((index) => grid.rock[index]);
  if (rocksHit.length === 0) return path;
  const windowSearch = new WindowSearch(grid, path, random);
  for (const rock of rocksHit) {
    for (let tries = 0; windowSearch.onPath[rock]; tries++) {
      if (tries === TRIES_PER_ROCK) return null;
      const box = windowSearch.windowRound(rock, {
        width: FIRST_WINDOW.width + (tries >> 1),
        height: FIRST_WINDOW.height + tries,
      });
      search.activity = { task: 'window', box };
      const unmarked = rocksOnPath(windowSearch, box);
      for (const index of unmarked) windowSearch.onPath[index] = 0;
      const effort = {
        beamWidth: BEAM_WIDTH_PER_TRY * (1 + tries),
        stripWidth: STRIP_WIDTH,
        acceptsShorter: true,
      };
      if (yield* windowSearch.sweepWindow(box, effort)) continue;
      for (const index of unmarked) windowSearch.onPath[index] = 1;
    }
  }
  return windowSearch.path();
}

/**
 * The rocks under the path in a window. Those on its edge are left out, as the fixed path may join
 * them.
 */
function rocksOnPath({ grid, onPath, usableBox }: WindowSearch, box: Box): number[] {
  const inset = (edge: number, boardEdge: number): number => Number(edge !== boardEdge);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const fromX = box.x + inset(box.x, usableBox.x);
  const fromY = box.y + inset(box.y, usableBox.y);
  const toX = right - inset(right, usableBox.x + usableBox.width);
  const toY = bottom - inset(bottom, usableBox.y + usableBox.height);
  const rocks: number[] = [];
  for (let y = fromY; y < toY; y++) {
    for (let x = fromX; x < toX; x++) {
      const index = indexAt(grid, x, y);
      if (grid.rock[index] && onPath[index]) rocks.push(index);
    }
  }
  return rocks;
}
