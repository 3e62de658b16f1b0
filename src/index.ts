import { InputError, requireOneOf, requireWhole } from './core/errors.ts';
import { type TextFormat, WRITERS } from './core/formats/export.ts';
import { writeLink } from './core/formats/link/link.ts';
import { type Matrix, readMatrix } from './core/formats/matrix.ts';
import { readMaze } from './core/formats/read.ts';
import { type ReadOptions } from './core/formats/grid.ts';
import { startMaximizer } from './core/maximize/engines.ts';
import { MAXIMIZE_METHODS, type MaximizeMethod } from './core/maximize/ledger.ts';
import { DEFAULT_SECONDS } from './core/maximize/maximizer.ts';
import { maximizeResult, type MaximizeResult } from './core/maximize/result.ts';
import { emptyMaze, type Maze, withEnds } from './core/maze/maze.ts';
import { boardOf, type Puzzle, puzzleOf, withSettings } from './core/maze/puzzle.ts';
import { METHOD_NAMES, type MethodName } from './core/solve/methods/names.ts';
import { solveResult, type SolveResult, timedAnswer } from './core/solve/result.ts';
import { shortestRoute } from './core/solve/solve.ts';
import { finish } from './core/steps.ts';

export { emptyMaze, InputError, METHOD_NAMES, readMaze };
export type { Matrix, MaximizeResult, Maze, MethodName, ReadOptions, SolveResult, TextFormat };
export type { Reading } from './core/formats/read.ts';
export type { Point } from './core/maze/maze.ts';

/** A maze, a matrix of 0 and 1, or a link, text or file in any form that `readMaze` takes. */
export type MazeInput = Maze | Matrix | string | Uint8Array;

export interface SolveOptions extends ReadOptions {
  /** Walls that may be broken. Overrides a value in the input; 1 by default. */
  readonly breaks?: number | undefined;
  /** A method to use in place of the fastest. */
  readonly method?: MethodName | undefined;
}

export interface LinkOptions extends ReadOptions {
  readonly breaks?: number | undefined;
  /** Maximize's `budget` and `breaks`. */
  readonly budget?: number | null | undefined;
  readonly against?: number | undefined;
}

export interface MaximizeOptions extends ReadOptions {
  /** The time limit: 2 by default, or none when `work` is given. */
  readonly seconds?: number | undefined;
  /** A limit in search states, under which the same seed always gives the same maze. */
  readonly work?: number | undefined;
  readonly seed?: number | undefined;
  /** The most walls to add. Overrides a value in a link; null or none means any number. */
  readonly budget?: number | null | undefined;
  /** The length that counts is that of a walker who may break this many walls. Overrides a link; 0 by default. */
  readonly breaks?: number | undefined;
  /** "dfs" is the plain depth-first search, for comparison. */
  readonly method?: MaximizeMethod | undefined;
  /** Called whenever the maze or a bound improves. */
  readonly onProgress?: ((best: MaximizeResult) => void) | undefined;
}

function toPuzzle(input: MazeInput, options: ReadOptions): Puzzle {
  if (typeof input === 'string' || input instanceof Uint8Array) return readMaze(input, options);
  if (typeof input === 'object' && input && 'walls' in input)
    return puzzleOf(withEnds(input, options));
  return puzzleOf(readMatrix(input, options));
}

/** The shortest route that breaks at most `breaks` walls. */
export function solve(input: MazeInput, options: SolveOptions = {}): SolveResult {
  const { maze, breaks } = toPuzzle(input, options);
  return solveResult(maze, ...timedAnswer(maze, options.breaks ?? breaks, options.method));
}

/** Adds walls to make the shortest route as long as possible, with as few as will do. */
export function maximize(input: MazeInput, options: MaximizeOptions = {}): MaximizeResult {
  const began = performance.now();
  const { work, seed = 1, method = 'best', onProgress } = options;
  requireOneOf('The method', method, MAXIMIZE_METHODS);
  const { seconds = work === undefined ? DEFAULT_SECONDS : Infinity } = options;
  if (!(seconds >= 0)) throw new InputError(`Seconds must be a number from 0, not ${seconds}.`);
  const workLimit = work === undefined ? Infinity : requireWhole('Work', work);
  const puzzle = toPuzzle(input, options);
  const { budget = puzzle.budget, breaks = puzzle.against } = options;
  const maximizer = startMaximizer(boardOf(puzzle), { seed, method, budget, breaks });
  const result = (): MaximizeResult =>
    maximizeResult(maximizer.standing, performance.now() - began);

  onProgress?.(result());
  for (let going = true; going && maximizer.work < workLimit;) {
    if (performance.now() - began >= seconds * 1000) break;
    const before = maximizer.standing;
    going = maximizer.step();
    if (maximizer.standing !== before) onProgress?.(result());
  }
  return result();
}

/** The URL hash, starting with "#", that opens this maze in the page. */
export function link(input: MazeInput, options: LinkOptions = {}): string {
  const puzzle = toPuzzle(input, options);
  return writeLink(withSettings(puzzle, options));
}

/** The maze as text that `readMaze` reads back. */
export function writeMaze(
  input: MazeInput,
  format: TextFormat,
  options: SolveOptions = {},
): string {
  requireOneOf('The format', format, Object.keys(WRITERS));
  const puzzle = toPuzzle(input, options);
  return WRITERS[format].write(withSettings(puzzle, options));
}

/** The length in cells of the shortest route with one break, or null if there is none. */
export function solution(map: Matrix): number | null {
  return finish(shortestRoute(readMatrix(map), 1))?.length ?? null;
}

/** The nastiest maze from x1,y1 to x2,y2 on an empty n×n board. */
export function nastyMaze(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  n: number,
): MaximizeResult {
  return maximize(emptyMaze(n, n), { start: [x1, y1], goal: [x2, y2] });
}
