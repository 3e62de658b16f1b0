import { breaksNeeded } from '../solve/breaks-needed.ts';
import { finish } from '../steps.ts';
import { count } from '../words.ts';
import { countWalls, type Maze } from './maze.ts';
import { boardOf, type Puzzle } from './puzzle.ts';

export function wallsPlaced(puzzle: Puzzle, maze = puzzle.maze): number {
  return countWalls(maze) - countWalls(boardOf(puzzle));
}

/** Why a maze is no fair attempt at a challenge, or null if it is one. */
export function foulIn(challenge: Puzzle, maze: Maze): string | null {
  const board = boardOf(challenge);
  const { budget } = challenge;
  if (maze.width !== board.width || maze.height !== board.height)
    return 'The size is fixed in a challenge.';
  if (maze.start !== board.start || maze.goal !== board.goal)
    return 'The start and the goal are fixed in a challenge.';
  if (board.walls.some((rock, cell) => rock > maze.walls[cell]))
    return 'Rocks are fixed in a challenge.';
  if (budget === null) return 'A challenge needs a budget.';
  if (wallsPlaced(challenge, maze) > budget)
    return `The budget is ${count(budget, 'wall')}. Take one away first.`;
  return finish(breaksNeeded(maze)) > 0
    ? 'That wall would seal the route: the goal must stay within reach.'
    : null;
}
