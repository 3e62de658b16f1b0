import { joined } from '../arrays.ts';
import { checkRules, kindOf } from '../model/kind.ts';
import { cellsOf, type Lane, lanesOf, type Level, tilesByCell, tilesIn } from '../model/level.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { type Tile, tileOf, TILES } from '../model/tiles.ts';
import type { Steps } from '../steps.ts';
import { JumpPointSearch } from './kernels/jump-point-search.ts';
import { LegSearch } from './kernels/leg-search.ts';
import { WeightedAStar } from './kernels/weighted-astar.ts';
import { Movement } from './movement.ts';
import { cellOfIndex, indexOfCell, paddingOf } from './padded-grid.ts';
import { type Cost, type LaneRoute, type Route, routeOf } from './route.ts';
import { type Query, search } from './search.ts';

/** The first leg that has no route. */
export interface CutLeg {
  readonly lane: number;
  /** An id in `TILES`. */
  readonly target: number;
  /** The number of the teleport that left the walker with no way on, if one did. */
  readonly teleport: number | null;
  /** How far the walkers got. Its last leg is the one that is cut, with the moves made on it. */
  readonly walked: Route;
}

/** Hears of each search that a walker makes, and of the whole plan, even if a teleport cuts it short. */
export type PlanListener = (movement: Movement, query: Query, plan: Int32Array | null) => void;

/** Walks every lane of any level, leg by leg. docs/levels.md gives the rules. */
export function* walkLevel(
  puzzle: Puzzle,
  breaks: number,
  onPlan?: PlanListener,
): Steps<Route | CutLeg> {
  checkRules(puzzle.level);
  const lanes: LaneRoute[] = [];
  for (const lane of lanesOf(puzzle.level)) {
    const walked = yield* walkLane(puzzle, lane, breaks, onPlan);
    if ('target' in walked)
      return { ...walked, walked: routeOf([...lanes, ...walked.walked.lanes]) };
    lanes.push(walked);
  }
  return routeOf(lanes);
}

function* walkLane(
  puzzle: Puzzle,
  lane: Lane,
  breaks: number,
  onPlan?: PlanListener,
): Steps<LaneRoute | CutLeg> {
  const { level } = puzzle;
  const movement = Movement.ofLane(puzzle, lane);
  const { isWeighted } = kindOf(puzzle);
  const planFor = plannerOf(level, movement, isWeighted || breaks > 0);
  const tiles = tilesByCell(level);
  const hasTraps = tilesIn(level).some(({ kind }) => kind === 'entrance');
  const spent = new Set<Tile>();
  const isTrap = (cell: number): boolean =>
    TILES[tiles[cell]].kind === 'entrance' && !spent.has(TILES[tiles[cell]]);
  const pieces: Int32Array[] = [];
  let length = 0;
  const legs: number[] = [];
  const jumps: number[] = [];
  const legCosts: Cost[] = [];
  const walked = (): LaneRoute => ({
    path: joined(pieces, new Int32Array(length)),
    legs,
    jumps,
    ...(isWeighted && { legCosts }),
  });
  let sources = lane.starts;

  for (const target of lane.targets) {
    let moves = 0;
    let entrance: Tile | null = null;
    do {
      const query: Query = { sources, targets: cellsOf(level, target), breaks };
      // A teleport is a trap: the plan takes it for plain ground, and ends where it steps on one.
      const plan: Int32Array | null = yield* planFor(query);
      onPlan?.(movement, query, plan);
      // A weighted level has no teleport, so each of its legs is one plan.
      if (isWeighted) legCosts.push(movement.costOf(plan ?? new Int32Array()));
      if (!plan) {
        legs.push(moves);
        const teleport = entrance?.number ?? null;
        return { lane: lane.number, target: target.id, teleport, walked: routeOf([walked()]) };
      }
      const trap: number = hasTraps ? plan.findIndex(isTrap) : -1;
      const last = trap < 0 ? plan.length - 1 : trap;
      if (entrance) jumps.push(length);
      // A leg begins on the cell that the last one ended on, but an exit is a new cell.
      pieces.push(plan.subarray(length === 0 || entrance ? 0 : 1, last + 1));
      length += pieces[pieces.length - 1].length;
      moves += last;
      entrance = trap < 0 ? null : TILES[tiles[plan[trap]]];
      if (entrance) spent.add(entrance);
      sources = entrance ? cellsOf(level, tileOf('exit', entrance.number)) : [plan[last]];
    } while (entrance);
    legs.push(moves);
  }
  return walked();
}

/** Finds one lane's plans. Only ice and a classic maze's order of steps are left to the plain search. */
function plannerOf(
  level: Level,
  movement: Movement,
  needsKernel: boolean,
): (query: Query) => Steps<Int32Array | null> {
  const grid = paddingOf(level);
  if (!needsKernel) {
    const kernel = movement.isPlain ? new LegSearch(grid, movement.obstacles) : null;
    return (query) => kernel?.search(query) ?? search(movement, query);
  }
  let jumps: JumpPointSearch | undefined;
  let aStar: WeightedAStar | undefined;
  return function* (query) {
    const [sources, targets] = [query.sources, query.targets].map((cells) =>
      cells.map((cell) => indexOfCell(grid, cell)),
    );
    const mayJump =
      !level.costs &&
      level.cutCorners === 0 &&
      query.breaks === 0 &&
      sources.length === 1 &&
      targets.length === 1;
    const indices = mayJump
      ? yield* (jumps ??= new JumpPointSearch(grid, movement.obstacles)).search(
          sources[0],
          targets[0],
        )
      : (yield* (aStar ??= new WeightedAStar(level, movement.obstacles)).search(
          sources,
          targets,
          query.breaks,
        ))?.indices;
    return indices ? new Int32Array(indices).map((index) => cellOfIndex(grid, index)) : null;
  };
}
