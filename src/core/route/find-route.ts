import { requireWhole } from '../errors.ts';
import { checkRules, kindOf } from '../model/kind.ts';
import { cellsOf, lanesOf } from '../model/level.ts';
import { type Maze, mazeOf } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Steps } from '../steps.ts';
import { adaptiveSearch } from './kernels/adaptive-search.ts';
import { MOST_STEPS, Movement } from './movement.ts';
import { type Route, routeAlong } from './route.ts';
import { walkLevel } from './walk.ts';

/** A classic maze's shortest path within `breaks` breaks, and of those one with the fewest. */
export function shortestPath(maze: Maze, breaks: number): Steps<Int32Array | null> {
  return adaptiveSearch(maze, requireWhole('Breaks', breaks));
}

/** The route through any puzzle, by the fastest search that its level allows. Null if there is none. */
export function* findRoute(puzzle: Puzzle, breaks: number): Steps<Route | null> {
  checkRules(puzzle.level, breaks);
  if (kindOf(puzzle).isClassic) {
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

const CELLS_PER_STEP = 4096;

/**
 * The fewest breaks that give any route, or Infinity if no number does. It floods the open cells,
 * then the obstacles that it met, and so on. That is most of the time of a solve that finds no route,
 * and three times as quick as the plain search, which keeps its states.
 */
export function* breaksNeeded(puzzle: Puzzle): Steps<number> {
  if (!kindOf(puzzle).allowsBreaks) return (yield* findRoute(puzzle, 0)) ? 0 : Infinity;
  const [lane] = lanesOf(puzzle.level);
  const movement = Movement.ofLane(puzzle, lane);
  const isSeen = new Uint8Array(movement.nodeCount);
  const steps = new Int32Array(MOST_STEPS);
  const isGoal = new Uint8Array(isSeen.length);
  for (const goal of cellsOf(puzzle.level, lane.targets[0])) isGoal[goal] = 1;
  for (let breaks = 0, visited = 0, flood = [...lane.starts]; flood.length > 0; breaks++) {
    const obstaclesMet: number[] = [];
    for (let cell = flood.pop(); cell !== undefined; cell = flood.pop()) {
      if (isGoal[cell]) return breaks;
      for (let step = movement.stepsFrom(cell, steps) - 1; step >= 0; step--) {
        const next = steps[step];
        if (!isSeen[next]) (movement.obstacles[next] ? obstaclesMet : flood).push(next);
        isSeen[next] = 1;
      }
      if (++visited % CELLS_PER_STEP === 0) yield CELLS_PER_STEP;
    }
    flood = obstaclesMet;
  }
  return Infinity;
}
