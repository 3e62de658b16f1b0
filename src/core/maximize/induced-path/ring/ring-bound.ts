import { assert } from '../../../errors.ts';
import type { Box } from '../../../model/geometry.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { withParity } from '../../bounds.ts';
import { FIRST, type Strategy } from '../../portfolio.ts';
import { WORK_PER_REGION_CELL } from '../frontier-dp/region.ts';
import { scanIndices } from '../frontier-dp/scan.ts';
import { boundWaste } from '../frontier-dp/strip-bounds.ts';
import type { InducedPathSearch } from '../induced-path-search.ts';
import { markEnds } from '../marked-path.ts';
import { EndRings } from './end-rings.ts';
import { RingAutomaton } from './ring-automaton.ts';
import { type RingStep, ringSteps } from './ring-order.ts';
import { RingSweep } from './ring-sweep.ts';

// These are judgements, and `npm run bench -- maximize proofs` shows a change.

/** A deeper ring gives a tighter bound, but each cell of depth nearly quadruples the states. */
const DEPTHS = [3, 5, 7, 8, 9, 10];
/** Up to here, a deeper ring gains more for its work than the rings round the ends do. */
const DEPTH_FOR_END_RINGS = 9;
/** After so many laps, the next ring gains more for its work than another lap does. */
const MOST_LAPS = 3;
/** The bound finds no maze, so it gets less work than the windows until a proof is in sight. */
const SHARE = 1 / 3;
const GAP_IN_SIGHT = 8;
/** Within this share of the usable cells, a deeper ring narrows the gap more than a better maze will. */
const NEAR_GAP = 0.005;
const SHARE_IN_SIGHT = 8;
/** On a small board, the rings up to 8 deep take about this much work, and remove nearly all the gap. */
const HEAD_START = 8e5;
/** On a narrower board, the frontier sweep proves the length as soon as a ring does. */
const NARROWEST_BOARD = 18;
/** The part of a thread's memory that remembered successors may take. */
const MEMORY_PART = 1 / 3;

/**
 * Bounds a board too large to sweep. The rim is where waste cannot be avoided, so a ring runs round
 * it, and the inside is left to strips, or on a bare board to rings round the ends.
 * docs/proofs.md has the argument.
 */
export const ringBound: Strategy<InducedPathSearch> = {
  share(search, work) {
    const { box, isProver, hasStripes, gap, settings } = search;
    if (!isProver || gap === 0 || Math.min(box.width, box.height) < NARROWEST_BOARD) return 0;
    // A good maze comes before a bound, unless another thread is there to find it.
    const isDue = settings.threadCount > 1 || hasStripes || gap <= GAP_IN_SIGHT;
    if (isDue && work < HEAD_START) return FIRST;
    return isRingUrgent(search) ? SHARE_IN_SIGHT : SHARE;
  },
  run: boundByRings,
};

/** Whether the ring should go before the search for mazes. */
export function isRingUrgent({ gap, usableCells }: InducedPathSearch): boolean {
  return gap <= Math.max(GAP_IN_SIGHT, usableCells * NEAR_GAP);
}

function* boundByRings(search: InducedPathSearch): Steps {
  const { grid, box, capacity, settings } = search;
  const onColumn = (column: readonly RingStep[]): void => {
    search.activity = { task: 'ring', box: boxRound(grid, column) };
  };
  const endRings = new EndRings(grid, box, { onColumn });
  for (const depth of DEPTHS.filter((each) => 2 * each < Math.min(box.width, box.height))) {
    const automaton = new RingAutomaton(settings.memory * MEMORY_PART);
    let inside = 0;
    // Without rock, strips would find no waste, as each could be filled with stripes.
    if (!search.isBare) inside = yield* insideWaste(search, depth);
    else if (depth >= DEPTH_FOR_END_RINGS) inside = yield* endRings.waste(depth);
    const boundAt = (waste: number): number =>
      withParity(search.puzzle, (capacity - waste - inside) / 3);
    const ring = new RingSweep(ringSteps(grid, { box, depth, shift: 0 }), automaton, { onColumn });
    search.proveAtMost(boundAt(yield* ring.firstLap()), 'ring');
    for (let laps = 1; laps < MOST_LAPS; laps++) {
      const { waste, mostWaste } = yield* ring.nextLap();
      search.proveAtMost(boundAt(waste), 'ring');
      if (boundAt(Math.min(mostWaste, capacity)) >= search.incumbent.upperBound) break;
    }
  }
}

function boxRound(grid: PaddedGrid, column: readonly RingStep[]): Box {
  const ends = [column[0].index, column[column.length - 1].index];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const [x, y] = [columnOf(grid, first), rowOf(grid, first)];
  return { x, y, width: columnOf(grid, last) - x + 1, height: rowOf(grid, last) - y + 1 };
}

/** The strips along the four sides come first. Together they cover the ring. */
const RIM_STRIPS = 4;

/** The least waste inside a ring, by strips as wide as the ring is deep. */
export function* insideWaste(search: InducedPathSearch, depth: number): Steps<number> {
  const { grid, box } = search;
  const stripAt = new Int32Array(grid.rock.length);
  const order = stripBoxes(box, depth).flatMap((stripBox, strip) => {
    const byColumns = stripBox.width > stripBox.height;
    const indices = scanIndices(grid, {
      box: stripBox,
      byColumns,
      fromRight: false,
      fromBottom: false,
    });
    for (const index of indices) stripAt[index] = strip;
    return Array.from(indices);
  });
  const region = search.regions.build(order, markEnds(grid));
  assert(region, 'the start and the goal are open and apart');
  yield order.length * WORK_PER_REGION_CELL;

  search.activity = { task: 'bound', box: null };
  const stripOf = region.indices.map((index) => stripAt[index]);
  const besideRock = new Set(stripOf.filter((_, vertex) => region.walledSides[vertex]));
  return yield* boundWaste(
    region,
    stripOf,
    (strip) => strip >= RIM_STRIPS && besideRock.has(strip),
  );
}

function stripBoxes({ x, y, width, height }: Box, stripWidth: number): Box[] {
  const middle = { y: y + stripWidth, height: height - 2 * stripWidth };
  const lastLeft = width - stripWidth;
  const strips: Box[] = [
    { x, y, width, height: stripWidth },
    { x, y: y + height - stripWidth, width, height: stripWidth },
    { ...middle, x, width: stripWidth },
    { ...middle, x: x + lastLeft, width: stripWidth },
  ];
  for (let left = stripWidth; left < lastLeft; left += stripWidth) {
    strips.push({ ...middle, x: x + left, width: Math.min(stripWidth, lastLeft - left) });
  }
  return strips;
}
