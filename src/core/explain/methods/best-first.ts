import { costValue } from '../../route/cost.ts';
import { MOST_STEPS } from '../../route/movement.ts';
import { type StepKind } from '../../route/search-step.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';
import { type Arrival, ArrivalHeap } from './arrival-heap.ts';
import { type Estimate, noEstimate } from './estimates.ts';
import { type Problem } from './problem.ts';

/** Steps show single states at first, and more as the search grows, so that there are never very many. */
export const STATES_PER_EXTRA = 200;
const NOT_EXPANDED = 0x7fffffff;
/** More than the number of any entry. */
const GOES_LAST = 2 ** 40;

/** What a search orders its heap by: the cost so far, g, the estimate of the rest, h, or both. */
export interface Ordering {
  readonly countsCost: boolean;
  readonly estimate: Estimate;
}

/**
 * Dijkstra's algorithm, A* and greedy best-first search over (cell, breaks used). They differ only
 * in the order of the heap. A state joins the trace when it is expanded.
 *
 * Where the order counts the cost, a cell's states leave the heap cheapest first. A later one can
 * then do something new only if it has used fewer breaks. Greedy search keeps the same rule, so it
 * finds a route whenever there is one, but it may throw a cheaper one away.
 *
 * Dijkstra settles a tie by reading order. The others take the newest entry, which follows one way
 * to its end, and put off a break that leads straight on. `BucketAStar` has that very order.
 */
export function* bestFirst(
  { maze, movement, breaks }: Problem,
  trace: Trace,
  { countsCost, estimate }: Ordering,
): Steps<Int32Array | null> {
  const { width, walls, start, goal } = maze;
  const { observer } = trace;
  const isGuided = estimate !== noEstimate;
  const heap = new ArrivalHeap();
  const fewestBreaks = new Int32Array(walls.length).fill(NOT_EXPANDED);
  /** By cell, the latest arrival since the cell was last expanded. */
  const waiting = new Map<number, Arrival>();
  const around = new Int32Array(MOST_STEPS);
  let entries = 0;

  const estimateAt = (cell: number): ReturnType<Estimate> =>
    estimate(
      Math.abs((cell % width) - (goal % width)),
      Math.abs(Math.floor(cell / width) - Math.floor(goal / width)),
      movement.hasDiagonals,
    );
  const costOf = ({ straight, diagonal }: ReturnType<Estimate>): number =>
    costValue(straight, diagonal);
  const tell = (kind: StepKind, arrival: Arrival): void =>
    observer?.({ ...arrival, kind, g: costOf(arrival), h: costOf(estimateAt(arrival.cell)) });

  function arrivalAt(cell: number, from: Arrival | null, parent: number): Arrival {
    let { straight = 0, diagonal = 0 } = from ?? {};
    if (from && movement.isDiagonal(from.cell, cell)) diagonal += movement.entryCost(cell);
    else if (from) straight += movement.entryCost(cell);
    const rest = estimateAt(cell);
    const priority = countsCost
      ? costValue(straight + rest.straight, diagonal + rest.diagonal)
      : costOf(rest);
    const isPutOff = walls[cell] === 1 && priority === from?.priority;
    const entry = entries++;
    return {
      cell,
      breaks: (from?.breaks ?? 0) + walls[cell],
      straight,
      diagonal,
      parent,
      entry,
      priority,
      tieBreak: isGuided ? (isPutOff ? GOES_LAST : 0) - entry : cell,
      earlier: waiting.get(cell),
    };
  }

  function verdictOn(arrival: Arrival): StepKind {
    if (arrival.breaks > breaks) return 'skipWall';
    if (arrival.breaks >= fewestBreaks[arrival.cell]) return 'skipVisited';
    for (let other = arrival.earlier; other; other = other.earlier) {
      const [dearer, moreBreaks] = [costOf(arrival) - costOf(other), arrival.breaks - other.breaks];
      const winsTie = isGuided && dearer === 0 && moreBreaks === 0;
      if (dearer >= 0 && moreBreaks >= 0 && !winsTie) return 'skipQueued';
    }
    return 'add';
  }

  const first = arrivalAt(start, null, NO_STATE);
  heap.push(first);
  tell('begin', first);
  let [shown, layerCost] = [0, 0];
  for (let here = heap.pop(); here; here = heap.pop()) {
    if (here.breaks >= fewestBreaks[here.cell]) {
      tell('drop', here);
      continue;
    }
    // Dijkstra's layers are one unit of cost thick.
    const isLayerFull = isGuided
      ? trace.length - shown > Math.floor(shown / STATES_PER_EXTRA)
      : Math.floor(here.priority) > layerCost;
    if (isLayerFull) {
      yield trace.length - shown;
      [shown, layerCost] = [trace.length, Math.floor(here.priority)];
    }
    fewestBreaks[here.cell] = here.breaks;
    waiting.delete(here.cell);
    const state = trace.add(here.cell, here.breaks, here.parent);
    tell('take', here);
    if (here.cell === goal) {
      tell('arrive', here);
      yield trace.length - shown;
      return trace.pathTo(state);
    }
    const sides = movement.stepsFrom(here.cell, around);
    for (let side = 0; side < sides; side++) {
      // Where the newest entry wins a tie, the step that the walker prefers is added last.
      const next = arrivalAt(around[isGuided ? sides - 1 - side : side], here, state);
      const verdict = verdictOn(next);
      tell(verdict, next);
      if (verdict !== 'add') continue;
      heap.push(next);
      waiting.set(next.cell, next);
    }
  }
  tell('giveUp', first);
  yield trace.length - shown;
  return null;
}
