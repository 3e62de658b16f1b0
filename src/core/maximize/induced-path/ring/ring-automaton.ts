import { lesser, withRoom } from '../../../arrays.ts';
import type { RingStep } from './ring-order.ts';
import {
  NO_SUCCESSOR,
  StateNumbers,
  successorOf,
  wallsTouched,
  withoutPartners,
} from './ring-states.ts';

/**
 * A successor's entry is 0 until it is worked out. Then it is its slot times 4, plus the waste. A
 * state's slot is its number plus `FIRST_SLOT`, and a choice that the rules forbid has slot 1.
 */
const FIRST_SLOT = 2;
const DEAD_END = 4;
/** No waste is so large as to set this bit, so it marks a state that has not been reached. */
const UNREACHED_BIT = 30;

/** The states that the sweep can be in, by their numbers, with the least waste that leads to each. */
export class WasteTable {
  count = 0;
  ids: Int32Array = new Int32Array(1);
  wastes: Int32Array = new Int32Array(1);
}

/**
 * Numbers the states of a ring as they turn up, and remembers their successors. Nearly every cell of
 * a ring is like many others, so nearly every step is then a matter of reading arrays.
 */
export class RingAutomaton {
  private readonly mostBytes: number;
  /** By the depth of the cell to be decided next. Apart, their tables are small enough for the processor's cache. */
  private readonly numbers: StateNumbers[] = [];
  /** By slot, the least waste in the table being filled. */
  private leastWastes = unreached(0);
  /** For each kind of step, and by state's number: the wall's successor, then one for each use of loose sides. */
  private readonly successors = new Map<string, Int32Array>();
  private bytes = 0;

  /** Past `mostBytes`, the successors are forgotten and worked out again. */
  constructor(mostBytes: number) {
    this.mostBytes = mostBytes;
    this.numbersAt(0).idOf(0);
  }

  /** A table of one state, which has wasted nothing. State 0 is the one before the first cell. */
  static only(id: number): WasteTable {
    return Object.assign(new WasteTable(), { count: 1, ids: Int32Array.of(id) });
  }

  /** For a state between two columns, the number of the same one without its strands' partners. */
  withoutPartners(id: number): number {
    const numbers = this.numbersAt(0);
    return numbers.idOf(withoutPartners(numbers.states[id]));
  }

  /** Decides one cell: fills `into` from `from`. Returns how many successors had to be worked out. */
  advance(step: RingStep, from: WasteTable, into: WasteTable): number {
    const stride = 2 + step.looseSides;
    const entries = this.successorsFor(step, stride);
    const { count, ids, wastes } = from;
    let workedOut = 0;
    for (let at = 0; at < count; at++) {
      if (entries[ids[at] * stride] !== 0) continue;
      this.workOut(step, ids[at], entries, stride);
      workedOut++;
    }

    const stateCount = this.numbersAt(step.nextDepth).count;
    if (FIRST_SLOT + stateCount > this.leastWastes.length)
      this.leastWastes = unreached(2 * stateCount);
    // One more than can be filled, since each successor is written before it is known to be new.
    const room = Math.min(count * stride, stateCount) + 1;
    const nextIds = (into.ids = withRoom(into.ids, room));
    const nextWastes = (into.wastes = withRoom(into.wastes, room));
    const { leastWastes } = this;
    let filled = 0;
    // This loop has no branch that depends on a state, as the processor could not predict one.
    for (let choice = 0; choice < stride; choice++) {
      const walledSides = choice === 0 ? step.walledSides : 0;
      for (let at = 0; at < count; at++) {
        const entry = entries[ids[at] * stride + choice];
        const slot = entry >> 2;
        const known = leastWastes[slot];
        leastWastes[slot] = lesser(known, wastes[at] + (entry & 3) + walledSides);
        nextIds[filled] = slot - FIRST_SLOT;
        filled += known >> UNREACHED_BIT;
      }
    }
    for (let at = 0; at < filled; at++) {
      nextWastes[at] = leastWastes[nextIds[at] + FIRST_SLOT];
      leastWastes[nextIds[at] + FIRST_SLOT] = 1 << UNREACHED_BIT;
    }
    into.count = filled;
    return workedOut;
  }

  private numbersAt(depth: number): StateNumbers {
    return (this.numbers[depth] ??= new StateNumbers());
  }

  private successorsFor(step: RingStep, stride: number): Int32Array {
    const key = step.shape;
    const known = this.successors.get(key) ?? new Int32Array(0);
    const entries = withRoom(known, this.numbersAt(step.depth).count * stride);
    this.bytes += entries.byteLength - known.byteLength;
    if (this.bytes > this.mostBytes) {
      this.successors.clear();
      this.bytes = entries.byteLength;
    }
    this.successors.set(key, entries);
    return entries;
  }

  private workOut(step: RingStep, id: number, entries: Int32Array, stride: number): void {
    const state = this.numbersAt(step.depth).states[id];
    const numbers = this.numbersAt(step.nextDepth);
    for (let choice = 0; choice < stride; choice++) {
      const next = successorOf(state, step, choice);
      const waste = choice === 0 ? wallsTouched(state, step) : 0;
      entries[id * stride + choice] =
        next === NO_SUCCESSOR ? DEAD_END : ((numbers.idOf(next) + FIRST_SLOT) << 2) | waste;
    }
  }
}

/** The slots for so many states. Those before the first count as reached, so they never enter a table. */
function unreached(states: number): Int32Array {
  return new Int32Array(FIRST_SLOT + states).fill(1 << UNREACHED_BIT, FIRST_SLOT);
}
