import { type Maze, type Point, pointOf } from '../maze/maze.ts';
import { finish } from '../steps.ts';
import { warningAbout } from './describe.ts';
import { answerBy } from './methods/methods.ts';
import { type MethodName } from './methods/names.ts';
import { type Answer, explainRoute, shortestRoute } from './solve.ts';

/** An answer as the library returns it and the command line prints it. */
export interface SolveResult {
  width: number;
  height: number;
  /** The breaks that were allowed. */
  breaks: number;
  /** Both ends counted; null without a route. */
  cells: number | null;
  moves: number | null;
  path: Point[];
  broken: Point[];
  cellsWithoutBreak: number | null;
  /** The fewest breaks that give any route. */
  breaksNeeded: number;
  /** The search alone. */
  ms: number;
  /** Only when a method was named: that method, and what it took. */
  method?: MethodName;
  searches?: number;
  states?: number;
  /** Only from a method that is wrong. */
  warning?: string;
}

export function timedAnswer(
  maze: Maze,
  breaks: number,
  method?: MethodName,
): [answer: Answer, ms: number] {
  if (method !== undefined) {
    const answer = finish(answerBy(method, maze, breaks));
    return [answer, answer.effort?.ms ?? 0];
  }
  const began = performance.now();
  const route = finish(shortestRoute(maze, breaks));
  const ms = performance.now() - began;
  return [finish(explainRoute(maze, breaks, route)), ms];
}

export function solveResult(maze: Maze, answer: Answer, ms: number): SolveResult {
  const { route, breaks, broken, cellsWithoutBreak, breaksNeeded, effort } = answer;
  const warning = warningAbout(maze, answer);
  const points = (cells: Iterable<number>): Point[] =>
    Array.from(cells, (cell) => pointOf(maze, cell));
  return {
    width: maze.width,
    height: maze.height,
    breaks,
    cells: route && route.length,
    moves: route && route.length - 1,
    path: points(route ?? []),
    broken: points(broken),
    cellsWithoutBreak,
    breaksNeeded,
    ms,
    ...(effort && { method: effort.method, searches: effort.searches, states: effort.states }),
    ...(warning && { warning }),
  };
}
