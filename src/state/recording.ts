import { withRoom } from '../core/arrays.ts';
import type { LayerBatch } from '../core/jobs/messages.ts';
import { manhattan } from '../core/model/geometry.ts';
import { kindOf } from '../core/model/kind.ts';
import type { Level } from '../core/model/level.ts';
import { NO_STATE, Trace } from '../core/route/trace.ts';

interface RecordedSearch {
  readonly first: number;
  /** The cell that it starts from, or the wall that it does without. */
  readonly subject: number;
}

/**
 * A search as the page replays it. States are numbered in the order they were reached, so any
 * moment is drawn by comparing numbers, and scrubbing costs the same wherever it goes.
 */
export class Recording {
  readonly trace = new Trace(Infinity);
  /** Moves from the start, by state. On a weighted level, it is the whole part of the cost. */
  distances: Int32Array;
  /** Only on a weighted level: the cost from the start, by state. It is for show, so it may be rounded. */
  readonly costs: number[] | null;
  /** The number of states up to and including each layer. */
  readonly layerEnds: number[] = [];
  /** By cell: the first state to reach it, and the one that did so without a break. */
  readonly first: Int32Array;
  readonly unbroken: Int32Array;
  /** Empty unless the method searches more than once. */
  readonly searches: RecordedSearch[] = [];
  farthest = 0;
  mostBreaks = 0;
  /** The open cells reached. Walls that were stepped into are not coloured, so they do not count. */
  cellsReached = 0;
  private readonly walls: Uint8Array;
  /** A classic maze may do without it. */
  private readonly level: Level | null;
  private focused = { from: 0, upTo: 0 };
  private planeCache: { states: Int32Array[]; upTo: number } = { states: [], upTo: 0 };

  /** Room for `states` is taken at once: untouched memory is free, where growing leaves copies. */
  constructor(walls: Uint8Array, states: number, level: Level | null = null) {
    this.level = level;
    this.costs = level && kindOf({ level }).isWeighted ? [] : null;
    this.walls = walls;
    this.trace.reserve(states);
    this.distances = new Int32Array(states);
    this.first = new Int32Array(walls.length).fill(NO_STATE);
    this.unbroken = new Int32Array(walls.length).fill(NO_STATE);
  }

  append({ sizes, cells, breaks, parents, searchStarts }: LayerBatch): void {
    const { trace, layerEnds } = this;
    const from = trace.length;
    trace.length += cells.length;
    trace.reserve(trace.length);
    trace.cells.set(cells, from);
    trace.breaks.set(breaks, from);
    trace.parents.set(parents, from);
    const distances = (this.distances = withRoom(this.distances, trace.length));
    for (const size of sizes) layerEnds.push((layerEnds.at(-1) ?? 0) + size);
    for (let at = 0; at < searchStarts.length; at += 2) {
      this.searches.push({ first: searchStarts[at], subject: searchStarts[at + 1] });
    }
    for (let index = 0; index < cells.length; index++) {
      const moves = parents[index] === NO_STATE ? 0 : distances[parents[index]] + 1;
      const distance =
        this.level && this.costs ? this.addCost(this.level, this.costs, from + index) : moves;
      distances[from + index] = distance;
      if (distance > this.farthest) this.farthest = distance;
      if (breaks[index] > this.mostBreaks) this.mostBreaks = breaks[index];
    }
    if (this.searches.length === 0) this.focus(0);
  }

  /** Notes what a new state costs, and returns the whole part of that. */
  private addCost(level: Level, costs: number[], state: number): number {
    const { cells, breaks, parents } = this.trace;
    const [cell, parent] = [cells[state], parents[state]];
    if (parent === NO_STATE) return (costs[state] = 0);
    const entry = breaks[state] > breaks[parent] ? 1 : (level.costs?.[cell] ?? 1);
    const isDiagonal = manhattan(level, cells[parent], cell) > 1;
    costs[state] = costs[parent] + entry * (isDiagonal ? Math.SQRT2 : 1);
    return Math.floor(costs[state]);
  }

  /** The search, of a method that runs several, that a state belongs to. */
  searchOf(state: number): RecordedSearch | undefined {
    return this.searches.findLast(({ first }) => first <= state);
  }

  /** Brings `first` and `unbroken` up to date for the search that begins at a state. */
  focus(from: number): void {
    const { trace, first, unbroken } = this;
    if (from !== this.focused.from) {
      first.fill(NO_STATE);
      unbroken.fill(NO_STATE);
      this.focused = { from, upTo: from };
      this.cellsReached = 0;
    }
    const end = Math.min(
      trace.length,
      this.searches.find((search) => search.first > from)?.first ?? Infinity,
    );
    for (let state = this.focused.upTo; state < end; state++) {
      const cell = trace.cells[state];
      if (first[cell] === NO_STATE) {
        first[cell] = state;
        if (!this.walls[cell]) this.cellsReached++;
      }
      // Ice may be reached once on each axis.
      if (trace.breaks[state] === 0 && unbroken[cell] === NO_STATE) unbroken[cell] = state;
    }
    this.focused.upTo = end;
  }

  /** The states of a layer, as the first and one past the last. */
  span(layer: number): [from: number, to: number] {
    return [this.layerEnds[layer - 1] ?? 0, this.layerEnds[layer] ?? 0];
  }

  /** For each number of breaks, each cell's state. The last plane stands for all higher ones too. */
  planes(count: number): Int32Array[] {
    const { trace } = this;
    if (this.planeCache.states.length !== count) {
      const states = Array.from({ length: count }, () =>
        new Int32Array(this.first.length).fill(NO_STATE),
      );
      this.planeCache = { states, upTo: 0 };
    }
    const { states, upTo } = this.planeCache;
    for (let state = upTo; state < trace.length; state++) {
      const plane = states[Math.min(trace.breaks[state], count - 1)];
      if (plane[trace.cells[state]] === NO_STATE) plane[trace.cells[state]] = state;
    }
    this.planeCache.upTo = trace.length;
    return states;
  }
}
