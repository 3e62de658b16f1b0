import { assert } from '../../../errors.ts';
import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Steps } from '../../../steps.ts';

// What a cell says to an undecided neighbour, or to one across a seam.
/** The cell is a wall, so the neighbour may be anything. */
export const WALL = 0;
/** The cell is on the path and does not take the edge, so the neighbour must be a wall. */
export const BLOCKED = 1;
/** The path takes the edge. */
export const PLUG = 2;
export const LABELS = 3;

export const MOST_STATES = 2 ** 16;
/** These estimate the work of building a layer. */
export const WORK_PER_LAYER = 6;
export const ARCS_BUILT_PER_WORK = 8;

/** A strip of the board, which is read in short lines from one of its seams to the other. */
export interface Strip {
  /** The first index of its first line. */
  readonly corner: number;
  /** The cells in a line, from 2 up unless the strip is the only one. */
  readonly width: number;
  readonly lines: number;
  /** From an index to the next in its line, and to the same place in the next line. */
  readonly across: number;
  readonly along: number;
}

/** The ways to decide one open cell. Each is an arc from a state before the cell to one after. */
export interface Layer {
  readonly index: number;
  /** The open neighbour in another strip, or -1. */
  readonly facing: number;
  readonly statesBefore: number;
  readonly statesAfter: number;
  /** The state before in the low 16 bits, and the state after in the high ones. */
  readonly arcs: Uint32Array;
  /**
   * The arcs are sorted by what the cell says across its seam, and those of a label run from
   * `starts[label]` up to `starts[label + 1]`. Away from a seam, every path cell is BLOCKED.
   */
  readonly starts: readonly number[];
}

/**
 * The decision diagram of a strip: each way through its layers is one marking in which every path
 * cell has two neighbours on the path, and an end has one. Loops are allowed.
 *
 * A state has two bits for each place in a line, with what the last cell there says to the next
 * line, and two more for what the cell just decided says to the next in its own line.
 *
 * A layer's arcs are overwritten by the next one's.
 */
export function* layersOf(grid: PaddedGrid, strip: Strip): Generator<Layer, void, void> {
  const { corner, width, lines, across, along } = strip;
  const builder = new LayerBuilder(grid, strip);
  for (let line = 0; line < lines; line++) {
    for (let place = 0; place < width; place++) {
      const index = corner + line * along + place * across;
      if (!grid.rock[index]) yield builder.decide(index, place);
    }
  }
}

/** A strip's layers, each with arcs of its own so that it can be kept. */
export function* stripDiagram(grid: PaddedGrid, strip: Strip): Steps<Layer[]> {
  const layers: Layer[] = [];
  for (const layer of layersOf(grid, strip)) {
    layers.push({ ...layer, arcs: layer.arcs.slice() });
    yield WORK_PER_LAYER + layer.arcs.length / ARCS_BUILT_PER_WORK;
  }
  return layers;
}

class LayerBuilder {
  private readonly grid: PaddedGrid;
  private readonly strip: Strip;
  private states: Int32Array;
  private stateCount = 1;
  private next: Int32Array;
  private nextCount = 0;
  /** By state: its number in `next` plus 1, or 0. */
  private readonly numbers: Uint16Array;
  private readonly arcs: Uint32Array;
  private arcCount = 0;

  constructor(grid: PaddedGrid, strip: Strip) {
    this.grid = grid;
    this.strip = strip;
    const mostStates = LABELS ** (strip.width + 1);
    this.states = new Int32Array(mostStates);
    this.next = new Int32Array(mostStates);
    this.numbers = new Uint16Array(4 ** (strip.width + 1));
    // A cell is a wall, or takes two of its three edges to undecided cells.
    this.arcs = new Uint32Array(4 * mostStates);
  }

  decide(index: number, place: number): Layer {
    const { rock, start, goal } = this.grid;
    const { width, across, along } = this.strip;
    const { states, stateCount } = this;
    const isLast = place === width - 1;
    let facing = -1;
    if (place === 0 && !rock[index - across]) facing = index - across;
    if (isLast && !rock[index + across]) {
      assert(facing === -1, 'a cell lies on one seam at most');
      facing = index + across;
    }
    const [alongShift, acrossShift] = [2 * place, 2 * width];
    const kept = ~((3 << alongShift) | (3 << acrossShift));
    // Each of these is BLOCKED in the digit of an edge onward, and 0 if there is no such edge.
    const alongEdge = rock[index + along] ? 0 : BLOCKED << alongShift;
    const acrossEdge = isLast || rock[index + across] ? 0 : BLOCKED << acrossShift;
    const degree = 2 - Number(index === start) - Number(index === goal);

    const starts = [0];
    this.arcCount = this.nextCount = 0;
    for (let label = WALL; label < LABELS; label++) {
      const isPossible = label === WALL ? degree === 2 : label === BLOCKED || facing !== -1;
      for (let from = 0; isPossible && from < stateCount; from++) {
        const state = states[from];
        const [behind, beside] = [(state >> alongShift) & 3, state >> acrossShift];
        const plugs = (behind >> 1) + (beside >> 1);
        if (label === WALL) {
          if (plugs === 0) this.addArc(from, state & kept);
          continue;
        }
        if (behind === BLOCKED || beside === BLOCKED) continue;
        const lacking = degree - plugs - (label >> 1);
        const blocked = (state & kept) | alongEdge | acrossEdge;
        // Adding an edge once more turns its BLOCKED into PLUG.
        if (lacking === 0) this.addArc(from, blocked);
        if (lacking === 1 && alongEdge) this.addArc(from, blocked + alongEdge);
        if (lacking === 1 && acrossEdge) this.addArc(from, blocked + acrossEdge);
        if (lacking === 2 && alongEdge && acrossEdge)
          this.addArc(from, blocked + alongEdge + acrossEdge);
      }
      starts.push(this.arcCount);
    }

    assert(this.nextCount < MOST_STATES, "a state's number fits in 16 bits");
    for (let to = 0; to < this.nextCount; to++) this.numbers[this.next[to]] = 0;
    [this.states, this.next, this.stateCount] = [this.next, states, this.nextCount];
    const arcs = this.arcs.subarray(0, this.arcCount);
    return { index, facing, statesBefore: stateCount, statesAfter: this.nextCount, arcs, starts };
  }

  private addArc(from: number, state: number): void {
    if (this.numbers[state] === 0) {
      this.next[this.nextCount++] = state;
      this.numbers[state] = this.nextCount;
    }
    this.arcs[this.arcCount++] = from | ((this.numbers[state] - 1) << 16);
  }
}
