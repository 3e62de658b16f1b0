import { sameBytes } from '../arrays.ts';
import { type Maze, sameMaze } from './maze.ts';

export interface Settings {
  /** Walls that Solve may break. */
  readonly breaks: number;
  /** The most walls that Maximize may add, or null for any number. */
  readonly budget: number | null;
  /** Walls that Maximize's walker may break. */
  readonly against: number;
  /** In a challenge, the walls that are fixed. The maze's other walls are the player's. */
  readonly rocks: Uint8Array | null;
}

export const DEFAULTS: Settings = { breaks: 1, budget: null, against: 0, rocks: null };

/** A maze with its settings: what a link holds, and what Undo steps through. */
export interface Puzzle extends Settings {
  readonly maze: Maze;
}

const NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];

/** What Maximize starts from: in a challenge, the board without the player's walls. */
export function boardOf({ maze, rocks }: Puzzle): Maze {
  return rocks ? { ...maze, walls: rocks } : maze;
}

type SomeSettings = { [Name in keyof Settings]?: Settings[Name] | undefined };

/** Takes the settings that `from` gives, and nothing else that it holds. */
export function withSettings(puzzle: Puzzle, from: SomeSettings): Puzzle {
  const given = NAMES.filter((name) => from[name] !== undefined).map((name) => [name, from[name]]);
  return { ...puzzle, ...(Object.fromEntries(given) as Partial<Settings>) };
}

export function puzzleOf(maze: Maze, from: SomeSettings = {}): Puzzle {
  return withSettings({ ...DEFAULTS, maze }, from);
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const sameRocks = a.rocks && b.rocks ? sameBytes(a.rocks, b.rocks) : a.rocks === b.rocks;
  return (
    sameRocks &&
    NAMES.every((name) => name === 'rocks' || a[name] === b[name]) &&
    sameMaze(a.maze, b.maze)
  );
}
