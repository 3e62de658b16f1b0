import { emptyMaze } from '../../model/maze.ts';
import {
  columnOf,
  indexAt,
  type PaddedGrid,
  paddedGridOf,
  rowOf,
} from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { isPlain } from '../settings.ts';
import { FIRST, type Strategy } from '../strategy.ts';
import { reportSpot } from './activities.ts';
import { avoidRocks } from './avoid-rocks.ts';
import { type Band, bandStrips, type Channel, channelPlans } from './band.ts';
import { RegionBuilder } from './frontier-dp/region.ts';
import { solveStrips } from './frontier-dp/strip-bounds.ts';
import { sweep } from './frontier-dp/sweep.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { markEnds, walkPath } from './marked-path.ts';
import { isRingUrgent } from './ring/ring-bound.ts';
import { SLOTS_FOR_SWEEP_FIRST } from './whole-board.ts';

/** Staircases that fill two cells in three and waste nothing. There are six such patterns. */
interface Stripes {
  /** Whether they run from the top right to the bottom left. */
  readonly mirrored: boolean;
  readonly phase: number;
}

const ALL_STRIPES: readonly Stripes[] = [0, 1, 2].flatMap((phase) =>
  [false, true].map((mirrored) => ({ mirrored, phase })),
);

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
  supports: isPlain,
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
    .flatMap((channels) => ALL_STRIPES.map((stripes) => ({ stripes, channels, cells: 0 })))
    .slice(0, ROUNDS[0].planCount)
    .filter((_, at) => at % settings.threadCount === settings.threadIndex);

  let longest = 0;
  for (const { planCount, depth, reach, beamWidth } of ROUNDS) {
    plans = plans.toSorted((a, b) => b.cells - a.cells).slice(0, planCount);
    for (const plan of plans) {
      if (isLengthProved(search.incumbent)) return;
      const band = { box, depth, reach, channels: plan.channels };
      const striped = yield* joinStripes(search, bare, plan.stripes, band, beamWidth);
      plan.cells = striped?.length ?? 0;
      if (!striped || striped.length <= longest) continue;
      const path = yield* avoidRocks(search, striped);
      if (!path) return;
      longest = striped.length;
      search.offerPath(path);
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
