import { assert } from '../../../errors.ts';
import type { Box } from '../../../model/geometry.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { FIRST, type Strategy } from '../../portfolio.ts';
import { WORK_PER_REGION_CELL } from '../frontier-dp/region.ts';
import { scanIndices } from '../frontier-dp/scan.ts';
import { boundWaste } from '../frontier-dp/strip-bounds.ts';
import type { InducedPathSearch } from '../induced-path-search.ts';
import { markEnds } from '../marked-path.ts';
import { SLOTS_FOR_SWEEP_FIRST } from '../whole-board.ts';
import { RingAutomaton } from './ring-automaton.ts';
import { type RingStep, ringSteps } from './ring-order.ts';
import { ringWaste } from './ring-sweep.ts';

// These are judgements, and `npm run bench -- maximize proofs` shows a change.

/** A deeper ring gives a tighter bound, but each cell of depth nearly quadruples the states. */
const DEPTHS = [3, 5, 7, 9];
/** Where the cut lies changes the waste by a few edges, so other cuts can only close a gap this small. */
const GAP_FOR_OTHER_CUTS = 2;
const CUTS = [0, 1, 2, 3].flatMap((side) => [0, 1].map((shift) => ({ side, shift })));
/** The bound finds no maze, so it gets less work than the windows until a proof is in sight. */
const SHARE = 1 / 3;
const GAP_IN_SIGHT = 8;
/** Within this share of the usable cells, a deeper ring narrows the gap more than a better maze will. */
const NEAR_GAP = 0.005;
const SHARE_IN_SIGHT = 8;
/** The shallow rings take about this much work, and remove most of the gap. */
const HEAD_START = 3e5;
/** It waits for a path through this share of the usable cells: more than detours reach, less than stripes. */
const WELL_FILLED = 0.62;
/** The part of a thread's memory that remembered successors may take. */
const MEMORY_PART = 1 / 3;

/**
 * Bounds a board too large to sweep. The rim is where waste cannot be avoided, so a ring runs round
 * it, and strips fill the inside to account for painted walls. docs/algorithms.md has the argument.
 */
export const ringBound: Strategy<InducedPathSearch> = {
  share(search, work) {
    const { box, bestScore, usableCells } = search;
    // A line of an open board takes its length in slots, plus two.
    if (Math.min(box.width, box.height) + 2 <= SLOTS_FOR_SWEEP_FIRST || search.gap === 0) return 0;
    if (work < HEAD_START && bestScore >= usableCells * WELL_FILLED) return FIRST;
    return isRingUrgent(search) ? SHARE_IN_SIGHT : SHARE;
  },
  run: boundByRings,
};

/** Whether the ring should go before the search for mazes. Short of a proof, one thread is enough for it. */
export function isRingUrgent({ gap, usableCells, settings }: InducedPathSearch): boolean {
  const isLastThread = settings.threadIndex === settings.threadCount - 1;
  return gap <= GAP_IN_SIGHT || (isLastThread && gap <= usableCells * NEAR_GAP);
}

function* boundByRings(search: InducedPathSearch): Steps {
  const { grid, box, settings } = search;
  const { capacity } = search.wholeBoard.region;
  // Each thread begins with another cut.
  const cuts = CUTS.map((_, at) => CUTS[(at + settings.threadIndex) % CUTS.length]);
  const onColumn = (column: readonly RingStep[]): void => {
    search.activity = { task: 'ring', box: boxRound(grid, column) };
  };
  for (const depth of DEPTHS.filter((each) => 2 * each <= Math.min(box.width, box.height))) {
    const automaton = new RingAutomaton(settings.memory * MEMORY_PART);
    const inside = yield* insideWaste(search, depth);
    for (const cut of cuts) {
      const columns = ringSteps(grid, { box, depth, ...cut });
      const waste = yield* ringWaste(columns, automaton, { onColumn });
      search.proveAtMost((capacity - waste - inside) / 3, 'ring');
      if (depth !== DEPTHS.at(-1) || search.gap > GAP_FOR_OTHER_CUTS) break;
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
  const { grid, box, usableCells } = search;
  // Without rock, the inside could be filled with stripes, which waste nothing.
  if (usableCells === box.width * box.height) return 0;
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
