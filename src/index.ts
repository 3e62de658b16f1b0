export type { CheckProgress } from './core/check/check.ts';
export { JUDGE_NAMES, type JudgeName } from './core/check/judges.ts';
export type { CheckFailure, Growth, Verdict } from './core/check/verdict.ts';
export { InputError } from './core/errors.ts';
export type { Matrix } from './core/formats/matrix.ts';
export type { ReadOptions } from './core/formats/reading.ts';
export type { TextFormat } from './core/formats/write-text.ts';
export type { BuildCut } from './core/maximize/build-order/build-order.ts';
export type { Evidence } from './core/maximize/incumbent.ts';
export type { Point } from './core/model/geometry.ts';
export type { CutCorners, Level, Marker } from './core/model/level.ts';
export { emptyMaze, type Maze } from './core/model/maze.ts';
export { METHOD_NAMES, type MethodName } from './core/model/methods.ts';
export type { Puzzle, Rules } from './core/model/puzzle.ts';
export type { TileName } from './core/model/tiles.ts';
export type { Footprint } from './core/model/towers.ts';
export { check, type Solution, testPack } from './library/check.ts';
export { generate, type GeneratedMaze } from './library/generate.ts';
export type { MazeInput } from './library/input.ts';
export type { MaximizeResult, MazeChanges } from './library/maximize-result.ts';
export { maximize, maximizeAsync, nastyMaze } from './library/maximize.ts';
export type {
  CheckOptions,
  GenerateOptions,
  LinkOptions,
  MaximizeAsyncOptions,
  MaximizeOptions,
  RuleOptions,
  SolveOptions,
  WriteOptions,
} from './library/options.ts';
export {
  type CellEdit,
  editPuzzle,
  link,
  type Reading,
  readMaze,
  readPuzzle,
  type ReadResult,
  TILE_NAMES,
  writeMaze,
} from './library/puzzles.ts';
export { solution, solve, type SolveResult } from './library/solve.ts';
