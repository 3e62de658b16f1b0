import { MOST_STEPS, type Movement } from '../../route/movement.ts';
import { type Cost, costValue } from '../../route/route.ts';
import type { Query } from '../../route/search.ts';
import { NO_STATE, type StepKind, type Trace } from '../../route/trace.ts';
import type { Steps } from '../../steps.ts';

/** A guess at the cost of the rest of the way, from the columns and the rows that are left. */
export type Estimate = (across: number, down: number, hasDiagonals: boolean) => Cost;

// No step costs less than it does on open ground, so none of these ever guesses too high. Nor does
// any fall by more than the cost of a step, so A* takes the states of one cell cheapest first.

/** The cost on an empty board: the Manhattan distance, or the octile distance with diagonal moves. */
export const gridDistance: Estimate = (across, down, hasDiagonals) => {
  const diagonal = hasDiagonals ? Math.min(across, down) : 0;
  return { straight: across + down - 2 * diagonal, diagonal };
};

/** The straight line. At 45° it is kept as a multiple of √2, so that it ties exactly with diagonal steps. */
export const euclideanDistance: Estimate = (across, down) =>
  across === down
    ? { straight: 0, diagonal: across }
    : { straight: Math.sqrt(across * across + down * down), diagonal: 0 };

export const chebyshevDistance: Estimate = (across, down) => ({
  straight: Math.max(across, down),
  diagonal: 0,
});

export const noEstimate: Estimate = () => ({ straight: 0, diagonal: 0 });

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
  movement: Movement,
  { sources, targets, breaks }: Query,
  trace: Trace,
  { countsCost, estimate }: Ordering,
): Steps<Int32Array | null> {
  const { width, obstacles: walls } = movement;
  // Only Dijkstra's search, which makes no estimate, is given several targets.
  const [goal] = targets;
  const goals = new Set(targets);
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

  const firsts = sources.map((cell) => arrivalAt(cell, null, NO_STATE));
  for (const first of firsts) heap.push(first);
  tell('begin', firsts[0]);
  let [shown, layerCost] = [trace.length, 0];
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
    if (goals.has(here.cell)) {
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
  tell('giveUp', firsts[0]);
  yield trace.length - shown;
  return null;
}

/** One way to a state, with its cost from the start. */
export interface Arrival extends Cost {
  readonly cell: number;
  readonly breaks: number;
  /** The state that it came from. */
  readonly parent: number;
  /** Arrivals are numbered in the order they were made. */
  readonly entry: number;
  readonly priority: number;
  readonly tieBreak: number;
  /** The arrival at the same cell that was made before it. */
  readonly earlier: Arrival | undefined;
}

function goesBefore(a: Arrival, b: Arrival): boolean {
  return (a.priority - b.priority || a.breaks - b.breaks || a.tieBreak - b.tieBreak) < 0;
}

/** A binary heap. It gives the least priority first, then the fewest breaks, then the least tie-break. */
export class ArrivalHeap {
  private readonly items: Arrival[] = [];

  push(item: Arrival): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && goesBefore(item, items[(at - 1) >> 1]); at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): Arrival | undefined {
    const { items } = this;
    const [first] = items;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && goesBefore(items[child + 1], items[child])) child++;
      if (!goesBefore(items[child], last)) break;
      items[at] = items[child];
    }
    items[at] = last;
    return first;
  }
}
