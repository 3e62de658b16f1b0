import { type Steps } from '../../steps.ts';
import { EDGES, type Region } from './region.ts';
import { assignSlots, POWERS_OF_3, type Slots } from './slots.ts';
import { HOPELESS, TableFiller } from './table-filler.ts';

/**
 * Lower bounds on the waste still to come.
 *
 * The region is cut into lanes, and each lane is solved alone, backward, under looser rules: loops
 * are allowed, and an edge into another lane wastes nothing and may or may not carry the path. A
 * real solution obeys these rules in every lane, and no edge is counted in two, so the lanes'
 * least wastes add up to a lower bound.
 *
 * Without strands to pair up, a lane's state is one base-3 digit a slot: WALL, BLOCKED or PLUG.
 */
export interface Lanes {
  readonly laneOf: Int32Array;
  readonly count: number;
  readonly digits: Slots;
  /** The least waste to come, by lane state, less a constant for each table to fit a byte. */
  readonly tables: Uint8Array;
  /** Where the table starts for the vertex's lane just before, and just after, that vertex. */
  readonly tableBefore: Int32Array;
  readonly tableAfter: Int32Array;
  /** The constant of the table before the vertex, less that of the table after it. */
  readonly rise: Int16Array;
  /** The bound for the whole region. */
  readonly leastWaste: number;
}

/** The bytes that `solveLanes` would take. */
export function laneBytes(region: Region, laneOf: Int32Array): number {
  const { spanAfter } = assignSlots(region, EDGES, laneOf);
  return spanAfter.reduce((bytes, span) => bytes + 3 ** span, 0);
}

export function* solveLanes(region: Region, laneOf: Int32Array): Steps<Lanes> {
  const size = region.spots.length;
  const digits = assignSlots(region, EDGES, laneOf);
  const tableBefore = new Int32Array(size);
  const tableAfter = new Int32Array(size);
  const latestTable: number[] = [];
  let bytes = 0;
  for (let vertex = 0; vertex < size; vertex++) {
    tableBefore[vertex] = latestTable[laneOf[vertex]] ?? bytes++;
    tableAfter[vertex] = latestTable[laneOf[vertex]] = bytes;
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
    const lane = laneOf[vertex];
    rise[vertex] = leastAfter[lane];
    leastAfter[lane] = filler.fill(
      vertex,
      lane,
      tableBefore[vertex],
      tableAfter[vertex],
      rise[vertex],
    );
    leastWaste += rise[vertex];
    yield workOf(digits, vertex);
  }
  for (const least of leastAfter) leastWaste += least;
  return { laneOf, count, digits, tables, tableBefore, tableAfter, rise, leastWaste };
}

/**
 * The lanes' bound alone, in the memory of two tables. Each lane's vertices must be consecutive.
 * Lanes that `counts` turns down are taken to waste nothing.
 */
export function* leastWaste(
  region: Region,
  laneOf: Int32Array,
  counts: (lane: number) => boolean,
): Steps<number> {
  const digits = assignSlots(region, EDGES, laneOf);
  const tableSize = POWERS_OF_3[digits.count];
  const tables = new Uint8Array(2 * tableSize);
  const filler = new TableFiller(region, digits, tables);
  let total = 0;
  for (let vertex = laneOf.length - 1, after = 0, least = 0; vertex >= 0; vertex--) {
    if (!counts(laneOf[vertex])) continue;
    if (laneOf[vertex] !== laneOf[vertex + 1]) tables[after] = least = 0;
    const before = tableSize - after;
    tables.fill(HOPELESS, before, before + tableSize);
    least = filler.fill(vertex, laneOf[vertex], before, after, least);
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
