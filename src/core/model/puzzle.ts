import { sameBytes } from '../arrays.ts';
import { count, towerNoun } from '../words.ts';
import { type Level, sameLevel } from './level.ts';
import { TILES } from './tiles.ts';
import { countWalls, type Footprint, towersOf, wallsAdded, wallsOutsideTowers } from './towers.ts';

/** What is allowed. */
export interface Rules {
  /** Walls that Solve may break. */
  readonly breaks: number;
  /** The most towers that Maximize or a player may add, or null for any number. */
  readonly budget: number | null;
  readonly footprint: Footprint;
  /** Walls that the walker may break when Maximize or a player is scored. */
  readonly against: number;
  /** Whether Maximize starts from the puzzle's own towers and may move them. The budget then counts them too. */
  readonly isImproving: boolean;
  /** In a challenge the level cannot be edited, and the walls are the player's attempt at it. */
  readonly isChallenge: boolean;
}

export const DEFAULT_RULES: Rules = {
  breaks: 1,
  budget: null,
  footprint: 1,
  against: 0,
  isImproving: false,
  isChallenge: false,
};
const RULE_NAMES = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

/** What is fixed, what was placed, and what is allowed. It is never changed in place. */
export interface Puzzle {
  readonly level: Level;
  /** By cell, 1 where a wall was placed. The level's rocks are not among them. */
  readonly walls: Uint8Array;
  readonly rules: Rules;
  /** The Pathery map code that it was read from, if any. */
  readonly mapCode?: string;
  /**
   * By cell, 1 where a wall counts against the budget, so that Maximize may move it. That is where its
   * walls were kept, or everywhere on a map that came with a budget. Other walls stay, and are free.
   */
  readonly counted?: Uint8Array | undefined;
}

export type SomeRules = { readonly [Name in keyof Rules]?: Rules[Name] | undefined };

/** Takes the rules that `from` gives, and nothing else that it holds. */
export function withRules(puzzle: Puzzle, from: SomeRules): Puzzle {
  const given = RULE_NAMES.filter((name) => from[name] !== undefined).map((name) => [
    name,
    from[name],
  ]);
  if (given.length === 0) return puzzle;
  return {
    ...puzzle,
    rules: { ...puzzle.rules, ...(Object.fromEntries(given) as Partial<Rules>) },
  };
}

/** What Maximize starts from. In a challenge, that is the level without the player's walls. */
export function boardOf(puzzle: Puzzle): Puzzle {
  return puzzle.rules.isChallenge
    ? { ...puzzle, walls: new Uint8Array(puzzle.walls.length) }
    : puzzle;
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const countAlike =
    a.counted && b.counted ? sameBytes(a.counted, b.counted) : a.counted === b.counted;
  return (
    RULE_NAMES.every((name) => a.rules[name] === b.rules[name]) && countAlike && sameBoard(a, b)
  );
}

/** By cell, 1 on each wall, and on each tile that blocks the given lane. */
export function obstaclesOf(
  { level: { terrain }, walls }: Pick<Puzzle, 'level' | 'walls'>,
  lane = 1,
): Uint8Array {
  if (!terrain) return walls;
  const blocks = Uint8Array.from(TILES, (tile) => Number(tile.blocks.includes(lane)));
  const obstacles = walls.slice();
  for (let cell = 0; cell < walls.length; cell++) obstacles[cell] |= blocks[terrain[cell]];
  return obstacles;
}

/** Whether two puzzles have the same level and walls, whatever their rules. */
export function sameBoard(
  a: Pick<Puzzle, 'level' | 'walls'>,
  b: Pick<Puzzle, 'level' | 'walls'>,
): boolean {
  return sameLevel(a.level, b.level) && sameBytes(a.walls, b.walls);
}

/** The walls that the budget counts and Maximize may move, or null if no wall would be one. */
export function countedWalls({ walls, rules, counted }: Puzzle): Uint8Array | null {
  if (rules.isImproving) return walls;
  return counted && rules.budget !== null ? walls.map((wall, cell) => wall & counted[cell]) : null;
}

/** Walls that make up no whole tower cannot be moved as one, so they stay too, like the rocks. */
export function wallsThatStay(puzzle: Puzzle): Uint8Array {
  const { level, walls, rules } = puzzle;
  const counted = countedWalls(puzzle);
  if (!counted?.includes(1)) return walls;
  const loose = wallsOutsideTowers(level, counted, rules.footprint);
  return walls.map((wall, cell) => (wall & ~counted[cell]) | loose[cell]);
}

export function towersCounted(puzzle: Puzzle): number {
  const walls = countedWalls(puzzle);
  return walls ? towersPlaced({ ...puzzle, walls }) : 0;
}

export function towersPlaced({ level, walls, rules }: Puzzle): number {
  return towersOf(level, walls, rules.footprint).length;
}

/** Why the walls of a challenge do not keep to its budget, or null if they do. */
export function budgetFaultIn(attempt: Puzzle): string | null {
  const { budget, footprint } = attempt.rules;
  if (budget === null) return 'A challenge needs a budget.';
  const placed = towersPlaced(attempt);
  if (placed * footprint ** 2 !== countWalls(attempt))
    return `Every wall must be part of a whole ${footprint}×${footprint} tower.`;
  return placed > budget
    ? `The budget is ${count(budget, towerNoun(footprint))}. Take one away first.`
    : null;
}

/** The towers that `walls` adds to a puzzle's own, in reading order. */
export function towersAdded({ level, walls: own, rules }: Puzzle, walls: Uint8Array): number[] {
  return towersOf(level, wallsAdded(own, walls), rules.footprint);
}

/** Why Maximize could not have made these walls of a puzzle, or null if it could. */
export function resultFaultIn(puzzle: Puzzle, walls: Uint8Array): string | null {
  const {
    level,
    rules: { budget, footprint },
  } = puzzle;
  const fixed = wallsThatStay(puzzle);
  if (wallsAdded(walls, fixed).includes(1)) return 'It takes away walls that must stay.';
  const added = wallsAdded(fixed, walls);
  if (wallsOutsideTowers(level, added, footprint).includes(1))
    return 'It adds walls that make up no whole tower.';
  return countWalls({ walls: added }) > (budget ?? Infinity) * footprint ** 2
    ? 'It adds more walls than its budget.'
    : null;
}
