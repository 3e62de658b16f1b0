// The way between a puzzle and the flat `Maze`, for levels that fit in one.
import { assert, InputError } from '../errors.ts';
import { listOf } from '../words.ts';
import { cellsOf, classicLevel, hasClassicTiles, isClassic, type Level } from './level.ts';
import { type Maze } from './maze.ts';
import { DEFAULT_RULES, obstaclesOf, type Puzzle, type SomeRules, withRules } from './puzzle.ts';
import { GOAL_TILE, ROCK_TILE, START_TILE } from './tiles.ts';
import { weightsIn } from './weights.ts';

/** Merging the rocks into the walls takes a pass over the board, and the page asks at every frame. */
const knownMazes = new WeakMap<Uint8Array, { readonly level: Level; readonly maze: Maze }>();

/** A classic puzzle as a maze, in which rocks are walls like any other. */
export function mazeOf(puzzle: Pick<Puzzle, 'level' | 'walls'>): Maze {
  const { level, walls } = puzzle;
  const known = knownMazes.get(walls);
  if (known?.level === level) return known.maze;
  assert(isClassic(level), 'only a classic level is read as a maze');
  const [[start], [goal]] = [cellsOf(level, START_TILE), cellsOf(level, GOAL_TILE)];
  const maze = {
    width: level.width,
    height: level.height,
    walls: obstaclesOf(puzzle),
    start,
    goal,
  };
  knownMazes.set(walls, { level, maze });
  return maze;
}

/** A maze as a puzzle. Those of its walls that are among `rocks` become part of the level. */
export function puzzleOf(
  maze: Maze,
  rules: SomeRules = {},
  rocks: Uint8Array | null = null,
): Puzzle {
  const walls = rocks ? maze.walls.map((wall, cell) => wall & ~rocks[cell]) : maze.walls;
  return withRules({ level: classicLevel(maze, rocks), walls, rules: DEFAULT_RULES }, rules);
}

/** By cell, 1 on each rock of a classic level. Null if it has no terrain. */
export function rocksOf({ terrain }: Level): Uint8Array | null {
  return terrain?.map((tile) => Number(tile === ROCK_TILE.id)) ?? null;
}

/** A classic puzzle with another maze in it, under the same rules and with the same rocks. */
export function withMaze(puzzle: Puzzle, maze: Maze): Puzzle {
  return puzzleOf(maze, puzzle.rules, rocksOf(puzzle.level));
}

/** Refuses a level that `subject`, such as "Compare", cannot take. */
export function requireClassic(subject: string, { level }: Pick<Puzzle, 'level'>): void {
  if (isClassic(level)) return;
  throw new InputError(`${subject} takes only a classic maze, not ${nameOfNonClassic(level)}.`);
}

/** What a message calls a level that is no classic maze. */
export function nameOfNonClassic(level: Level): string {
  return hasClassicTiles(level) ? `one with ${listOf(weightsIn(level))}` : 'a tower-defence level';
}

/** As `requireClassic`, for what also takes costs and diagonal moves. */
export function requireOneLeg(subject: string, puzzle: Pick<Puzzle, 'level'>): void {
  if (!hasClassicTiles(puzzle.level)) requireClassic(subject, puzzle);
}
