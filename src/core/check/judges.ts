// The rules of each coding judge: what a test case may hold, and how its answer is counted.
import { type Maze } from '../model/maze.ts';
import { shortestPath } from '../route/find-route.ts';
import { finish } from '../steps.ts';

export const JUDGE_NAMES = ['foobar', 'leetcode', 'baekjoon', 'baekjoon-k'] as const;
export type JudgeName = (typeof JUDGE_NAMES)[number];

export interface Judge {
  readonly name: JudgeName;
  readonly title: string;
  /** The function that it calls, or null if it runs a whole program on standard input. */
  readonly functionName: string | null;
  /** What an older statement of the problem calls that function. It is taken if there is none of the other name. */
  readonly formerName?: string;
  readonly unit: 'cell' | 'move';
  readonly leastSide: number;
  readonly mostSide: number;
  /** If this is 1, the number of breaks is no part of the input. */
  readonly mostBreaks: number;
  readonly alwaysHasRoute: boolean;
  /** A solution is too slow if it would take this many times as long as the reference on the largest maze. */
  readonly allowance: number;
  /** It loads the code once for all its cases, so global variables last from one to the next. */
  readonly keepsGlobals?: boolean;
}

export const JUDGES: Readonly<Record<JudgeName, Judge>> = {
  foobar: {
    name: 'foobar',
    title: 'Google foobar',
    functionName: 'solution',
    formerName: 'answer',
    unit: 'cell',
    leastSide: 2,
    mostSide: 20,
    mostBreaks: 1,
    alwaysHasRoute: true,
    // Its mazes are so small that a whole search for each wall passes with ease.
    allowance: 5000,
  },
  leetcode: {
    name: 'leetcode',
    title: 'LeetCode 1293',
    functionName: 'shortestPath',
    unit: 'move',
    leastSide: 1,
    mostSide: 40,
    mostBreaks: 40 * 40,
    alwaysHasRoute: false,
    allowance: 100,
    keepsGlobals: true,
  },
  baekjoon: {
    name: 'baekjoon',
    title: 'Baekjoon 2206',
    functionName: null,
    unit: 'cell',
    leastSide: 1,
    mostSide: 1000,
    mostBreaks: 1,
    alwaysHasRoute: false,
    allowance: 100,
  },
  'baekjoon-k': {
    name: 'baekjoon-k',
    title: 'Baekjoon 14442',
    functionName: null,
    unit: 'cell',
    leastSide: 1,
    mostSide: 1000,
    mostBreaks: 10,
    alwaysHasRoute: false,
    allowance: 100,
  },
};

/** The start is always at the top left, and the goal at the bottom right. */
export interface TestCase {
  readonly maze: Maze;
  readonly breaks: number;
  /** A case that the function is called with first, with the same global variables. */
  readonly after?: TestCase | undefined;
}

export interface SolvedCase extends TestCase {
  /** The right answer, in the judge's unit. */
  readonly expected: number;
}

export const NO_ROUTE = -1;

export function mostBreaksOn(judge: Judge, { walls }: Maze): number {
  return judge.name === 'leetcode' ? walls.length : judge.mostBreaks;
}

export function answerFor(judge: Judge, path: Int32Array | null): number {
  return path ? path.length - Number(judge.unit === 'move') : NO_ROUTE;
}

/** The case with its right answer, or null if the judge would never set it. */
export function solveCase(judge: Judge, testCase: TestCase): SolvedCase | null {
  const { maze, breaks } = testCase;
  const { width, height, walls } = maze;
  const isAllowed =
    Math.min(width, height) >= judge.leastSide &&
    Math.max(width, height) <= judge.mostSide &&
    breaks >= 1 &&
    breaks <= mostBreaksOn(judge, maze) &&
    !walls[maze.start] &&
    !walls[maze.goal];
  if (!isAllowed) return null;
  const path = finish(shortestPath(maze, breaks));
  return path || !judge.alwaysHasRoute ? { ...testCase, expected: answerFor(judge, path) } : null;
}

export function gridOf({ width, height, walls }: Maze): number[][] {
  return Array.from({ length: height }, (_, y) => [...walls.subarray(y * width, (y + 1) * width)]);
}

/** What a whole program reads: "N M", with K after it where the breaks vary, and N rows of digits. */
export function inputText(judge: Judge, { maze, breaks }: TestCase): string {
  const { width, height, walls } = maze;
  const lines = [judge.mostBreaks > 1 ? `${height} ${width} ${breaks}` : `${height} ${width}`];
  for (let y = 0; y < height; y++) lines.push(walls.subarray(y * width, (y + 1) * width).join(''));
  return `${lines.join('\n')}\n`;
}

/** What the judge passes to its function. The grid is new each time, so a solution may change it. */
export function argumentsOf(judge: Judge, { maze, breaks }: TestCase): unknown[] {
  return judge.mostBreaks > 1 ? [gridOf(maze), breaks] : [gridOf(maze)];
}

/** The arguments of each call that a case takes. The last call gives its answer. */
export function callsOf(judge: Judge, testCase: TestCase): unknown[][] {
  const earlier = testCase.after ? callsOf(judge, testCase.after) : [];
  return [...earlier, argumentsOf(judge, testCase)];
}
