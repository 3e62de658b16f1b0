import { maySqueeze } from '../../../model/level.ts';
import { cornersOf } from '../../../route/padded-grid.ts';
import type { PlacementSearch } from '../placement-search.ts';

const UNREACHED_ZONE = -1;

/**
 * Leaves out the towers that part nothing. Each cell of a corridor begins a zone, and so do its two ends. Any
 * other open cell belongs to the zone from which it is first reached. A tower that touches only one
 * zone opens no more than a dead end, whatever the costs and however many legs pass.
 */
export function withoutSpareTowers(
  { grid, offsets, kind, puzzle: { level } }: PlacementSearch,
  layout: Uint8Array,
  towers: readonly number[],
  [sources, corridor, targets]: readonly (readonly number[])[],
): number[] {
  const around = [...grid.sides, ...cornersOf(grid)];
  const joined = maySqueeze(level) ? 8 : 4;
  // A dead end that a walker may enter and leave by its corners is a way round a costly cell.
  const touched = level.costs && level.cutCorners > 0 ? 8 : joined;
  const isClosed = layout.slice();
  for (const site of towers) for (const offset of offsets) isClosed[site + offset] = 1;
  const zoneOf = new Int32Array(layout.length).fill(UNREACHED_ZONE);
  const queue = new Int32Array(layout.length);
  let [head, tail] = [0, 0];
  const reach = (index: number, zone: number): void => {
    if (isClosed[index] || zoneOf[index] !== UNREACHED_ZONE) return;
    zoneOf[index] = zone;
    queue[tail++] = index;
  };
  const spread = (): void => {
    for (; head < tail; head++)
      for (let side = 0; side < joined; side++)
        reach(queue[head] + around[side], zoneOf[queue[head]]);
  };
  for (const index of sources) reach(index, 0);
  corridor.forEach(reach);
  for (const index of targets) reach(index, corridor.length);
  spread();

  // Without weights, no step may skip a zone. So a tower between zones 4 and 6 can go too, and become zone 5.
  // The same holds where zones are joined at their corners too, as long as no cell is costly.
  const mostApart = !kind.isWeighted || (maySqueeze(level) && !level.costs) ? 2 : 0;
  return towers.filter((site) => {
    let [first, last] = [Infinity, UNREACHED_ZONE];
    for (let at = 0; at < touched * offsets.length; at++) {
      const zone = zoneOf[site + offsets[(at / touched) | 0] + around[at % touched]];
      if (zone !== UNREACHED_ZONE) [first, last] = [Math.min(first, zone), Math.max(last, zone)];
    }
    if (last - first > mostApart) return true;
    for (const offset of offsets) isClosed[site + offset] = 0;
    if (last !== UNREACHED_ZONE) reach(site, (first + last) >> 1);
    spread();
    return false;
  });
}

/** Whether a maze is just a path that never touches itself, with `sitesRound` it. */
export function mayWallAnyPath({ kind, rules }: PlacementSearch): boolean {
  return (
    kind.hasClassicTiles && rules.footprint === 1 && rules.budget === null && rules.against === 0
  );
}

/** The walls of one cell that leave a path as the only route. */
export function sitesRound(search: PlacementSearch, path: Int32Array): number[] {
  const walls = [...search.sitesIn(search.layoutRound(path))];
  return withoutSpareTowers(search, search.grid.rock, walls, [[], [...path], []]);
}
