// Improve mine: the search starts from the user's maze, and may move its towers.
import { InputError } from '../errors.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { towersOf, wallsAdded, wallsOutsideTowers } from '../model/towers.ts';
import { scoredRoute } from '../route/find-route.ts';
import { finish } from '../steps.ts';
import { count, formatNumber } from '../words.ts';
import { firstIncumbent, withoutRoute } from './first-incumbent.ts';
import { type Incumbent } from './incumbent.ts';

export interface Improvement {
  /** The puzzle without the user's towers. Its budget counts them, and any that are added. */
  readonly board: Puzzle;
  /** The user's maze as an incumbent of that board. A search only ever improves on it. */
  readonly resume: Incumbent;
}

/** The top left cells of the towers that differ between two mazes, in reading order. */
export interface Changes {
  readonly removed: number[];
  readonly placed: number[];
}

/** Walls that make up no whole tower cannot be moved as one, so they stay, like the rocks. */
export function improvementOf(puzzle: Puzzle): Improvement {
  const { level, walls, rules } = puzzle;
  const { budget, footprint } = rules;
  const towers = towersOf(level, walls, footprint);
  if (budget !== null && towers.length > budget) {
    const own = count(towers.length, footprint === 1 ? 'wall' : 'tower');
    throw new InputError(
      `The maze has ${own}, but the budget is ${formatNumber(budget)}. In a maze that is improved, the budget counts them all: raise it, or take some away.`,
    );
  }
  const board = { ...puzzle, walls: wallsOutsideTowers(level, walls, footprint) };
  const route = finish(scoredRoute(puzzle));
  if (!route) throw withoutRoute(puzzle);
  // With teleports, the bare board may have no route although the user's maze has one.
  const bare = finish(scoredRoute(board)) ? firstIncumbent(board) : withoutBounds(puzzle);
  return { board, resume: { ...bare, walls, route, added: towers.length } };
}

function withoutBounds(puzzle: Puzzle): Incumbent {
  return { ...firstIncumbent(puzzle), upperBound: Infinity };
}

/** What became of the user's towers in the maze with these walls. */
export function changesOf({ board, resume }: Improvement, walls: Uint8Array): Changes {
  const [before, after] = [resume.walls, walls].map(
    (all) => new Set(towersOf(board.level, wallsAdded(board.walls, all), board.rules.footprint)),
  );
  return {
    removed: [...before].filter((tower) => !after.has(tower)),
    placed: [...after].filter((tower) => !before.has(tower)),
  };
}
