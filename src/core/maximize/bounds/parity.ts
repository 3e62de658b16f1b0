import { mazeOf } from '../../model/classic.ts';
import { manhattan } from '../../model/geometry.ts';
import { isClassic, isWeighted } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';

/**
 * Rounds a bound down to a length that a route can have. A route changes chessboard colour at each
 * move, so fixed ends settle whether its length is odd. That fails with several goals or a
 * teleport.
 */
export function withParity(puzzle: Puzzle, bound: number): number {
  // A cost with diagonal steps is not even a whole number.
  if (isWeighted(puzzle.level)) return bound;
  const cells = Math.floor(bound);
  if (!isClassic(puzzle.level)) return cells;
  const { start, goal } = mazeOf(puzzle);
  return cells - ((cells + manhattan(puzzle.level, start, goal) + 1) & 1);
}
