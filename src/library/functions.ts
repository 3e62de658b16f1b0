import { requireOneOf } from '../core/errors.ts';
import { solveResult, timedAnswer } from '../core/explain/result.ts';
import { type ReadOptions } from '../core/formats/grid.ts';
import { writeLink } from '../core/formats/link/link.ts';
import { type Matrix, readMatrix } from '../core/formats/matrix.ts';
import { readPuzzle } from '../core/formats/read.ts';
import { TEXT_FORMATS, type TextFormat, writeText } from '../core/formats/write-text.ts';
import { Maximizer } from '../core/maximize/maximizer.ts';
import { requestOf } from '../core/maximize/request.ts';
import { type MaximizeResult, maximizeResult } from '../core/maximize/result.ts';
import { DEFAULT_SECONDS } from '../core/maximize/settings.ts';
import { mazeOf, requireClassic, rocksOf } from '../core/model/classic.ts';
import { emptyMaze } from '../core/model/maze.ts';
import { type Puzzle, withRules } from '../core/model/puzzle.ts';
import { shortestPath } from '../core/route/find-route.ts';
import { finish } from '../core/steps.ts';
import { type AnyMethodName, type MethodName } from './methods.ts';
import {
  type LinkOptions,
  type MaximizeOptions,
  type MazeInput,
  type Reading,
  type SolveOptions,
  type SolveResult,
  type WriteOptions,
} from './types.ts';
import {
  LINK_CHECKS,
  MAXIMIZE_CHECKS,
  READ_CHECKS,
  SOLVE_CHECKS,
  validInput,
  validMatrix,
  validOptions,
  validText,
  WRITE_CHECKS,
} from './validate.ts';

/** The shortest route that breaks at most `breaks` walls. */
export function solve<Method extends AnyMethodName = MethodName>(
  input: MazeInput,
  options: SolveOptions<Method> = {},
): SolveResult<Method> {
  const { breaks, method, ...reading } = validOptions(options, SOLVE_CHECKS);
  const puzzle = withRules(validInput(input, reading).puzzle, { breaks });
  return solveResult(puzzle.level, ...timedAnswer(puzzle, method)) as SolveResult<Method>;
}

/** Adds walls to make the shortest route as long as possible, with as few as will do. */
export function maximize(input: MazeInput, options: MaximizeOptions = {}): MaximizeResult {
  const began = performance.now();
  const valid = validOptions(options, MAXIMIZE_CHECKS);
  const { work = Infinity, seed = 1, method = 'best', signal, onProgress } = valid;
  const { seconds = work === Infinity ? DEFAULT_SECONDS : Infinity } = valid;
  const request = requestOf(validInput(input, valid), valid);
  const maximizer = new Maximizer(request.board, { seed, method }, request.resume);
  const result = (): MaximizeResult =>
    maximizeResult(request, maximizer.incumbent, performance.now() - began);

  onProgress?.(result());
  for (let going = true; going && maximizer.work < work && !signal?.aborted;) {
    if (performance.now() - began >= seconds * 1000) break;
    const before = maximizer.incumbent;
    going = maximizer.step();
    if (maximizer.incumbent !== before) onProgress?.(result());
  }
  return { ...result() };
}

/** The URL hash, starting with "#", that opens this maze in the page. */
export function link(input: MazeInput, options: LinkOptions = {}): string {
  return writeLink(puzzleUnder(input, validOptions(options, LINK_CHECKS)));
}

function puzzleUnder(input: MazeInput, options: LinkOptions): Puzzle {
  return withRules(validInput(input, options).puzzle, { ...options, isImproving: options.improve });
}

/** Reads a maze from text or a file's bytes, or throws an InputError that names the cause. */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
  const { puzzle, form, notices } = readPuzzle(
    validText(input),
    validOptions(options, READ_CHECKS),
  );
  requireClassic('readMaze', puzzle);
  const { breaks, budget, against } = puzzle.rules;
  return {
    maze: mazeOf(puzzle),
    breaks,
    budget,
    against,
    rocks: rocksOf(puzzle.level),
    form,
    notices,
  };
}

/** The maze as text that can be read back. Only "level" and "pathery" hold a tower-defence level. */
export function writeMaze(
  input: MazeInput,
  format: TextFormat,
  options: WriteOptions = {},
): string {
  const chosen = requireOneOf('The format', format, TEXT_FORMATS);
  return writeText(puzzleUnder(input, validOptions(options, WRITE_CHECKS)), chosen);
}

/** The length in cells of the shortest route with one break, or null if there is none. */
export function solution(map: Matrix): number | null {
  return finish(shortestPath(readMatrix(validMatrix(map)), 1))?.length ?? null;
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
