import { emptyMaze } from '../../maze/maze.ts';
import { type Steps } from '../../steps.ts';
import {
  columnOf,
  type Field,
  fieldOf,
  markEnds,
  openBox,
  rowOf,
  spotAt,
  walkPath,
} from '../field.ts';
import { type Search } from '../search.ts';
import { isLengthProved } from '../standing.ts';
import { solveLanes } from '../sweep/lanes.ts';
import { RegionBuilder } from '../sweep/region.ts';
import { sweep } from '../sweep/sweep.ts';
import { type Band, bandLanes, type Channel, channelPlans } from './band.ts';
import { avoidRocks } from './rocks.ts';

/** Staircases that fill two cells in three and waste nothing. There are six such patterns. */
interface Stripes {
  /** Whether they run from the top right to the bottom left. */
  readonly mirrored: boolean;
  readonly phase: number;
}

const ALL_STRIPES: readonly Stripes[] = [0, 1, 2].flatMap((phase) =>
  [false, true].map((mirrored) => ({ mirrored, phase })),
);

/** Each round gives more effort to the layouts that did best in the round before. */
const ROUNDS = [
  { layouts: 24, depth: 4, reach: 3, width: 200 },
  { layouts: 4, depth: 5, reach: 3, width: 1500 },
];
export const NARROWEST_STRIPED_BOARD = 14;

function isOnStripe(field: Field, { mirrored, phase }: Stripes, spot: number): boolean {
  const x = columnOf(field, spot);
  const y = rowOf(field, spot);
  return (x + (mirrored ? y : 2 * y) + phase) % 3 !== 0;
}

interface Layout {
  readonly stripes: Stripes;
  readonly channels: readonly Channel[];
  cells: number;
}

/** Stripes the board as if it had no rocks, then steers the best result round them. */
export function* layStripes(search: Search): Steps {
  const { field, settings } = search;
  const box = openBox(field);
  const bare = { ...field, rock: fieldOf(emptyMaze(field.width, field.height)).rock };
  let layouts: Layout[] = channelPlans(field, box, ROUNDS[0].depth)
    .flatMap((channels) => ALL_STRIPES.map((stripes) => ({ stripes, channels, cells: 0 })))
    .slice(0, ROUNDS[0].layouts)
    .filter((_, index) => index % settings.seats === settings.seat);

  let longest = 0;
  for (const { depth, reach, width, ...round } of ROUNDS) {
    layouts = layouts.toSorted((a, b) => b.cells - a.cells).slice(0, round.layouts);
    for (const layout of layouts) {
      if (isLengthProved(search.standing)) return;
      const band = { box, depth, reach, channels: layout.channels };
      const striped = yield* joinStripes(search, bare, layout.stripes, band, width);
      layout.cells = striped?.length ?? 0;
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
  search: Search,
  field: Field,
  stripes: Stripes,
  band: Band,
  width: number,
): Steps<Int32Array | null> {
  const { random } = search;
  const { box } = band;
  const laneAt = bandLanes(field, band, stripes.mirrored);
  const onPath = markEnds(field);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const spot = spotAt(field, x, y);
      if (isOnStripe(field, stripes, spot)) onPath[spot] = 1;
    }
  }
  const region = new RegionBuilder(field).build(laneAt.keys(), onPath);
  yield box.width * box.height;
  if (!region) return null;

  const laneOf = region.spots.map((spot) => laneAt.get(spot) ?? 0);
  const { solutions } = yield* sweep(region, yield* solveLanes(region, laneOf), {
    width,
    wasteLimit: Infinity,
    keepTies: false,
    random,
    onVertex: (vertex) => {
      const spot = region.spots[vertex];
      const [x, y] = [columnOf(field, spot), rowOf(field, spot)];
      search.activity = { task: 'stripes', box: { x: x - 2, y: y - 2, width: 5, height: 5 } };
    },
  });
  if (!solutions) return null;
  solutions.mark(onPath, random);
  return walkPath(field, onPath);
}
