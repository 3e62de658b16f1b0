import { type Steps } from '../../../steps.ts';
import { RingAutomaton, WasteTable } from './ring-automaton.ts';
import type { RingStep, RingSteps } from './ring-order.ts';

/** Fitted to timings, in which a unit of work is a state of the frontier sweep. */
const STATES_PER_WORK = 12;
const NEW_STATES_PER_WORK = 2;
const WORK_PER_CELL = 4;
/** The cells of a shallow ring are too quick to pause after each. */
const WORK_PER_STEP = 1000;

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

/** What a lap after the first has shown. */
export interface Lap {
  /** No path wastes less on the ring. */
  readonly waste: number;
  /** No further lap will show more than this. */
  readonly mostWaste: number;
}

/** A table as it was after some columns of a run. */
interface PastTable {
  readonly columns: number;
  readonly ids: Int32Array;
  readonly wastes: Int32Array;
}

function copyOf({ count, ids, wastes }: WasteTable, columns: number): PastTable {
  return { columns, ids: ids.slice(0, count), wastes: wastes.slice(0, count) };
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

/**
 * The least and the most that a state's waste has grown since a past table. A state that was not in
 * that table makes the least -Infinity.
 */
function growthSince(past: PastTable, { count, ids, wastes }: WasteTable): [number, number] {
  const before = new Float64Array(past.ids.reduce((most, id) => Math.max(most, id), 0) + 1);
  before.fill(Infinity);
  past.ids.forEach((id, at) => (before[id] = past.wastes[at]));
  let [least, most] = [Infinity, -Infinity];
  for (let at = 0; at < count; at++) {
    const growth = ids[at] < before.length ? wastes[at] - before[ids[at]] : -Infinity;
    least = Math.min(least, growth);
    most = Math.max(most, growth);
  }
  return [least, most];
}

/** Finds the least that any path wastes on the edges of a ring. docs/proofs.md gives the argument. */
export class RingSweep {
  private readonly steps: RingSteps;
  private readonly shapes: readonly string[];
  private readonly automaton: RingAutomaton;
  private readonly observer: RingObserver;
  private table = RingAutomaton.only(0);
  private spare = new WasteTable();

  constructor(steps: RingSteps, automaton: RingAutomaton, observer: RingObserver = {}) {
    this.steps = steps;
    this.shapes = steps.lap.map((column) =>
      column.map((step) => `${step.shape},${step.walledSides}`).join(' '),
    );
    this.automaton = automaton;
    this.observer = observer;
  }

  /** Goes round once, and returns the least waste of the ring with its cut open. It must come first. */
  *firstLap(): Steps<number> {
    const { opening, lap } = this.steps;
    yield* this.decide(opening);
    yield* this.decideColumns(lap.length - 1);
    const waste = leastOf(this.table);
    yield* this.decide(lap[lap.length - 1]);
    return waste;
  }

  /** Goes round once more. No path wastes less on the closed ring than every state has gained. */
  *nextLap(): Steps<Lap> {
    const past = copyOf(this.table, 0);
    yield* this.decideColumns(this.steps.lap.length);
    const [least, most] = growthSince(past, this.table);
    return { waste: Math.max(0, least), mostWaste: least < 0 ? Infinity : most };
  }

  /**
   * The least waste of a marking that comes back to the cut as it left. This is tighter than laps
   * are, but goes round once for each state of a column. It takes the place of all the laps.
   */
  *closedWaste(): Steps<number> {
    const { automaton, steps } = this;
    yield* this.decide(steps.opening);
    const opened = this.table.ids.subarray(0, this.table.count);
    let least = Infinity;
    for (const first of new Set(opened.map((id) => automaton.withoutPartners(id)))) {
      this.table = RingAutomaton.only(first);
      yield* this.decideColumns(steps.lap.length);
      const { count, ids, wastes } = this.table;
      for (let at = 0; at < count; at++)
        if (automaton.withoutPartners(ids[at]) === first) least = Math.min(least, wastes[at]);
    }
    return least;
  }

  private *decide(column: readonly RingStep[]): Steps {
    this.observer.onColumn?.(column);
    let work = 0;
    for (const step of column) {
      const workedOut = this.automaton.advance(step, this.table, this.spare);
      [this.table, this.spare] = [this.spare, this.table];
      work += WORK_PER_CELL + this.table.count / STATES_PER_WORK + workedOut / NEW_STATES_PER_WORK;
      if (work < WORK_PER_STEP) continue;
      yield work;
      work = 0;
    }
    yield work;
  }

  /** Decides the first `count` columns of a lap. */
  private *decideColumns(count: number): Steps {
    const { shapes } = this;
    const history = new Map<number, PastTable>();
    for (let at = 0, runStart = 0, runEnd = 0; at < count; at++) {
      if (at >= runEnd) {
        for (runStart = runEnd = at; runEnd < count && shapes[runEnd] === shapes[at];) runEnd++;
        history.clear();
      }
      yield* this.decide(this.steps.lap[at]);
      const columnsLeft = runEnd - at - 1;
      if (columnsLeft === 0) continue;

      // The same columns turn the same table into the same table again, so whole periods can be skipped.
      const { table } = this;
      const signature = signatureOf(table, leastOf(table));
      const past = history.get(signature);
      const done = at + 1 - runStart;
      // A signature may agree by chance, and a proof must not rest on chance.
      const [least, most] = past?.ids.length === table.count ? growthSince(past, table) : [0, 1];
      if (past && least === most && Number.isFinite(least)) {
        const repeat = { lead: past.columns, period: done - past.columns, waste: least };
        const periods = Math.floor(columnsLeft / repeat.period);
        this.observer.onRepeat?.(repeat);
        for (let state = 0; state < table.count; state++) table.wastes[state] += periods * least;
        at += periods * repeat.period;
        history.clear();
      } else {
        history.set(signature, copyOf(table, done));
      }
    }
  }
}
