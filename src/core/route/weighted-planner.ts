import { cellsOf, type Level } from '../model/level.ts';
import { type Tile } from '../model/tiles.ts';
import { finish, type Steps } from '../steps.ts';
import { type Cost, costValue } from './cost.ts';
import { JumpPointSearch } from './kernels/jump-point-search.ts';
import { WeightedAStar } from './kernels/weighted-astar.ts';
import { legTo, MOST_STEPS, type Movement, type Leg } from './movement.ts';
import { cellOfIndex, indexOfCell, paddingOf } from './padded-grid.ts';
import { NO_STATE, type Trace } from './trace.ts';

/** Plans one lane's way from the nearest of some cells to the nearest tile of a target. */
export type Planner = (sources: readonly number[], target: Tile) => Steps<Int32Array | null>;

/** The planner for a level with costs or diagonals. */
export function weightedPlanner(
  level: Level,
  movement: Movement,
  breaks: number,
  trace?: Trace,
): Planner {
  const grid = paddingOf(level);
  const indicesOf = (cells: readonly number[]): number[] =>
    cells.map((cell) => indexOfCell(grid, cell));
  let jumps: JumpPointSearch | undefined;
  let aStar: WeightedAStar | undefined;

  function* search(sources: number[], targets: number[]): Steps<readonly number[] | null> {
    if (!level.costs && breaks === 0 && sources.length === 1 && targets.length === 1) {
      jumps ??= new JumpPointSearch(grid, movement.obstacles);
      return yield* jumps.search(sources[0], targets[0]);
    }
    aStar ??= new WeightedAStar(level, movement.obstacles);
    return (yield* aStar.search(sources, targets, breaks))?.indices ?? null;
  }

  return function* (sources, target) {
    const steps = search(indicesOf(sources), indicesOf(cellsOf(level, target)));
    if (trace) yield* spreadByCost(movement, legTo(level, sources, target), breaks, trace);
    // Whoever watches a trace takes each pause for a layer of it, so the kernel must not pause then.
    const indices = trace ? finish(steps) : yield* steps;
    return indices && new Int32Array(indices).map((index) => cellOfIndex(grid, index));
  };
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
