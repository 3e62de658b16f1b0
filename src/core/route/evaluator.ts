import { checkRules, kindOf } from '../model/kind.ts';
import { mazeOf } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { AStarEvaluator } from './kernels/astar-evaluator.ts';
import { BfsEvaluator } from './kernels/bfs-evaluator.ts';
import { BitboardEvaluator } from './kernels/bitboard-evaluator.ts';
import type { Evaluator } from './kernels/evaluator.ts';
import { CostEvaluator } from './kernels/fields/cost-evaluator.ts';
import { FieldEvaluator } from './kernels/fields/field-evaluator.ts';
import { paddedGridOf } from './padded-grid.ts';

/** The fastest evaluator that can walk a puzzle. It begins with that puzzle's own walls. */
export function evaluatorFor(puzzle: Puzzle): Evaluator {
  const { against } = puzzle.rules;
  const { isClassic, isWeighted } = kindOf(puzzle);
  checkRules(puzzle.level, against);
  if (!isClassic && against > 0) return new AStarEvaluator(puzzle);
  if (!isClassic) return isWeighted ? new CostEvaluator(puzzle) : new FieldEvaluator(puzzle);
  const grid = paddedGridOf(mazeOf(puzzle));
  return BitboardEvaluator.fits(grid, against)
    ? new BitboardEvaluator(grid, against)
    : new BfsEvaluator(grid, against);
}
