import { type Steps } from '../../../steps.ts';
import { RingAutomaton, shapeOf, WasteTable } from './ring-automaton.ts';
import { type RingStep } from './ring-order.ts';

/** Fitted to timings, in which a unit of work is a state of the frontier sweep. */
const STATES_PER_WORK = 25;
const NEW_STATES_PER_WORK = 3;

/** Along a run of like columns, the table came round to itself, but for a constant. */
export interface Repeat {
  /** The columns of the run before it first held, and the columns from one time to the next. */
  readonly lead: number;
  readonly period: number;
  /** The waste that each period adds. */
  readonly waste: number;
}

export interface RingObserver {
  onColumn?(column: readonly RingStep[]): void;
  onRepeat?(repeat: Repeat): void;
}

/** A table as it was after some columns of a run, less its least waste. */
interface PastTable {
  readonly columns: number;
  readonly least: number;
  readonly ids: Int32Array;
  readonly excess: Int32Array;
}

function leastOf({ count, wastes }: WasteTable): number {
  let least = Infinity;
  for (let at = 0; at < count; at++) if (wastes[at] < least) least = wastes[at];
  return least;
}

/** The same for tables that are equal but for a constant, whatever the order of their states. */
function signatureOf({ count, ids, wastes }: WasteTable, least: number): number {
  let signature = count;
  for (let at = 0; at < count; at++) {
    const mixed = Math.imul(ids[at] ^ (ids[at] >>> 7), 0x9e3779b1);
    signature = (signature + Math.imul(mixed ^ (mixed >>> 15), 1 + wastes[at] - least)) | 0;
  }
  return signature;
}

/** A signature may agree by chance, and a proof must not rest on chance. */
function equals(past: PastTable, { count, ids, wastes }: WasteTable, least: number): boolean {
  if (past.ids.length !== count) return false;
  const excessOf = new Int32Array(past.ids.reduce((most, id) => Math.max(most, id), 0) + 1).fill(
    -1,
  );
  for (let at = 0; at < count; at++) excessOf[past.ids[at]] = past.excess[at];
  for (let at = 0; at < count; at++) if (excessOf[ids[at]] !== wastes[at] - least) return false;
  return true;
}

/** The least that any path wastes on the edges of a ring. docs/algorithms.md gives the argument. */
export function* ringWaste(
  columns: readonly RingStep[][],
  automaton: RingAutomaton,
  observer: RingObserver = {},
): Steps<number> {
  const shapes = columns.map((column) =>
    column.map((step) => `${shapeOf(step)},${step.walledSides}`).join(' '),
  );
  let [table, spare] = [RingAutomaton.first(), new WasteTable()];
  /** The waste of the columns that were skipped. */
  let skipped = 0;
  const history = new Map<number, PastTable>();

  for (let at = 0, runStart = 0, runEnd = 0; at < columns.length; at++) {
    if (at >= runEnd) {
      for (runStart = runEnd = at; shapes[runEnd] === shapes[at];) runEnd++;
      history.clear();
    }
    observer.onColumn?.(columns[at]);
    for (const step of columns[at]) {
      const workedOut = automaton.advance(step, table, spare);
      [table, spare] = [spare, table];
      yield 1 + table.count / STATES_PER_WORK + workedOut / NEW_STATES_PER_WORK;
    }
    const columnsLeft = runEnd - at - 1;
    if (columnsLeft === 0) continue;

    // The same columns turn the same table into the same table again, so whole periods can be skipped.
    const least = leastOf(table);
    const signature = signatureOf(table, least);
    const past = history.get(signature);
    const done = at + 1 - runStart;
    if (past && equals(past, table, least)) {
      const repeat = { lead: past.columns, period: done - past.columns, waste: least - past.least };
      const periods = Math.floor(columnsLeft / repeat.period);
      observer.onRepeat?.(repeat);
      skipped += periods * repeat.waste;
      at += periods * repeat.period;
      history.clear();
    } else {
      const excess = table.wastes.slice(0, table.count).map((waste) => waste - least);
      history.set(signature, {
        columns: done,
        least,
        ids: table.ids.slice(0, table.count),
        excess,
      });
    }
  }
  return skipped + leastOf(table);
}
