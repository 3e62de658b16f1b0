import type { MethodName } from '../model/methods.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { isQueued, type SearchStep, type StepKind, Trace } from '../route/trace.ts';
import type { Steps } from '../steps.ts';
import { METHODS } from './methods/methods.ts';
import { problemOf } from './methods/problem.ts';

/** Far more than anyone steps through, and few enough to send to the page after every edit. */
const MOST_LOGGED_STEPS = 30_000;

export interface LoggedStep {
  readonly kind: StepKind;
  readonly cell: number;
  readonly breaks: number;
  /** In a search with a plain queue, `g` is the moves from the start and `h` is 0. */
  readonly g: number;
  readonly h: number;
  /** The state that is being expanded, or was last, by its number in the trace. */
  readonly state: number;
  /** For a step that adds an entry to the queue: the step that takes it out, or Infinity. */
  readonly leavesAt: number;
  /** For such a step: its place in a queue that is first in, first out. */
  readonly entry: number;
  /** For such a step: the least goes first among a heap's entries of equal priority and breaks. */
  readonly tieBreak: number;
}

/** Every step of a search, as the search itself reported it. */
export interface StepLog {
  readonly method: MethodName;
  readonly steps: readonly LoggedStep[];
  /** False if the search was too long, and only its beginning is here. */
  readonly isWhole: boolean;
}

export function* logSteps(method: MethodName, puzzle: Puzzle): Steps<StepLog> {
  const steps: { -readonly [Field in keyof LoggedStep]: LoggedStep[Field] }[] = [];
  const addedBy = new Map<number, (typeof steps)[number]>();
  let [state, moves, isWhole] = [-1, 0, true];

  const hear = ({ kind, cell, breaks, entry = -1, g, h, tieBreak }: SearchStep): void => {
    if (steps.length === MOST_LOGGED_STEPS) {
      isWhole = false;
      return;
    }
    if (kind === 'begin') [state, moves] = [trace.length - 1, -1];
    const added = addedBy.get(entry);
    const isAboutEntry = kind === 'take' || kind === 'drop' || kind === 'arrive';
    if (added && (kind === 'take' || kind === 'drop')) added.leavesAt = steps.length;
    // A search with a plain queue numbers its states as it adds them, and one with a heap as it takes them.
    if (kind === 'take') state = g === undefined ? entry : trace.length - 1;
    if (isAboutEntry) moves = added?.g ?? 0;
    const step = {
      kind,
      cell,
      breaks,
      g: g ?? (isAboutEntry ? moves : moves + 1),
      h: h ?? 0,
      state: kind === 'begin' ? Math.max(0, state) : state,
      leavesAt: Infinity,
      entry,
      tieBreak: tieBreak ?? 0,
    };
    if (isQueued(step)) addedBy.set(entry, step);
    steps.push(step);
  };

  const trace = new Trace(Infinity, true, hear);
  for (const work of METHODS[method](problemOf(puzzle), trace)) {
    if (!isWhole) break;
    yield work;
  }
  return { method, steps, isWhole };
}
