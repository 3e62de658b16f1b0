// What Maximize is asked: the board that it builds on, the maze that it begins with, and its limits.
import { InputError } from '../errors.ts';
import { describeCut } from '../explain/describe.ts';
import { checkRules, kindOf } from '../model/kind.ts';
import { lanesOf } from '../model/level.ts';
import { MAX_MAXIMIZE_CELLS, MAX_STATES } from '../model/limits.ts';
import { type Puzzle, towersAdded, towersCounted, wallsThatStay } from '../model/puzzle.ts';
import { scoredRoute } from '../route/find-route.ts';
import { walkLevel } from '../route/walk.ts';
import { finish } from '../steps.ts';
import { capitalized, count, formatNumber, towerNoun } from '../words.ts';
import { BOUNDS, noWallBound, straightWalkBound, withParity } from './bounds.ts';
import type { Incumbent } from './incumbent.ts';

export interface Question {
  /** Its walls stay. It lacks the user's towers that the budget counts. */
  readonly board: Puzzle;
  /** The puzzle's own maze, under the bounds that take no search. A search only ever improves on it. */
  readonly first: Incumbent;
}

/** Refuses a puzzle that cannot be maximized. */
export function questionOf(puzzle: Puzzle): Question {
  const { walls, rules } = puzzle;
  const { budget, footprint } = rules;
  checkLimits(puzzle);
  const added = towersCounted(puzzle);
  if (added > (budget ?? Infinity)) {
    throw new InputError(
      `The maze has ${count(added, towerNoun(footprint))}, but the budget is ${formatNumber(budget ?? 0)}. In a maze that is improved, the budget counts them all: raise it, or take some away.`,
    );
  }
  const route = finish(scoredRoute(puzzle));
  if (!route) throw withoutRoute(puzzle);
  const { counted: _, ...uncounted } = puzzle;
  const board = { ...uncounted, walls: wallsThatStay(puzzle) };
  const kind = kindOf(board);
  const bounds = BOUNDS.filter((bound) => bound.supports(kind, board));
  const upperBound = withParity(board, Math.min(...bounds.map((bound) => bound.mostScore(board))));
  return {
    board,
    first: {
      walls,
      route,
      added,
      upperBound,
      lengthEvidence: 'counting',
      wallBound: 0,
      wallEvidence: 'counting',
    },
  };
}

/** On a level, the refusal names the leg that is cut. */
function withoutRoute(puzzle: Puzzle): InputError {
  const walked = kindOf(puzzle).allowsBreaks ? null : finish(walkLevel(puzzle, 0));
  return new InputError(
    walked && 'target' in walked
      ? `${capitalized(describeCut(puzzle.level, walked))}. Open a route first.`
      : 'The start and the goal are already cut off from each other. Erase a wall to open a route, then maximize.',
  );
}

/** Measuring a maze can neither pause nor give up, so a job that could outgrow a limit never starts. */
function checkLimits(puzzle: Puzzle): void {
  const { width, height } = puzzle.level;
  checkRules(puzzle.level, puzzle.rules.against);
  if (width * height > MAX_MAXIMIZE_CELLS) {
    throw new InputError(
      `A ${width}×${height} board is over Maximize's limit of ${formatNumber(MAX_MAXIMIZE_CELLS)} cells (500×500).`,
    );
  }
  if (mostStates(puzzle) > MAX_STATES) {
    throw new InputError(
      `${describeJob(puzzle)} is over the limit of ${formatNumber(MAX_STATES)} states (cells × breaks). Use fewer breaks or a smaller board.`,
    );
  }
}

/** The pairs of (cell, breaks used) that measuring one maze against breaks may visit. */
export function mostStates(puzzle: Puzzle): number {
  const { walls, rules } = puzzle;
  const kind = kindOf(puzzle);
  const needsNoSearch = [noWallBound, straightWalkBound].some((bound) =>
    bound.supports(kind, puzzle),
  );
  return rules.against === 0 || needsNoSearch ? 0 : walls.length * (rules.against + 1);
}

export function describeJob({ level, rules }: Puzzle): string {
  const against = rules.against > 0 ? ` against ${count(rules.against, 'break')}` : '';
  return `Maximizing a ${level.width}×${level.height} board${against}`;
}

/** The top left cells of the towers that differ between two mazes, in reading order. */
export interface Changes {
  readonly removed: number[];
  readonly placed: number[];
}

/** What became of the user's towers in the maze with these walls. */
export function changesOf({ board, first }: Question, walls: Uint8Array): Changes {
  const [before, after] = [first.walls, walls].map((all) => new Set(towersAdded(board, all)));
  return {
    removed: [...before].filter((tower) => !after.has(tower)),
    placed: [...after].filter((tower) => !before.has(tower)),
  };
}

/** The time of one search of a board at most, in cells of a plain one. */
export function cellsPerSearch(puzzle: Puzzle): number {
  const { level, walls, rules } = puzzle;
  const { isWeighted, isClassic } = kindOf(puzzle);
  const legs = lanesOf(level).flatMap(({ targets }) => targets).length;
  // These factors are fitted to timings.
  const slowness = rules.against > 0 && !isClassic ? 12 : isWeighted ? 5 : 1;
  return walls.length * legs * (rules.against + 1) * slowness;
}

/** Past this, annealing makes too few moves a second to gain anything, and its fields take hundreds of megabytes. */
const MOST_CELLS_TO_ANNEAL = 2e6;

export function mayAnneal(puzzle: Puzzle): boolean {
  return cellsPerSearch(puzzle) <= MOST_CELLS_TO_ANNEAL;
}
