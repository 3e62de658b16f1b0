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

export function puzzleOf(maze: Maze, settings: Partial<Settings> = {}): Puzzle {
  return { ...DEFAULTS, ...settings, maze };
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const names = Object.keys(DEFAULTS) as (keyof Settings)[];
  return names.every((name) => a[name] === b[name]) && sameMaze(a.maze, b.maze);
}
