import { type Box } from '../../model/geometry.ts';
import { type Steps } from '../../steps.ts';
import { isPlain } from '../settings.ts';
import { type Strategy } from '../strategy.ts';
import { WORK_PER_REGION_CELL } from './frontier-dp/region.ts';
import { scanIndices } from './frontier-dp/scan.ts';
import { boundWaste } from './frontier-dp/strip-bounds.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { markEnds } from './marked-path.ts';
import { SLOTS_FOR_SWEEP_AT_ALL } from './whole-board.ts';

// These are judgements, and the bounds in `npm run bench -- maximize` show a change.
/**
 * Wider strips give a tighter bound, but each cell of width adds a digit, and triples the tables.
 */
const NARROWEST_STRIP = 3;
const WIDEST_STRIP = 9;
const STRIP_WIDTH_STEP = 2;
/** The bound finds no maze, so it gets less work than the windows that run beside it. */
const SHARE = 1 / 3;

/**
 * Bounds a board too large to sweep. The rim is where waste cannot be avoided, so strips run along
 * all four sides, and further strips fill the middle to account for painted walls.
 */
export const rimBound: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: ({ wholeBoard }) => (wholeBoard.slots > SLOTS_FOR_SWEEP_AT_ALL ? SHARE : 0),
  run: boundByRimStrips,
};

function* boundByRimStrips(search: InducedPathSearch): Steps {
  const { grid, box } = search;
  const widest = Math.min(WIDEST_STRIP, Math.floor(Math.min(box.width, box.height) / 2));
  for (let stripWidth = NARROWEST_STRIP; stripWidth <= widest; stripWidth += STRIP_WIDTH_STEP) {
    const stripAt = new Int32Array(grid.rock.length);
    const order = stripBoxes(box, stripWidth).flatMap((stripBox, strip) => {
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
    if (!region) return;
    yield order.length * WORK_PER_REGION_CELL;

    // A strip that touches no rock could be filled with stripes, which waste nothing.
    const stripOf = region.indices.map((index) => stripAt[index]);
    const besideRock = new Set(stripOf.filter((_, vertex) => region.walledSides[vertex]));
    const waste = yield* boundWaste(region, stripOf, (strip) => besideRock.has(strip));
    search.proveAtMost((region.capacity - waste) / 3);
  }
}

function stripBoxes({ x, y, width, height }: Box, stripWidth: number): Box[] {
  const strips: Box[] = [
    { x, y, width, height: stripWidth },
    { x, y: y + height - stripWidth, width, height: stripWidth },
  ];
  const middle = { y: y + stripWidth, height: height - 2 * stripWidth };
  const lastLeft = width - stripWidth;
  for (let left = 0; left < lastLeft; left += stripWidth) {
    strips.push({ ...middle, x: x + left, width: Math.min(stripWidth, lastLeft - left) });
  }
  return [...strips, { ...middle, x: x + lastLeft, width: stripWidth }];
}
