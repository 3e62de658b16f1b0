import { kindOf } from '../../model/kind.ts';
import { lanesOf } from '../../model/level.ts';
import { type Maze, mazeOf } from '../../model/maze.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { Movement } from '../../route/movement.ts';
import type { Query } from '../../route/search.ts';

/** What a method is asked: a maze, how to move in it, and the breaks that are allowed. */
export interface Problem extends Query {
  readonly maze: Maze;
  readonly movement: Movement;
  readonly isWeighted: boolean;
}

/** For a level with one start and one goal. It may have costs and diagonal moves. */
export function problemOf(puzzle: Puzzle): Problem {
  const maze = mazeOf(puzzle);
  return {
    maze,
    sources: [maze.start],
    targets: [maze.goal],
    movement: Movement.ofLane(puzzle, lanesOf(puzzle.level)[0]),
    breaks: puzzle.rules.breaks,
    isWeighted: kindOf(puzzle).isWeighted,
  };
}
