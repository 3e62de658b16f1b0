import { mazeOf, puzzleOf } from '../model/classic.ts';
import { emptyMaze } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { Random } from '../random.ts';
import { foulIn } from './challenge.ts';

const ROCK_SHARE = 0.08;
const CELLS_PER_WALL = 10;

/** Fixes a classic puzzle's walls as rocks. Without a budget, the player gets one to suit the size. */
export function challengeOn(puzzle: Puzzle): Puzzle {
  const maze = mazeOf(puzzle);
  const budget = puzzle.rules.budget ?? Math.round(maze.walls.length / CELLS_PER_WALL);
  return puzzleOf(maze, { ...puzzle.rules, budget, isChallenge: true }, maze.walls);
}

/** A field with a few rocks, to be crossed from left to right. The same seed gives the same one. */
export function newChallenge(seed: number): Puzzle {
  for (const random = new Random(seed); ;) {
    const [width, height] = [12 + random.below(6), 7 + random.below(4)];
    const [start, goal] = [random.below(height) * width, (random.below(height) + 1) * width - 1];
    const rocks = emptyMaze(width, height).walls.map(() => Number(random.fraction() < ROCK_SHARE));
    rocks[start] = rocks[goal] = 0;
    const maze = { width, height, walls: rocks, start, goal };
    const challenge = challengeOn(puzzleOf(maze));
    if (!foulIn(challenge)) return challenge;
  }
}
