import { assert } from '../../../errors.ts';
import { type Steps } from '../../../steps.ts';
import { EDGES, type Region } from './region.ts';
import { assignSlots, MOST_DIGITS, POWERS_OF_3, type Slots } from './slots.ts';
import { HOPELESS, TableFiller } from './table-filler.ts';

/** Tables are found by signed 32-bit offsets, which end a little above this. */
const MOST_TABLE_BYTES = 2e9;
/** Fitted to timings: the settings that can occur grow about 2.45-fold with each digit. */
const SETTINGS_GROWTH = 2.45;
const SETTINGS_PER_WORK = 20;
const WORK_PER_TABLE = 12;

/**
 * Lower bounds on the waste still to come.
 *
 * The region is cut into strips, and each strip is solved alone, backward, under looser rules:
 * loops are allowed, and an edge into another strip wastes nothing and may or may not carry the
 * path. A real solution obeys these rules in every strip, and no edge is counted in two, so the
 * strips' least wastes add up to a lower bound.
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

/** Whether `solveStrips` can take these strips, with tables of about `bytes` at most. */
export function stripsFit(region: Region, stripOf: Int32Array, bytes: number): boolean {
  const { spanAfter, count } = assignSlots(region, EDGES, stripOf);
  const needed = spanAfter.reduce((sum, span) => sum + 3 ** span, 0);
  return count <= MOST_DIGITS && needed <= Math.min(bytes, MOST_TABLE_BYTES);
}

export function* solveStrips(region: Region, stripOf: Int32Array): Steps<StripBounds> {
  const size = region.indices.length;
  const digits = assignDigits(region, stripOf);
  const tableBefore = new Int32Array(size);
  const tableAfter = new Int32Array(size);
  const latestTable: number[] = [];
  let bytes = 0;
  for (let vertex = 0; vertex < size; vertex++) {
    tableBefore[vertex] = latestTable[stripOf[vertex]] ?? bytes++;
    tableAfter[vertex] = latestTable[stripOf[vertex]] = bytes;
    bytes += POWERS_OF_3[digits.spanAfter[vertex]];
  }
  assert(bytes < 2 ** 31, "a table's offset fits in 31 bits");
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
 * The strips' bound alone, in the memory of two tables. The strips must come one after another.
 * A strip that `isCounted` turns down is taken to waste nothing.
 */
export function* boundWaste(
  region: Region,
  stripOf: Int32Array,
  isCounted: (strip: number) => boolean,
): Steps<number> {
  assert(
    stripOf.every((strip, vertex) => vertex === 0 || strip >= stripOf[vertex - 1]),
    'the strips come one after another',
  );
  const digits = assignDigits(region, stripOf);
  const tableSize = POWERS_OF_3[digits.count];
  const tables = new Uint8Array(2 * tableSize);
  const filler = new TableFiller(region, digits, tables);
  let total = 0;
  for (let vertex = stripOf.length - 1, after = 0, least = 0; vertex >= 0; vertex--) {
    if (!isCounted(stripOf[vertex])) continue;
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

function assignDigits(region: Region, stripOf: Int32Array): Slots {
  const digits = assignSlots(region, EDGES, stripOf);
  assert(digits.count <= MOST_DIGITS, 'each digit of a strip has its power of 3');
  return digits;
}

function workOf(digits: Slots, vertex: number): number {
  return (
    WORK_PER_TABLE + Math.floor(SETTINGS_GROWTH ** digits.spanAfter[vertex] / SETTINGS_PER_WORK)
  );
}
