import { type Random } from '../../../random.ts';
import { columnOf, type PaddedGrid, rowOf } from '../../../route/padded-grid.ts';

const OFF_PATH = -1;
// These are judgements. Higher limits find more changes, but make each try slower. The rows with
// breaks in `npm run bench -- rules` show a change.
/**
 * Shortcuts through more walls than this are not checked here, but only when the maze is measured.
 */
const MOST_WALLS_CHECKED = 5;
const LONGEST_STRETCH = 40;
const STEPS_PER_TRY = 40;
/** Setting up a try is counted as this many reads. */
const READS_PER_TRY = 20;

/**
 * A path, with everything else walled, that is rerouted and lengthened one stretch at a time.
 *
 * It keeps one rule: no shortcut saves more than `slack` cells for each wall that it breaks. A
 * walker with k breaks then saves about k × slack at most, however long the path grows, and the
 * rule can be checked round the changed stretch alone.
 */
export class SlackPath {
  length: number;
  slack = 0;
  /** By index, what it costs to enter, if that matters. */
  costs: Uint8Array | null = null;
  /** The cells that have been read, as a measure of work. */
  reads = 0;
  readonly path: Int32Array;
  private readonly grid: PaddedGrid;
  private readonly random: Random;
  /** By index plus `margin`, the position on the path. */
  private readonly positions: Int32Array;
  private readonly margin: number;
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;
  /**
   * The indices within a shortcut's reach, nearest first: offsets, columns across, and distances.
   */
  private readonly offsets: Int32Array;
  private readonly across: Int32Array;
  private readonly distances: Int32Array;
  private readonly stretch = new Int32Array(LONGEST_STRETCH + 8);
  // The stretch being tried lies between positions `from` and `to`, and gains `gain` cells.
  private from = 0;
  private to = 0;
  private gain = 0;
  private stepsLeft = 0;

  constructor(grid: PaddedGrid, breaks: number, path: Int32Array, random: Random) {
    const { length: size } = grid.rock;
    const reach = Math.min(breaks, MOST_WALLS_CHECKED) + 1;
    const near: [number, number][] = [];
    for (let distance = 1; distance <= reach; distance++) {
      for (let x = -distance; x <= distance; x++) {
        for (const y of new Set([distance - Math.abs(x), Math.abs(x) - distance]))
          near.push([x, y]);
      }
    }
    this.grid = grid;
    this.random = random;
    this.offsets = Int32Array.from(near, ([x, y]) => y * grid.stride + x);
    this.across = Int32Array.from(near, ([x]) => x);
    this.distances = Int32Array.from(near, ([x, y]) => Math.abs(x) + Math.abs(y));
    this.margin = reach * grid.stride;
    this.positions = new Int32Array(size + 2 * this.margin).fill(OFF_PATH);
    this.columns = new Int32Array(size).map((_, index) => columnOf(grid, index));
    this.rows = new Int32Array(size).map((_, index) => rowOf(grid, index));
    this.path = new Int32Array(size);
    this.path.set(path);
    this.length = path.length;
    this.renumber(0, this.length);
  }

  /** Tries to replace the `cells` after position `from` with a stretch that is `gain` longer, and costs at least `leastWorth` more. */
  reroute(from: number, cells: number, gain: number, leastWorth = -Infinity): boolean {
    const { path, positions, margin } = this;
    const to = from + cells + 1;
    this.reads += READS_PER_TRY;
    if (from < 0 || to >= this.length || cells + gain < 1 || cells + gain > LONGEST_STRETCH)
      return false;
    this.from = from;
    this.to = to;
    this.gain = gain;
    this.stepsLeft = STEPS_PER_TRY;
    for (let at = from + 1; at < to; at++) positions[margin + path[at]] = OFF_PATH;
    const isFound = this.extend(path[from], from + 1);
    const worth = isFound ? this.worthOfStretch() : 0;
    if (isFound && worth >= leastWorth && (gain <= 0 || this.allowsGain())) {
      path.copyWithin(to + gain, to, this.length);
      for (let at = from + 1; at < to + gain; at++) path[at] = this.stretch[at - from - 1];
      this.length += gain;
      this.renumber(from + 1, gain === 0 ? to : this.length);
      return true;
    }
    this.renumber(from + 1, to);
    return false;
  }

  private worthOfStretch(): number {
    const { costs, path, stretch, from, to, gain } = this;
    let worth = 0;
    for (let at = from + 1; costs && at < to; at++) worth -= costs[path[at]];
    for (let at = 0; costs && at < to + gain - from - 1; at++) worth += costs[stretch[at]];
    return worth;
  }

  private renumber(from: number, to: number): void {
    const { path, positions, margin } = this;
    for (let at = from; at < to; at++) positions[margin + path[at]] = at;
    this.reads += (to - from) >> 1;
  }

  /**
   * Searches for the stretch depth first, in random order. New cells are marked with -2 - position,
   * and unmarked on the way back.
   */
  private extend(head: number, position: number): boolean {
    const { positions, margin, columns, rows } = this;
    const { sides, rock } = this.grid;
    const end = this.path[this.to];
    const movesLeft = this.to + this.gain - position;
    if (movesLeft === 0) return true;
    // One number picks both the first side and the direction of turning.
    const order = this.random.below(8);
    for (let turn = 0; turn < 4 && this.stepsLeft > 0; turn++) {
      const index = head + sides[(order + (order < 4 ? turn : 4 - turn)) & 3];
      const distance = Math.abs(columns[index] - columns[end]) + Math.abs(rows[index] - rows[end]);
      if (rock[index] || distance > movesLeft || positions[margin + index] !== OFF_PATH) continue;
      this.stepsLeft--;
      if (!this.fits(index, position)) continue;
      this.stretch[position - this.from - 1] = index;
      positions[margin + index] = -2 - position;
      const isFound = this.extend(index, position + 1);
      positions[margin + index] = OFF_PATH;
      if (isFound) return true;
    }
    return false;
  }

  /** Whether an index at this position keeps the rule with everything near it. */
  private fits(index: number, position: number): boolean {
    const { positions, offsets, distances, across, to, gain, slack } = this;
    const centre = this.margin + index;
    this.reads += offsets.length;
    for (let near = 0; near < offsets.length; near++) {
      const mark = positions[centre + offsets[near]];
      if (mark === OFF_PATH) continue;
      const other = mark < 0 ? -2 - mark : mark >= to ? mark + gain : mark;
      if (Math.abs(other - position) - distances[near] <= slack * (distances[near] - 1)) continue;
      // An offset may run off the side of the board and into another row.
      if ((this.columns[index] + across[near]) >>> 0 < this.grid.width) return false;
    }
    return true;
  }

  /** A longer stretch makes every shortcut past it save more. Those begin shortly before it. */
  private allowsGain(): boolean {
    const reach = this.distances[this.distances.length - 1];
    const first = Math.max(0, this.to - reach - this.slack * (reach - 1));
    for (let at = this.from; at >= first; at--) if (!this.fits(this.path[at], at)) return false;
    return true;
  }
}
