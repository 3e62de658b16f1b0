import { assert } from '../../../errors.ts';
import type { Padding } from '../../padded-grid.ts';
import { type DistanceField, NO_NODE, SIDES, UNREACHED } from './distance-field.ts';
import { FLOOD_MODULE } from './flood-module.ts';

/** flood.as holds this many cells, and shifts a row within a word of 64 bits. */
const MOST_CELLS = 256;
const WORD_BITS = 64;
/** The open cells come first, and the sources after them. */
const BITBOARD_WORDS = MOST_CELLS / 32;
/** Fitted to timings: a flood takes as long as this many of the queue's visits, and one more for every two layers. */
const VISITS_PER_FLOOD = 20;

interface FloodExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly flood: (stride: number, cells: number) => number;
}

/** The core is compiled without the DOM's types, where this is declared. A browser's strictest mode leaves it out. */
declare const WebAssembly:
  | {
      Module: new (bytes: Uint8Array) => object;
      Instance: new (module: object) => { exports: FloodExports };
    }
  | undefined;

/** All fields share one instance, as browsers allow few. It keeps nothing from one call to the next. */
let shared: FloodExports | undefined;

function floodExports(): FloodExports | undefined {
  if (typeof WebAssembly === 'undefined') return undefined;
  return (shared ??= new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(FLOOD_MODULE)))
    .exports);
}

/** A distance field for a small level with no ice. Any change floods it afresh, a whole layer at a time. */
export class BitboardField implements DistanceField {
  visits = 0;
  readonly neighbours: Int32Array;
  readonly sources: readonly number[];
  /** The bits are those of the board's rows, with the padding at their ends. So a node's bit is `node - stride`. */
  private readonly stride: number;
  private readonly bitboards = new Int32Array(2 * BITBOARD_WORDS);
  private readonly distances: Int32Array;
  private readonly flood: FloodExports['flood'];
  private readonly input: Int32Array;
  private readonly output: Int32Array;
  private isStale = true;

  static fits({ stride, height }: Padding, neighbours: Int32Array): boolean {
    const hasIce = neighbours.length > SIDES * stride * (height + 2);
    return (
      !hasIce && stride * height <= MOST_CELLS && stride < WORD_BITS && floodExports() !== undefined
    );
  }

  constructor(
    grid: Padding,
    neighbours: Int32Array,
    sources: readonly number[],
    layout: Uint8Array,
  ) {
    const exports = floodExports();
    assert(exports && BitboardField.fits(grid, neighbours), 'a bitboard has a bit for each cell');
    this.neighbours = neighbours;
    this.sources = sources;
    this.stride = grid.stride;
    this.distances = new Int32Array(layout.length).fill(UNREACHED);
    this.flood = exports.flood;
    this.input = new Int32Array(exports.memory.buffer, 0, this.bitboards.length);
    this.output = new Int32Array(
      exports.memory.buffer,
      this.bitboards.byteLength,
      grid.stride * grid.height,
    );
    for (const source of sources) this.flip(source + MOST_CELLS);
    this.load(layout);
  }

  load(layout: Uint8Array): void {
    this.bitboards.fill(0, 0, BITBOARD_WORDS);
    for (let node = 0; node < layout.length; node++) {
      // A rock for this lane alone is open in the layout, but has no neighbour.
      if (!layout[node] && this.neighbours[SIDES * node] !== NO_NODE) this.flip(node);
    }
    this.isStale = true;
  }

  toggle(node: number): void {
    if (this.neighbours[SIDES * node] !== NO_NODE) this.flip(node);
    this.isStale = true;
  }

  complete(): Int32Array {
    if (this.isStale) {
      this.input.set(this.bitboards);
      const layers = this.flood(this.stride, this.output.length);
      this.distances.set(this.output, this.stride);
      this.visits += VISITS_PER_FLOOD + (layers >> 1);
      this.isStale = false;
    }
    return this.distances;
  }

  private flip(node: number): void {
    const bit = node - this.stride;
    this.bitboards[bit >> 5] ^= 1 << (bit & 31);
  }
}
