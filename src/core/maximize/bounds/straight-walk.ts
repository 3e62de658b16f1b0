import { mazeOf } from '../../model/classic.ts';
import { manhattan } from '../../model/geometry.ts';
import { isClassic } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { type Bound } from './bound.ts';

function straightCells(puzzle: Puzzle): number {
  const { start, goal } = mazeOf(puzzle);
  return manhattan(puzzle.level, start, goal) + 1;
}

/** A walker with a break for every cell between the ends goes straight, whatever is built. */
export const straightWalkBound: Bound = {
  supports: (puzzle) =>
    isClassic(puzzle.level) && puzzle.rules.against >= straightCells(puzzle) - 2,
  mostCells: straightCells,
};
