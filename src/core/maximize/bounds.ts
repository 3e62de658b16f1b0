import { manhattan, pointOf } from '../model/geometry.ts';
import { type Kind, kindOf } from '../model/kind.ts';
import { type Maze, mazeOf } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { scoredRoute, shortestPath } from '../route/find-route.ts';
import { finish } from '../steps.ts';

/** A theorem that limits the length of a route. One that needs a search is a `Strategy`. */
export interface Bound {
  /** Whether its argument holds for this puzzle. It is never used where it does not. */
  supports(kind: Kind, puzzle: Puzzle): boolean;
  /** An upper bound on the score of any maze that the rules allow. */
  mostScore(puzzle: Puzzle): number;
}

/** With a budget of 0, or with ends that touch, no wall can change the route. */
export const noWallBound: Bound = {
  supports: ({ isClassic }, puzzle) =>
    puzzle.rules.budget === 0 || (isClassic && straightCells(puzzle) <= 2),
  mostScore: (puzzle) => finish(scoredRoute(puzzle))?.score ?? 0,
};

/**
 * A shortest path of P cells never touches itself, so it touches 3P + 1 of the 2WH + W + H edges of
 * the board. That fails wherever a route may pass a cell twice, as it may on the way to a checkpoint.
 */
export const wasteBound: Bound = {
  supports: ({ isClassic }) => isClassic,
  mostScore: ({ level: { width, height } }) => (2 * width * height + width + height - 1) / 3,
};

function straightCells(puzzle: Puzzle): number {
  const { start, goal } = mazeOf(puzzle);
  return manhattan(puzzle.level, start, goal) + 1;
}

/** A walker with a break for every cell between the ends goes straight, whatever is built. */
export const straightWalkBound: Bound = {
  supports: ({ isClassic }, puzzle) =>
    isClassic && puzzle.rules.against >= straightCells(puzzle) - 2,
  mostScore: straightCells,
};

const CELLS_ROUND_A_WALL = 8;

/**
 * Where walls block the old route, a walker can follow their outline until it meets that route
 * again. So a new route needs only the old one's cells and cells that are next to a wall, corners
 * included: at most 8 for each added wall, and those round the walls that are there already.
 */
export const detourBound: Bound = {
  supports: ({ hasPlainWalls }, { rules }) => hasPlainWalls && rules.budget !== null,
  mostScore(puzzle) {
    const board = mazeOf(puzzle);
    const unbrokenCells = finish(shortestPath(board, 0))?.length ?? Infinity;
    return (
      unbrokenCells +
      CELLS_ROUND_A_WALL * (puzzle.rules.budget ?? Infinity) +
      cellsRoundWalls(board)
    );
  },
};

function cellsRoundWalls(board: Maze): number {
  const { width, height, walls } = board;
  const isNear = new Uint8Array(walls.length);
  for (let cell = walls.indexOf(1); cell >= 0; cell = walls.indexOf(1, cell + 1)) {
    const [x, y] = pointOf(board, cell);
    for (let row = Math.max(0, y - 1); row < Math.min(height, y + 2); row++) {
      isNear.fill(1, row * width + Math.max(0, x - 1), row * width + Math.min(width, x + 2));
    }
  }
  return isNear.reduce((sum, near, cell) => sum + near - walls[cell], 0);
}

/**
 * Rounds a bound down to a length that a route can have. A route changes chessboard colour at each
 * move, so fixed ends settle whether its length is odd. That fails with several goals or a
 * teleport.
 */
export function withParity(puzzle: Puzzle, bound: number): number {
  const { isWeighted, isClassic } = kindOf(puzzle);
  // A cost with diagonal steps is not even a whole number.
  if (isWeighted) return bound;
  const cells = Math.floor(bound);
  return isClassic ? cells - ((cells + straightCells(puzzle)) & 1) : cells;
}

/** To add a bound that takes no search, write it above and list it here. */
export const BOUNDS: readonly Bound[] = [noWallBound, wasteBound, straightWalkBound, detourBound];
