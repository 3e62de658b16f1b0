import { mazeOf } from '../../model/classic.ts';
import { UNWEIGHTED, isClassic, lanesOf } from '../../model/level.ts';
import { type Maze } from '../../model/maze.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { Movement } from '../../route/movement.ts';

/** What a method is asked: a maze, how to move in it, and the breaks that are allowed. */
export interface Problem {
  readonly maze: Maze;
  readonly movement: Movement;
  readonly breaks: number;
  /** Whether every step goes straight and costs 1. */
  readonly isPlain: boolean;
}

/** For a level with one start and one goal. It may have costs and diagonal moves. */
export function problemOf(puzzle: Puzzle): Problem {
  const { level, walls, rules } = puzzle;
  const isPlain = isClassic(level);
  const maze = mazeOf(isPlain ? puzzle : { level: { ...level, ...UNWEIGHTED }, walls });
  const movement = isPlain ? Movement.inMaze(maze) : Movement.ofLane(puzzle, lanesOf(level)[0]);
  return { maze, movement, breaks: rules.breaks, isPlain };
}
