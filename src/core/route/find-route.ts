import { requireWhole } from '../errors.ts';
import { mazeOf } from '../model/classic.ts';
import { isClassic } from '../model/level.ts';
import { type Maze } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { type Steps } from '../steps.ts';
import { adaptiveSearch } from './adaptive-search.ts';
import { checkBreaks } from './movement.ts';
import { type Route, routeAlong } from './route.ts';
import { walkLevel } from './walk.ts';

/** A classic maze's shortest path within `breaks` breaks, and of those one with the fewest. */
export function shortestPath(maze: Maze, breaks: number): Steps<Int32Array | null> {
  return adaptiveSearch(maze, requireWhole('Breaks', breaks));
}

/** The route through any puzzle, by the fastest search that its level allows. Null if there is none. */
export function* findRoute(puzzle: Puzzle, breaks: number): Steps<Route | null> {
  checkBreaks(puzzle.level, breaks);
  if (isClassic(puzzle.level)) {
    const path = yield* shortestPath(mazeOf(puzzle), breaks);
    return path && routeAlong(path);
  }
  const walked = yield* walkLevel(puzzle, breaks);
  return 'lanes' in walked ? walked : null;
}

/** The route that Maximize and a player are scored by. Null unless there is one with no break too. */
export function* scoredRoute(puzzle: Puzzle): Steps<Route | null> {
  const { against } = puzzle.rules;
  const unbroken = yield* findRoute(puzzle, 0);
  return unbroken && against !== 0 ? yield* findRoute(puzzle, against) : unbroken;
}
