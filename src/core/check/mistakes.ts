// The known wrong methods. To add one, name it and describe it here: traps and diagnosis read this table.
import { Trace } from '../route/trace.ts';
import { finish } from '../steps.ts';
import { answerFor, type Judge, NO_ROUTE, type TestCase } from './judges.ts';
import {
  type Direction,
  DIRECTIONS,
  type Flaws,
  lengthErrorOf,
  wrongSearch,
} from './wrong-search.ts';

export const MISTAKE_NAMES = [
  'one-flag',
  'moves-for-cells',
  'cells-for-moves',
  'never-up-or-left',
  'sides-swapped',
  'must-break',
  'large-k-shortcut',
  'never-breaks',
  'one-break-too-many',
  'one-break-too-few',
  'depth-first',
] as const;
export type MistakeName = (typeof MISTAKE_NAMES)[number];

export interface Mistake {
  readonly title: string;
  /** What goes wrong, and how to put it right. */
  readonly explanation: string;
  /** The ways to make this mistake, whose answers differ. */
  readonly variants: readonly Flaws[];
  readonly appliesTo?: (judge: Judge) => boolean;
}

/** One way of making a mistake. `wrongSearch` plays its flaws. */
export interface WrongMethod {
  readonly name: MistakeName;
  readonly flaws: Flaws;
}

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]];
  return directions.flatMap((first) =>
    ordersOf(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

const inEveryOrder = (flaws: Flaws): Flaws[] =>
  ordersOf(DIRECTIONS).map((directions) => ({ ...flaws, directions }));

const hasManyBreaks = (judge: Judge): boolean => judge.mostBreaks > 1;

export const MISTAKES: Readonly<Record<MistakeName, Mistake>> = {
  'one-flag': {
    title: 'one visited flag a cell',
    explanation:
      'That search marks a cell as visited once. If it first gets there after breaking a wall, it ignores a later route that still has its break. Keep a flag for each pair of a cell and the breaks used.',
    variants: inEveryOrder({ hasOneFlag: true }),
  },
  'moves-for-cells': {
    title: 'counting moves in place of cells',
    explanation: 'This judge counts cells, both ends included, so the start alone counts as 1.',
    variants: [{ lengthError: -1 }],
    appliesTo: (judge) => judge.unit === 'cell',
  },
  'cells-for-moves': {
    title: 'counting cells in place of moves',
    explanation: 'This judge counts moves, so the start alone counts as 0.',
    variants: [{ lengthError: 1 }],
    appliesTo: (judge) => judge.unit === 'move',
  },
  'never-up-or-left': {
    title: 'never going up or left',
    explanation:
      'The shortest route sometimes has to lead away from the goal. Try all four directions from every cell.',
    variants: [
      { directions: ['right', 'down'] },
      { directions: ['right', 'down', 'left'] },
      { directions: ['up', 'right', 'down'] },
    ],
  },
  'sides-swapped': {
    title: 'width and height swapped',
    explanation:
      'That works only on square mazes. Compare a row with the number of rows, and a column with the length of a row.',
    variants: [{ swapsSides: true }],
  },
  'must-break': {
    title: 'a break that must be used',
    explanation:
      'Breaking a wall is allowed, not required. Accept a route that reaches the goal with breaks to spare.',
    variants: (['all', 'one'] as const).flatMap((mustUse) => [
      { mustUse },
      { mustUse, stopsAtGoal: true },
    ]),
  },
  'large-k-shortcut': {
    title: 'a shortcut for large k that is off by one',
    explanation:
      'A straight route has rows + columns − 2 moves, and rows + columns − 3 cells between its ends. It is sure to be open only when k is at least rows + columns − 3.',
    variants: [
      { shortcut: { slack: 4, error: 0 } },
      ...[3, 2, 1, 0].flatMap((slack) => [1, -1].map((error) => ({ shortcut: { slack, error } }))),
    ],
    appliesTo: hasManyBreaks,
  },
  'never-breaks': {
    title: 'never breaking a wall',
    explanation: 'A route may step into a wall for as long as it has a break left.',
    variants: [{ neverBreaks: true }],
  },
  'one-break-too-many': {
    title: 'breaking one wall too many',
    explanation: 'Step into a wall only if the breaks used so far are fewer than those allowed.',
    variants: [{ extraBreaks: 1 }],
  },
  'one-break-too-few': {
    title: 'breaking one wall too few',
    explanation: 'A route may use all k of its breaks, and then walk on with none left.',
    variants: [{ extraBreaks: -1 }],
    appliesTo: hasManyBreaks,
  },
  'depth-first': {
    title: 'depth-first order',
    explanation:
      'That search follows the newest cell first, so the first route that it finds need not be the shortest. Take cells from the front of a queue, not from a stack or by recursion.',
    variants: (['marks-added', 'marks-taken'] as const).flatMap((stack) => [
      ...inEveryOrder({ stack }),
      ...inEveryOrder({ stack, hasOneFlag: true }),
    ]),
  },
};

export function mistakesFor(judge: Judge): MistakeName[] {
  return MISTAKE_NAMES.filter((name) => MISTAKES[name].appliesTo?.(judge) ?? true);
}

/** What a solution with these flaws would answer. */
export function wrongAnswer(judge: Judge, flaws: Flaws, testCase: TestCase): number {
  const path = finish(wrongSearch(flaws, testCase, new Trace()));
  return path ? answerFor(judge, path) + lengthErrorOf(flaws, testCase) : NO_ROUTE;
}
