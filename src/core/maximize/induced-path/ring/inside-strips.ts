import { assert } from '../../../errors.ts';
import { type Box } from '../../../model/geometry.ts';
import { type Steps } from '../../../steps.ts';
import { WORK_PER_REGION_CELL } from '../frontier-dp/region.ts';
import { scanIndices } from '../frontier-dp/scan.ts';
import { boundWaste } from '../frontier-dp/strip-bounds.ts';
import { type InducedPathSearch } from '../induced-path-search.ts';
import { markEnds } from '../marked-path.ts';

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
