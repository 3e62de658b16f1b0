import { lanesOf } from '../../model/level.ts';
import { type Maze } from '../../model/maze.ts';
import { type Tile, tileOf } from '../../model/tiles.ts';
import { scoredRoute, shortestPath } from '../../route/find-route.ts';
import { cellOfIndex, indexOfCell, paddedGridOf } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { DetourPath } from '../induced-path/detour-path.ts';
import { FIRST, type Strategy } from '../strategy.ts';
import { type TowerSearch } from './tower-search.ts';
import { TreeGrower } from './tree-grower.ts';

// These are judgements, and the large bare levels of `npm run bench -- levels` show a change.
/** Annealing fills a smaller board within a second. */
const LEAST_SITES = 2500;
const FIRST_TRIES = 8;
/** The best of many tries rises ever more slowly, so the share has fallen to half after this much work. */
const SHARE = 6;
const WORK_TO_HALF_SHARE = 1e7;

/** A first maze for a level too large to anneal. */
export const firstCorridorsStrategy: Strategy<TowerSearch> = {
  supports: ({ rules }) => rules.footprint === 1,
  share: (search) => (search.sites.length > LEAST_SITES && mayFillBoard(search) ? FIRST : 0),
  run: (search) => tryCorridors(search, FIRST_TRIES),
};

/** On open ground, the best of some thousands of corridors is longer than what annealing finds. */
export const moreCorridorsStrategy: Strategy<TowerSearch> = {
  supports: ({ rules }) => rules.footprint === 1,
  share: (search, work) =>
    search.mayLengthen && mayFillBoard(search) ? SHARE / (1 + work / WORK_TO_HALF_SHARE) : 0,
  run: (search) => tryCorridors(search, Infinity),
};

const mayFillBoard = ({ budget, expectedTowers }: TowerSearch): boolean => budget > expectedTowers;

/**
 * Every second stop is joined into one tree, the others into another, and the room that is left is
 * filled with one winding corridor between the two.
 */
function* tryCorridors(search: TowerSearch, allTries: number): Steps {
  const grower = new TreeGrower(search);
  const terminals = sidesOfStops(search).map((tiles) =>
    tiles.flatMap((tile) => grower.nodesOf(tile)),
  );
  for (let tries = 0; tries < allTries; tries++) {
    const trees = grower.grow(terminals);
    yield grower.takeWork();
    const corridor = yield* corridorBetween(search, grower, trees);
    if (!corridor) continue;
    const sites = grower.wallsRound([...trees[0], ...trees[1], ...corridor]);
    if (sites.length > search.budget) continue;
    const walls = search.wallsWith(sites);
    // A tree may have missed a stop, or hold a rock for one lane.
    const route = yield* scoredRoute({ ...search.puzzle, walls });
    if (route && search.isRecord(route.score, sites.length)) search.offerWalls(walls);
  }
}

/** The starts and targets in two groups, so that as many legs as may go from one to the other. */
function sidesOfStops({ puzzle }: TowerSearch): Tile[][] {
  const sideOf = new Map<Tile, number>();
  for (const { number, targets } of lanesOf(puzzle.level)) {
    const startSide = 1 - (sideOf.get(targets[0]) ?? 1);
    [tileOf('start', number), ...targets].forEach((tile, at) =>
      sideOf.set(tile, sideOf.get(tile) ?? (startSide + at) % 2),
    );
  }
  return [0, 1].map((side) => [...sideOf.keys()].filter((tile) => sideOf.get(tile) === side));
}

/** A long path that touches each tree at one end, and nothing else that is open. Null if its random ends are cut off. */
function* corridorBetween(
  search: TowerSearch,
  grower: TreeGrower,
  trees: readonly Set<number>[],
): Steps<Int32Array | null> {
  const { grid, random, sites, isSite, puzzle } = search;
  const rims = trees.map((tree) => new Set(grower.wallsRound(tree)));
  const isRoom = new Uint8Array(isSite.length);
  for (const site of sites) {
    const isClear = grower.beside(site).every((node) => isSite[node] || !grower.isOpen(node));
    isRoom[site] = Number(
      isClear && !rims.some((rim, side) => rim.has(site) || trees[side].has(site)),
    );
  }
  const doors = rims.map((rim, side) =>
    [...rim].filter(
      (site) => !rims[1 - side].has(site) && grower.beside(site).some((node) => isRoom[node]),
    ),
  );
  if (doors.some((some) => some.length === 0)) return null;

  const [start, goal] = doors.map((some) => cellOfIndex(grid, random.pick(some)));
  const walls = puzzle.walls.map((_, cell) =>
    Number(cell !== start && cell !== goal && !isRoom[indexOfCell(grid, cell)]),
  );
  const room: Maze = { width: grid.width, height: grid.height, walls, start, goal };
  const shortest = yield* shortestPath(room, 0);
  if (!shortest) return null;
  const path = new DetourPath(
    paddedGridOf(room),
    shortest.map((cell) => indexOfCell(grid, cell)),
    random,
  );
  path.reroute(indexOfCell(grid, start), Infinity, Infinity);
  yield sites.length;
  return path.path();
}
