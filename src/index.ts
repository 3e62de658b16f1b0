export type { CheckProgress } from './core/check/check.ts';
export { JUDGE_NAMES, type JudgeName } from './core/check/judges.ts';
export type { CheckFailure, Verdict } from './core/check/verdict.ts';
export { InputError } from './core/errors.ts';
export type { ReadOptions } from './core/formats/grid.ts';
export type { Matrix } from './core/formats/matrix.ts';
export type { TextFormat } from './core/formats/write-text.ts';
export type { BuildCut } from './core/maximize/build-order.ts';
export type { MaximizeResult, MazeChanges } from './core/maximize/result.ts';
export type { Point } from './core/model/geometry.ts';
export { emptyMaze, type Maze } from './core/model/maze.ts';
export type { Footprint } from './core/model/towers.ts';
export { check, testPack } from './library/check.ts';
export {
  link,
  maximize,
  nastyMaze,
  readMaze,
  solution,
  solve,
  writeMaze,
} from './library/functions.ts';
export {
  ALL_METHOD_NAMES,
  type AnyMethodName,
  METHOD_NAMES,
  type MethodName,
} from './library/methods.ts';
export type {
  CheckOptions,
  LinkOptions,
  MaximizeOptions,
  MazeInput,
  Reading,
  Solution,
  SolveOptions,
  SolveResult,
  WriteOptions,
} from './library/types.ts';
