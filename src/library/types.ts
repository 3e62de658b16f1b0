import { type CheckProgress } from '../core/check/check.ts';
import { type JudgeName } from '../core/check/judges.ts';
import { type Language } from '../core/check/program.ts';
import { type SolveResult as AnySolveResult } from '../core/explain/result.ts';
import { type ReadOptions } from '../core/formats/grid.ts';
import { type Matrix } from '../core/formats/matrix.ts';
import { type MaximizeResult } from '../core/maximize/result.ts';
import { type MaximizeMethod } from '../core/maximize/settings.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Footprint } from '../core/model/towers.ts';
import { type AnyMethodName, type MethodName } from './methods.ts';

/**
 * A maze, a matrix of 0 and 1, rows of `#.SF` as `maximize` returns them, or a link, text or file in
 * any form that `readMaze` takes. A tower-defence level is given as level text, a Pathery map code or
 * a link.
 */
export type MazeInput = Maze | Matrix | readonly string[] | string | Uint8Array;

export interface SolveOptions<Method extends AnyMethodName = MethodName> extends ReadOptions {
  /** Walls that may be broken. Overrides a value in the input; 1 by default. */
  readonly breaks?: number | undefined;
  /** A method to use in place of the fastest. */
  readonly method?: Method | undefined;
}

export interface SolveResult<Method extends AnyMethodName = MethodName> extends AnySolveResult {
  method?: Method;
}

export interface LinkOptions extends ReadOptions {
  readonly breaks?: number | undefined;
  /** Maximize's `budget` and `breaks`. */
  readonly budget?: number | null | undefined;
  readonly against?: number | undefined;
  readonly footprint?: Footprint | undefined;
  readonly improve?: boolean | undefined;
}

/** A form holds those of the rules that it can. */
export interface WriteOptions extends SolveOptions<AnyMethodName>, LinkOptions {}

export interface MaximizeOptions extends ReadOptions {
  /** The time limit: 2 by default, or none when `work` is given. */
  readonly seconds?: number | undefined;
  /** A limit in search states, under which the same seed always gives the same maze. */
  readonly work?: number | undefined;
  readonly seed?: number | undefined;
  /** The most towers to add, or with `improve`, to have in all. Overrides the input's; null means any number. */
  readonly budget?: number | null | undefined;
  /** The length that counts is that of a walker who may break this many walls. Overrides a link; 0 by default. */
  readonly breaks?: number | undefined;
  /** The side of a tower in cells. Overrides the input's; 1 by default. */
  readonly footprint?: Footprint | undefined;
  /** Starts from the input's walls, which may be moved. The result is never worse than they are. */
  readonly improve?: boolean | undefined;
  /** "dfs" is the plain depth-first search, for comparison. */
  readonly method?: MaximizeMethod | undefined;
  /** Ends the search, which then returns the best maze so far. `onProgress` may abort it. */
  readonly signal?: AbortSignal | undefined;
  /** Called whenever the maze or a bound improves. */
  readonly onProgress?: ((best: MaximizeResult) => void) | undefined;
}

/** What `readMaze` found. */
export interface Reading {
  readonly maze: Maze;
  /** Walls that Solve may break. */
  readonly breaks: number;
  /** The most walls that Maximize may add, or null for any number. */
  readonly budget: number | null;
  /** Walls that Maximize's walker may break. */
  readonly against: number;
  /** In a challenge, the walls that are fixed. The maze's other walls are the player's. */
  readonly rocks: Uint8Array | null;
  /** What the input was taken for, such as "an array". */
  readonly form: string;
  /** What was assumed on the way, for the user to see. */
  readonly notices: string[];
}

export type SolutionFunction = (grid: number[][], breaks: number) => unknown;

/** Source code, a command that reads each case on standard input, or a function. */
export type Solution = string | { readonly command: readonly string[] } | SolutionFunction;

export interface CheckOptions {
  /** By default, the one that the function's name points to. */
  readonly judge?: JudgeName | undefined;
  /** Of source code. By default, it is told from the code. */
  readonly language?: Language | undefined;
  /** By default 10, or no limit if `cases` is given. */
  readonly seconds?: number | undefined;
  /** The most cases to try. */
  readonly cases?: number | undefined;
  readonly seed?: number | undefined;
  /** Aborting it rejects the check with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: CheckProgress) => void) | undefined;
}
