// A budget is the player's whole allowance. `Puzzle.counted` says which of the user's walls it counts.
import { sameBytes } from '../../core/arrays.ts';
import { InputError } from '../../core/errors.ts';
import { countedWalls, type Puzzle, towersCounted, withRules } from '../../core/model/puzzle.ts';
import { wallsAdded, wallsOutsideTowers } from '../../core/model/towers.ts';
import { count, formatNumber, towerNoun } from '../../core/words.ts';

/** Whether every wall that is placed counts, so that Improve mine makes no difference. */
export function countsEveryWall({ counted, rules }: Puzzle): boolean {
  return rules.budget !== null && counted?.includes(0) === false;
}

/** On a map that comes with a budget, every wall that is placed counts against it. */
export function withBudgetCounted(puzzle: Puzzle): Puzzle {
  const { rules, walls, mapCode } = puzzle;
  const isMap = mapCode !== undefined || rules.isImproving || !walls.includes(1);
  const isDue = isMap && rules.budget !== null && !rules.isChallenge && !puzzle.counted;
  return isDue ? { ...puzzle, counted: walls.map(() => 1) } : puzzle;
}

/** On a plain grid, a wall stops counting once it is erased, or the budget is gone. A map stays a map. */
export function withCountInStep(puzzle: Puzzle): Puzzle {
  const { counted, walls, rules } = puzzle;
  if (!counted?.includes(0)) return puzzle;
  const left = walls.map((wall, cell) => wall & counted[cell]);
  if (rules.budget === null || !left.includes(1)) return { ...puzzle, counted: undefined };
  return sameBytes(left, counted) ? puzzle : { ...puzzle, counted: left };
}

/** A pasted solution may be over its budget, so a change is refused only if it makes that worse. */
export function checkBudget(before: Puzzle, after: Puzzle): void {
  const { budget, footprint } = after.rules;
  const counted = countedWalls(after);
  if (budget === null || !counted) return;
  if (
    footprint !== before.rules.footprint &&
    wallsOutsideTowers(after.level, counted, footprint).includes(1)
  )
    throw new InputError(
      `Your walls make up no whole ${footprint}×${footprint} towers. Clear them under Board first.`,
    );
  const excess = (puzzle: Puzzle): number =>
    Math.max(0, towersCounted(puzzle) - (puzzle.rules.budget ?? Infinity));
  if (excess(after) <= excess(before)) return;
  const noun = towerNoun(footprint);
  throw new InputError(
    before.walls === after.walls
      ? `Your maze has ${count(towersCounted(after), noun)} that would count, which is over a budget of ${formatNumber(budget)}. Take some away first.`
      : `The budget is ${count(budget, noun)}. Take one away first, or raise the budget under Maximize.`,
  );
}

/** The user's puzzle once the walls that Maximize added to `board` are their own. A budget goes on counting them. */
export function keptPuzzle(puzzle: Puzzle, board: Puzzle, walls: Uint8Array): Puzzle {
  const staysAsItIs = puzzle.rules.budget === null || countsEveryWall(puzzle);
  const kept = {
    ...puzzle,
    walls,
    counted: staysAsItIs ? puzzle.counted : wallsAdded(board.walls, walls),
  };
  return withCountInStep(withRules(kept, { isChallenge: false }));
}
