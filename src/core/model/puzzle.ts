import { sameBytes } from '../arrays.ts';
import { type Level, sameLevel } from './level.ts';
import { TILES } from './tiles.ts';
import { type Footprint } from './towers.ts';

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
  return RULE_NAMES.every((name) => a.rules[name] === b.rules[name]) && sameBoard(a, b);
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
