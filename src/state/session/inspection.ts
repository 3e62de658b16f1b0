// Reading a step log: what a search holds at one step, and where the next state or layer is.
import { usesHeap } from '../../core/explain/methods/names.ts';
import { type LoggedStep, type StepLog } from '../../core/explain/step-log.ts';
import { isQueued } from '../../core/route/trace.ts';

export type StepUnit = 'state' | 'layer';

/** A search just after one of its steps. */
export interface Inspection {
  readonly step: LoggedStep;
  /** The step that took the state being expanded. Null before the first, and between two states. */
  readonly current: LoggedStep | null;
  /** Those of its neighbours that have been looked at so far. */
  readonly neighbours: readonly LoggedStep[];
  /** In the order in which they will be taken. */
  readonly queue: readonly LoggedStep[];
}

function isAboutNeighbour({ kind }: LoggedStep): boolean {
  return kind === 'add' || kind.startsWith('skip');
}

/** What a search takes the least of. For a plain queue, that is the moves from the start. */
export function priorityOf({ method }: StepLog, { g, h }: LoggedStep): number {
  return method === 'greedy' ? h : g + h;
}

export function inspectionAt(log: StepLog, at: number): Inspection {
  const { steps } = log;
  let first = at;
  while (isAboutNeighbour(steps[first])) first--;
  const queue: LoggedStep[] = [];
  for (let index = at; index >= 0; index--) {
    if (isQueued(steps[index]) && steps[index].leavesAt > at) queue.push(steps[index]);
    if (steps[index].kind === 'begin') break;
  }
  // Equal sums of roots may differ in their last digits.
  const rounded = (entry: LoggedStep): number => Math.round(priorityOf(log, entry) * 1e9);
  queue.sort((a, b) =>
    usesHeap(log.method)
      ? rounded(a) - rounded(b) || a.breaks - b.breaks || a.tieBreak - b.tieBreak
      : a.entry - b.entry,
  );
  const { kind } = steps[first];
  return {
    step: steps[at],
    current: kind === 'begin' || kind === 'giveUp' ? null : steps[first],
    neighbours: steps.slice(first + 1, at + 1),
    queue,
  };
}

/** Whether a step is the last of a state, or of a layer, which is a run of states with one whole priority. */
function isLastOf(unit: StepUnit, log: StepLog, at: number): boolean {
  const { steps } = log;
  if (isAboutNeighbour(steps[at + 1])) return false;
  if (unit === 'state' || steps[at].kind === 'begin') return true;
  if (steps[at + 1].kind !== 'take') return steps[at + 1].kind === 'begin';
  let taken = at;
  while (taken > 0 && steps[taken].kind !== 'take') taken--;
  const layerOf = (index: number): number => Math.floor(priorityOf(log, steps[index]));
  return layerOf(taken) !== layerOf(at + 1);
}

/** The nearest step, ahead or behind, that ends a state or a layer. */
export function stepOver(log: StepLog, from: number, unit: StepUnit, by: 1 | -1): number {
  let at = from + by;
  while (at > 0 && at < log.steps.length - 1 && !isLastOf(unit, log, at)) at += by;
  return at;
}
