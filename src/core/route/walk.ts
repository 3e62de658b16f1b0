import { cellsOf, isWeighted, type Lane, lanesOf, tilesByCell } from '../model/level.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { type Tile, tileOf, TILES } from '../model/tiles.ts';
import { checkWeights } from '../model/weights.ts';
import { type Steps } from '../steps.ts';
import { breadthFirst } from './breadth-first.ts';
import { type Cost } from './cost.ts';
import { legTo, Movement, NO_CELL } from './movement.ts';
import { type LaneRoute, type Route, routeOf } from './route.ts';
import { type Trace } from './trace.ts';
import { type Planner, weightedPlanner } from './weighted-planner.ts';

/** The first leg that has no way through. */
export interface CutLeg {
  readonly lane: number;
  /** An id in `TILES`. */
  readonly target: number;
  /** The number of the teleport that left the walker with no way on, if one did. */
  readonly teleport: number | null;
  /** How far the walkers got. Its last leg is the one that is cut, with the moves made on it. */
  readonly walked: Route;
}

/** Hears of each path that a walker sets out on, whole, even if a teleport then cuts it short. */
export type PlanListener = (plan: Int32Array) => void;

/**
 * Walks every lane of any level, leg by leg. docs/levels.md gives the rules. A `trace` is given one
 * search for each plan that a walker makes.
 */
export function* walkLevel(
  puzzle: Puzzle,
  breaks: number,
  onPlan?: PlanListener,
  trace?: Trace,
): Steps<Route | CutLeg> {
  checkWeights(puzzle.level);
  const lanes: LaneRoute[] = [];
  for (const lane of lanesOf(puzzle.level)) {
    const walked = yield* walkLane(puzzle, lane, breaks, onPlan, trace);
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
  trace?: Trace,
): Steps<LaneRoute | CutLeg> {
  const { level } = puzzle;
  const movement = Movement.ofLane(puzzle, lane);
  const planTo: Planner = isWeighted(level)
    ? weightedPlanner(level, movement, breaks, trace)
    : (sources, target) => breadthFirst(movement, legTo(level, sources, target), breaks, trace);
  const tiles = tilesByCell(level);
  const spent = new Set<Tile>();
  const isTrap = (cell: number): boolean =>
    TILES[tiles[cell]].kind === 'entrance' && !spent.has(TILES[tiles[cell]]);
  const path: number[] = [];
  const legs: number[] = [];
  const legCosts: Cost[] = [];
  const walked = (): LaneRoute => ({
    path: new Int32Array(path),
    legs,
    ...(isWeighted(level) && { legCosts }),
  });
  let sources = lane.starts;

  for (const target of lane.targets) {
    let moves = 0;
    let entrance: Tile | null = null;
    do {
      trace?.beginSearch(sources[0] ?? NO_CELL);
      // A teleport is a trap: the plan takes it for plain ground, and ends where it steps on one.
      const plan: Int32Array | null = yield* planTo(sources, target);
      // A weighted level has no teleport, so each of its legs is one plan.
      if (isWeighted(level)) legCosts.push(movement.costOf(plan ?? new Int32Array()));
      if (!plan) {
        legs.push(moves);
        const teleport = entrance?.number ?? null;
        return { lane: lane.number, target: target.id, teleport, walked: routeOf([walked()]) };
      }
      onPlan?.(plan);
      const trap: number = plan.findIndex(isTrap);
      const last = trap < 0 ? plan.length - 1 : trap;
      // A leg begins on the cell that the last one ended on, but an exit is a new cell.
      for (let at = path.length === 0 || entrance ? 0 : 1; at <= last; at++) path.push(plan[at]);
      moves += last;
      entrance = trap < 0 ? null : TILES[tiles[plan[trap]]];
      if (entrance) spent.add(entrance);
      sources = entrance ? cellsOf(level, tileOf('exit', entrance.number)) : [plan[last]];
    } while (entrance);
    legs.push(moves);
  }
  return walked();
}
