import { type Steps } from '../../../steps.ts';
import { EDGES, type Region } from './region.ts';
import { assignSlots, POWERS_OF_3, type Slots } from './slots.ts';
import { HOPELESS, TableFiller } from './table-filler.ts';

/**
 * Lower bounds on the waste still to come.
 *
 * The region is cut into strips, and each strip is solved alone, backward, under looser rules: loops
 * are allowed, and an edge into another strip wastes nothing and may or may not carry the path. A
 * real solution obeys these rules in every strip, and no edge is counted in two, so the strips'
 * least wastes add up to a lower bound.
 *
 * Without strands to pair up, a strip's state is one base-3 digit a slot: WALL, BLOCKED or PLUG.
 */
export interface StripBounds {
  readonly stripOf: Int32Array;
  readonly count: number;
  readonly digits: Slots;
  /** The least waste to come, by strip state, less a constant for each table to fit a byte. */
  readonly tables: Uint8Array;
  /** Where the table starts for the vertex's strip just before, and just after, that vertex. */
  readonly tableBefore: Int32Array;
  readonly tableAfter: Int32Array;
  /** The constant of the table before the vertex, less that of the table after it. */
  readonly rise: Int16Array;
  /** The bound for the whole region. */
  readonly leastWaste: number;
}

/** The bytes that `solveStrips` would take. */
export function stripBytes(region: Region, stripOf: Int32Array): number {
  const { spanAfter } = assignSlots(region, EDGES, stripOf);
  return spanAfter.reduce((bytes, span) => bytes + 3 ** span, 0);
}

export function* solveStrips(region: Region, stripOf: Int32Array): Steps<StripBounds> {
  const size = region.indices.length;
  const digits = assignSlots(region, EDGES, stripOf);
  const tableBefore = new Int32Array(size);
  const tableAfter = new Int32Array(size);
  const latestTable: number[] = [];
  let bytes = 0;
  for (let vertex = 0; vertex < size; vertex++) {
    tableBefore[vertex] = latestTable[stripOf[vertex]] ?? bytes++;
    tableAfter[vertex] = latestTable[stripOf[vertex]] = bytes;
    bytes += POWERS_OF_3[digits.spanAfter[vertex]];
  }
  const tables = new Uint8Array(bytes).fill(HOPELESS);
  for (const end of Object.values(latestTable)) tables[end] = 0;

  const count = latestTable.length;
  const rise = new Int16Array(size);
  const leastAfter = new Int32Array(count);
  const filler = new TableFiller(region, digits, tables);
  let leastWaste = 0;
  for (let vertex = size - 1; vertex >= 0; vertex--) {
    const strip = stripOf[vertex];
    rise[vertex] = leastAfter[strip];
    leastAfter[strip] = filler.fill(
      vertex,
      strip,
      tableBefore[vertex],
      tableAfter[vertex],
      rise[vertex],
    );
    leastWaste += rise[vertex];
    yield workOf(digits, vertex);
  }
  for (const least of leastAfter) leastWaste += least;
  return { stripOf, count, digits, tables, tableBefore, tableAfter, rise, leastWaste };
}

/**
 * The strips' bound alone, in the memory of two tables. Each strip's vertices must be consecutive.
 * StripBounds that `counts` turns down are taken to waste nothing.
 */
export function* leastWaste(
  region: Region,
  stripOf: Int32Array,
  counts: (strip: number) => boolean,
): Steps<number> {
  const digits = assignSlots(region, EDGES, stripOf);
  const tableSize = POWERS_OF_3[digits.count];
  const tables = new Uint8Array(2 * tableSize);
  const filler = new TableFiller(region, digits, tables);
  let total = 0;
  for (let vertex = stripOf.length - 1, after = 0, least = 0; vertex >= 0; vertex--) {
    if (!counts(stripOf[vertex])) continue;
    if (stripOf[vertex] !== stripOf[vertex + 1]) tables[after] = least = 0;
    const before = tableSize - after;
    tables.fill(HOPELESS, before, before + tableSize);
    least = filler.fill(vertex, stripOf[vertex], before, after, least);
    total += least;
    after = before;
    yield workOf(digits, vertex);
  }
  return total;
}

/** Fitted to timings: the settings that can occur grow about 2.45-fold with each digit. */
function workOf(digits: Slots, vertex: number): number {
  return 12 + Math.floor(2.45 ** digits.spanAfter[vertex] / 20);
}
