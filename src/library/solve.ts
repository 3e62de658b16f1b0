import { InputError } from '../core/errors.ts';
import { type SolveAnswer, explainRoute } from '../core/explain/answer.ts';
import { describeMissing, warningAbout } from '../core/explain/describe.ts';
import { answerBy } from '../core/explain/methods/methods.ts';
import { type Matrix, readMatrix } from '../core/formats/matrix.ts';
import { type Point, pointOf, pointsOf } from '../core/model/geometry.ts';
import { mazeOf } from '../core/model/maze.ts';
import type { MethodName } from '../core/model/methods.ts';
import type { Puzzle } from '../core/model/puzzle.ts';
import { findRoute, shortestPath } from '../core/route/find-route.ts';
import { finish } from '../core/steps.ts';
import { formatPosition } from '../core/words.ts';
import { type MazeInput, readingOf, validMatrix, withRuleOptions } from './input.ts';
import { SOLVE_SCHEMAS, type SolveOptions, validOptions } from './options.ts';

/** An answer as the library returns it and the command line prints it. */
export interface SolveResult {
  width: number;
  height: number;
  /** The breaks that were allowed. */
  breaks: number;
  /** Both ends counted; null without a route. */
  cells: number | null;
  /** Summed over the lanes. `cells` is one more for each lane. */
  moves: number | null;
  /** What the moves cost. Without costs or diagonals it equals `moves`. */
  cost: number | null;
  /** The first lane's path. */
  path: Point[];
  /** A path for each lane. A teleport's exit follows straight on its entrance. */
  lanes: Point[][];
  broken: Point[];
  cellsWithoutBreak: number | null;
  /** The fewest breaks that give any route. Infinity on a level that has none and allows no breaks. */
  breaksNeeded: number;
  /** The search alone. */
  ms: number;
  /** Only when a method was named: that method, and what it took. */
  method?: MethodName;
  searches?: number;
  states?: number;
  /** Only from a method that is wrong, or not always right. */
  warning?: string;
  /** What was assumed on the way, for the user to see. */
  notices: string[];
}

/** The shortest route that breaks at most `breaks` walls. */
export function solve(input: MazeInput, options: SolveOptions = {}): SolveResult {
  return solveResult(solved(input, options));
}

/** The length in cells of the shortest route from corner to corner with one break, or null if there is none. */
export function solution(map: Matrix): number | null {
  const maze = mazeOf(readMatrix(validMatrix(map)).puzzle);
  const corner = [0, maze.walls.length - 1].find((cell) => maze.walls[cell]);
  if (corner === undefined) return finish(shortestPath(maze, 1))?.length ?? null;
  throw new InputError(
    `The corners are the ends, but the one at ${formatPosition(pointOf(maze, corner))} is a wall.`,
  );
}

interface Solved {
  readonly puzzle: Puzzle;
  readonly answer: SolveAnswer;
  readonly ms: number;
  readonly notices: string[];
}

export function solved(input: MazeInput, options: SolveOptions): Solved {
  const { method, ...given } = validOptions(options, SOLVE_SCHEMAS);
  const reading = readingOf(input, given);
  const { notices } = reading;
  const puzzle = withRuleOptions(reading.puzzle, given);
  if (method) {
    const answer = finish(answerBy(method, puzzle));
    return { puzzle, answer, ms: answer.effort?.ms ?? 0, notices };
  }
  const began = performance.now();
  const route = finish(findRoute(puzzle, puzzle.rules.breaks));
  const ms = performance.now() - began;
  return { puzzle, answer: finish(explainRoute(puzzle, route)), ms, notices };
}

export function solveResult({ puzzle: { level }, answer, ms, notices }: Solved): SolveResult {
  const { route, breaks, broken, cellsWithoutBreak, breaksNeeded, effort } = answer;
  const warning = warningAbout(level, answer);
  const lanes = route?.lanes.map(({ path }) => pointsOf(level, path)) ?? [];
  return {
    width: level.width,
    height: level.height,
    breaks,
    cells: route && route.cells,
    moves: route && route.moves,
    cost: route && route.cost,
    path: lanes[0] ?? [],
    lanes,
    broken: pointsOf(level, broken),
    cellsWithoutBreak,
    breaksNeeded,
    ms,
    ...(effort && { method: effort.method, searches: effort.searches, states: effort.states }),
    ...(warning && { warning }),
    notices: route ? notices : [...notices, ...describeMissing(level)],
  };
}
