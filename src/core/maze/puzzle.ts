import { type Maze, sameMaze } from './maze.ts';

export interface Settings {
  /** Walls that Solve may break. */
  readonly breaks: number;
}

export const DEFAULTS: Settings = { breaks: 1 };

/** A maze with its settings: what a link holds, and what Undo steps through. */
export interface Puzzle extends Settings {
  readonly maze: Maze;
}

const NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];

/** Takes the settings that `from` gives, and nothing else that it holds. */
export function puzzleOf(
  maze: Maze,
  from: { [Name in keyof Settings]?: Settings[Name] | undefined } = {},
): Puzzle {
  const given = NAMES.filter((name) => from[name] !== undefined).map((name) => [name, from[name]]);
  return { ...DEFAULTS, ...(Object.fromEntries(given) as Partial<Settings>), maze };
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  return NAMES.every((name) => a[name] === b[name]) && sameMaze(a.maze, b.maze);
}
