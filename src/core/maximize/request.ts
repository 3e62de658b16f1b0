// What the command line and the library ask Maximize, from an input and the options beside it.
import { boardToMaximize, type PuzzleReading } from '../formats/read.ts';
import { type Puzzle, withRules } from '../model/puzzle.ts';
import { type Footprint, towersOf } from '../model/towers.ts';
import { firstIncumbent } from './first-incumbent.ts';
import { improvementOf } from './improve.ts';
import { type Incumbent } from './incumbent.ts';

export interface RuleOptions {
  readonly budget?: number | null | undefined;
  /** The walls that the walker may break. */
  readonly breaks?: number | undefined;
  readonly footprint?: Footprint | undefined;
  readonly improve?: boolean | undefined;
}

export interface MaximizeRequest {
  /** Its walls stay. */
  readonly board: Puzzle;
  /** Where the search begins: the user's maze if the rules say to improve it, or else the board as it is. */
  readonly resume: Incumbent;
  readonly isPathery: boolean;
}

export function requestOf(
  reading: Pick<PuzzleReading, 'puzzle' | 'link' | 'isPathery'>,
  { budget, breaks, footprint, improve }: RuleOptions,
): MaximizeRequest {
  const { isPathery = false } = reading;
  const given = improve ? reading.puzzle : boardToMaximize(reading);
  // A link or level text may ask for its walls to be moved. A Pathery solution cannot say so.
  const isImproving = improve ?? (given.rules.isImproving && !isPathery);
  const ofInput = isImproving ? given.rules.budget : budgetLeft(given);
  const puzzle = withRules(given, {
    budget: budget === undefined ? ofInput : budget,
    against: breaks,
    footprint,
    isImproving,
  });
  if (isImproving) return { ...improvementOf(puzzle), isPathery };
  return { board: puzzle, resume: firstIncumbent(puzzle), isPathery };
}

/** How many towers may be added to those that stand. */
function budgetLeft({ level, walls, rules }: Puzzle): number | null {
  const { budget, footprint, isImproving } = rules;
  if (budget === null || !isImproving) return budget;
  return Math.max(0, budget - towersOf(level, walls, footprint).length);
}

/** The finished maze, under rules whose budget counts all its towers, so that it can be improved again. */
export function finishedPuzzle({ board }: MaximizeRequest, { walls }: Incumbent): Puzzle {
  const { budget, footprint } = board.rules;
  const kept = towersOf(board.level, board.walls, footprint).length;
  return withRules(
    { ...board, walls },
    { budget: budget === null ? null : budget + kept, isImproving: budget !== null },
  );
}
