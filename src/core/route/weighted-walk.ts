import { cellsOf, type Lane } from '../model/level.ts';
import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { finish, type Steps } from '../steps.ts';
import { type Cost, costValue } from './cost.ts';
import { WeightedAStar } from './kernels/weighted-astar.ts';
import { legTo, MOST_STEPS, Movement, type Leg } from './movement.ts';
import { cellOfIndex, indexOfCell, paddingOf } from './padded-grid.ts';
import { type LaneRoute, routeOf } from './route.ts';
import { NO_STATE, type Trace } from './trace.ts';
import { type CutLeg, type PlanListener } from './walk.ts';

/** Walks one lane of a level with costs or diagonals. Such a level has no teleport, so each leg is one plan. */
export function* walkWeightedLane(
  puzzle: Puzzle,
  lane: Lane,
  breaks: number,
  onPlan?: PlanListener,
  trace?: Trace,
): Steps<LaneRoute | CutLeg> {
  const { level } = puzzle;
  const grid = paddingOf(level);
  const kernel = new WeightedAStar(level, obstaclesOf(puzzle, lane.number));
  const indicesOf = (cells: readonly number[]): number[] =>
    cells.map((cell) => indexOfCell(grid, cell));
  const legs: number[] = [];
  const legCosts: Cost[] = [];
  let path = new Int32Array(0);
  let sources = lane.starts;

  for (const target of lane.targets) {
    const search = kernel.search(indicesOf(sources), indicesOf(cellsOf(level, target)), breaks);
    if (trace)
      yield* spreadByCost(
        Movement.ofLane(puzzle, lane),
        legTo(level, sources, target),
        breaks,
        trace,
      );
    // Whoever watches a trace takes each pause for a layer of it, so the kernel must not pause then.
    const found = trace ? finish(search) : yield* search;
    if (!found) {
      legCosts.push({ straight: 0, diagonal: 0 });
      const walked = routeOf([{ path, legs: [...legs, 0], legCosts }]);
      return { lane: lane.number, target: target.id, teleport: null, walked };
    }
    const plan = new Int32Array(found.indices).map((index) => cellOfIndex(grid, index));
    onPlan?.(plan);
    // A leg begins on the cell that the last one ended on.
    const joined = new Int32Array(Math.max(1, path.length) + plan.length - 1);
    joined.set(path);
    joined.set(plan, joined.length - plan.length);
    path = joined;
    legs.push(plan.length - 1);
    legCosts.push({ straight: found.straight, diagonal: found.diagonal });
    sources = [plan[plan.length - 1]];
  }
  return { path, legs, legCosts };
}

interface Arrival extends Cost {
  readonly cell: number;
  readonly breaks: number;
  readonly parent: number;
}

/**
 * Adds to `trace` the states that a walker reaches before its target, in order of cost, and yields a
 * layer for each whole unit of cost. No step costs less than 1, so a layer never adds to itself.
 */
function* spreadByCost(
  movement: Movement,
  { sources, isTarget }: Leg,
  mostBreaks: number,
  trace: Trace,
): Steps {
  const fewestBreaks = new Float64Array(movement.nodeCount).fill(mostBreaks + 1);
  const steps = new Int32Array(MOST_STEPS);
  const valueOf = ({ straight, diagonal }: Cost): number => costValue(straight, diagonal);
  const layers = new Map<number, Arrival[]>([
    [0, sources.map((cell) => ({ cell, breaks: 0, parent: NO_STATE, straight: 0, diagonal: 0 }))],
  ]);
  trace.beginSearch(sources[0]);
  for (let layer = 0, hasArrived = false; layers.size > 0 && !hasArrived; layer++) {
    const first = trace.length;
    const arrivals = layers.get(layer) ?? [];
    layers.delete(layer);
    arrivals.sort((a, b) => valueOf(a) - valueOf(b) || a.breaks - b.breaks);
    for (const { cell, breaks, parent, straight, diagonal } of arrivals) {
      if (breaks >= fewestBreaks[cell]) continue;
      fewestBreaks[cell] = breaks;
      const state = trace.add(cell, breaks, parent);
      hasArrived ||= isTarget(cell);
      for (let step = 0, count = movement.stepsFrom(cell, steps); step < count; step++) {
        const to = steps[step];
        const used = breaks + movement.obstacles[to];
        if (used >= fewestBreaks[to]) continue;
        const cost = movement.entryCost(to);
        const slanted = movement.isDiagonal(cell, to) ? cost : 0;
        const next = {
          cell: to,
          breaks: used,
          parent: state,
          straight: straight + cost - slanted,
          diagonal: diagonal + slanted,
        };
        const nextLayer = Math.floor(valueOf(next));
        if (!layers.get(nextLayer)?.push(next)) layers.set(nextLayer, [next]);
      }
    }
    if (trace.length > first) yield trace.length - first;
  }
}
