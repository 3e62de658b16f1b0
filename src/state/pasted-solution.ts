// A Pathery solution code says only where walls stand, so it goes onto the map that is open.
import { InputError } from '../core/errors.ts';
import { findCodes, isPatherySolution } from '../core/formats/pathery-codes.ts';
import { overBudget, wallsOfSolution } from '../core/formats/pathery.ts';
import { tidyText } from '../core/formats/text/decode.ts';
import { kindOf } from '../core/model/kind.ts';
import { countedWalls, type Puzzle } from '../core/model/puzzle.ts';
import { countWalls, wallsAdded } from '../core/model/towers.ts';
import { type App, tell } from './app.ts';

/** The solution takes the place of the walls, apart from those that an export writes as rock. */
function withSolution(puzzle: Puzzle, text: string): Puzzle {
  const { level, rules, mapCode, counted } = puzzle;
  if (mapCode === undefined && rules.budget === null && kindOf(puzzle).isClassic) {
    throw new InputError(
      'This is a Pathery solution, but no map is open. Paste its map code first, or both codes together.',
    );
  }
  if (rules.footprint > 1) {
    throw new InputError(
      `A Pathery solution is made of single walls, but this map takes ${rules.footprint}×${rules.footprint} towers.`,
    );
  }
  const solution = wallsOfSolution(level, findCodes(tidyText(text)).solution);
  const placed = countWalls({ walls: solution });
  if (rules.budget !== null && placed > rules.budget)
    throw new InputError(overBudget(placed, rules.budget));
  const free = wallsAdded(countedWalls(puzzle) ?? puzzle.walls, puzzle.walls);
  const isCountKept = rules.isChallenge || counted?.includes(0) === false;
  return {
    ...puzzle,
    walls: solution.map((wall, cell) => wall | free[cell]),
    counted: isCountKept ? counted : solution,
  };
}

/** If the text is a solution code without a map, places it or says why not, and returns true. */
export function takeSolution(app: App, text: string): boolean {
  if (!isPatherySolution(text)) return false;
  app.dispatch({ type: 'showDialog', dialog: null });
  app.dispatch({ type: 'edit', change: (puzzle) => withSolution(puzzle, text) });
  if (app.session.getState().notice?.kind !== 'error')
    tell(app, 'The Pathery solution is on the map, in place of your walls. Undo takes that back.');
  return true;
}
