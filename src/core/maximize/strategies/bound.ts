import { type Steps } from '../../steps.ts';
import { type Box, markEnds, openBox } from '../field.ts';
import { type Search } from '../search.ts';
import { leastWaste } from '../sweep/lanes.ts';
import { scanSpots } from '../sweep/scan.ts';

const WIDEST_LANE = 9;

/**
 * Bounds a board too large to sweep. The rim is where waste cannot be avoided, so lanes run along
 * all four sides, and further lanes fill the middle to account for painted walls.
 */
export function* tightenBound(search: Search): Steps {
  const { field } = search;
  const box = openBox(field);
  const widest = Math.min(WIDEST_LANE, Math.floor(Math.min(box.width, box.height) / 2));
  for (let laneWidth = 3; laneWidth <= widest; laneWidth += 2) {
    const laneAt = new Int32Array(field.rock.length);
    const order = laneBoxes(box, laneWidth).flatMap((lane, index) => {
      const byColumns = lane.width > lane.height;
      const spots = scanSpots(field, { box: lane, byColumns, fromRight: false, fromBottom: false });
      for (const spot of spots) laneAt[spot] = index;
      return Array.from(spots);
    });
    const region = search.regions.build(order, markEnds(field));
    if (!region) return;
    yield order.length * 4;

    // A lane that touches no rock could be filled with stripes, which waste nothing.
    const laneOf = region.spots.map((spot) => laneAt[spot]);
    const besideRock = new Set(laneOf.filter((_, vertex) => region.walledSides[vertex]));
    const waste = yield* leastWaste(region, laneOf, (lane) => besideRock.has(lane));
    search.proveAtMost((region.capacity - waste) / 3);
  }
}

function laneBoxes({ x, y, width, height }: Box, laneWidth: number): Box[] {
  const lanes: Box[] = [
    { x, y, width, height: laneWidth },
    { x, y: y + height - laneWidth, width, height: laneWidth },
  ];
  const middle = { y: y + laneWidth, height: height - 2 * laneWidth };
  const lastLeft = width - laneWidth;
  for (let left = 0; left < lastLeft; left += laneWidth) {
    lanes.push({ ...middle, x: x + left, width: Math.min(laneWidth, lastLeft - left) });
  }
  return [...lanes, { ...middle, x: x + lastLeft, width: laneWidth }];
}
