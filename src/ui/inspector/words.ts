import { usesHeap } from '../../core/explain/methods/names.ts';
import type { LoggedStep } from '../../core/explain/step-log.ts';
import { pointOf, type Size } from '../../core/model/geometry.ts';
import type { Level } from '../../core/model/level.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { StepKind } from '../../core/route/trace.ts';
import { count, formatPosition } from '../../core/words.ts';

const DIRECTIONS = [
  ['Up left', 'Up', 'Up right'],
  ['Left', '', 'Right'],
  ['Down left', 'Down', 'Down right'],
];

export function directionOf(size: Size, from: number, to: number): string {
  const [[fromX, fromY], [x, y]] = [pointOf(size, from), pointOf(size, to)];
  return DIRECTIONS[y - fromY + 1][x - fromX + 1];
}

const VERDICTS: Partial<Record<StepKind, string>> = {
  skipWall: 'Skipped: a wall it cannot break',
  skipQueued: 'Skipped: one as good is waiting',
  skipFlagged: 'Skipped: visited, though this route has fewer breaks',
};

/** Why a neighbour was taken or skipped. */
export function verdictOn(method: MethodName, neighbour: LoggedStep, from: LoggedStep): string {
  if (neighbour.kind === 'add')
    return neighbour.breaks > from.breaks ? 'Added, by breaking the wall' : 'Added';
  if (neighbour.kind === 'skipQueued' && method !== 'dijkstra')
    return 'Skipped: a better one is waiting';
  return (
    VERDICTS[neighbour.kind] ?? `Skipped: already ${usesHeap(method) ? 'expanded' : 'visited'}`
  );
}

/** What the search has just done to a state, in one sentence. */
export function describeState(size: Size, method: MethodName, step: LoggedStep): string {
  const queue = usesHeap(method) ? 'heap' : 'queue';
  if (step.kind === 'giveUp') return `The ${queue} is empty, so this search is over.`;
  const state = `${formatPosition(pointOf(size, step.cell))}, with ${count(step.breaks, 'break')} used`;
  if (step.kind === 'begin') return `The search begins at ${state}.`;
  if (step.kind === 'drop') return `Dropping ${state}: its cell was expanded with as few.`;
  return step.kind === 'arrive' ? `The search stops at ${state}.` : `Expanding ${state}.`;
}

/** A number that a method keeps for each state. */
export interface Measure {
  readonly name: string;
  readonly of: (step: LoggedStep) => number;
}

export function measuresOf(method: MethodName): Measure[] {
  if (!usesHeap(method)) return [{ name: 'Moves', of: ({ g }) => g }];
  const measures: Measure[] = [
    { name: 'g', of: ({ g }) => g },
    { name: 'h', of: ({ h }) => h },
    { name: 'f', of: ({ g, h }) => g + h },
  ];
  return measures.slice(0, method === 'dijkstra' ? 1 : method === 'greedy' ? 2 : 3);
}

/** Who wins a tie in a heap: each rule settles what those before it leave open. */
export const TIE_RULES = {
  fewestBreaks: 'the fewest breaks',
  readingOrder: 'the first cell in reading order',
  notPutOff: 'any entry but a break that left f unchanged',
  newest: 'the newest entry',
};

function tieRuleOf(method: MethodName): string {
  const { fewestBreaks, readingOrder, notPutOff, newest } = TIE_RULES;
  const rest =
    method === 'dijkstra' ? [readingOrder] : method === 'greedy' ? [newest] : [notPutOff, newest];
  return `A tie goes to ${[fewestBreaks, ...rest].join(', then to ')}.`;
}

/** By the corners that may be cut, the diagonal steps that are barred. */
const BARRED_STEPS = ['into or past a wall', 'into a wall or between two', 'into a wall'];

export function explainMeasures(method: MethodName, { hasDiagonals, cutCorners }: Level): string {
  const corners = hasDiagonals
    ? ` A diagonal step ${BARRED_STEPS[cutCorners]} is not a neighbour.`
    : '';
  const state = `A state is a cell and the breaks used to reach it.${corners}`;
  const goal =
    method === 'bfs' ? ' Of the goal’s states, the one with the fewest breaks wins.' : '';
  if (!usesHeap(method))
    return `${state} A layer is the states that are equally many moves away.${goal}`;
  if (method === 'dijkstra') return `${state} g is the cost from the start. ${tieRuleOf(method)}`;
  const distance =
    method === 'astar-euclidean'
      ? 'the straight-line distance'
      : method === 'astar-chebyshev'
        ? 'the rows or the columns, whichever are more,'
        : `the ${hasDiagonals ? 'octile' : 'Manhattan'} distance`;
  return `${state} g is the cost from the start, and h is ${distance} to the goal. ${tieRuleOf(method)} A state may be in the heap twice.`;
}
