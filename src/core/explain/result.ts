import { type Point, pointsOf } from '../model/geometry.ts';
import { type Level } from '../model/level.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { findRoute } from '../route/find-route.ts';
import { finish } from '../steps.ts';
import { type Answer, explainRoute } from './answer.ts';
import { warningAbout } from './describe.ts';
import { answerBy } from './methods/methods.ts';
import { type MethodName } from './methods/names.ts';

/** An answer as the library returns it and the command line prints it. */
export interface SolveResult {
  width: number;
  height: number;
  /** The breaks that were allowed. */
  breaks: number;
  /** Both ends counted; null without a route. */
  cells: number | null;
  /** Summed over the lanes. `cells` is one more for each lane. */
  moves: number | null;
  /** What the moves cost. Without costs or diagonals it equals `moves`. */
  cost: number | null;
  /** The first lane's path. */
  path: Point[];
  /** A path for each lane. A teleport's exit follows straight on its entrance. */
  lanes: Point[][];
  broken: Point[];
  cellsWithoutBreak: number | null;
  /** The fewest breaks that give any route. Infinity on a level that has none and allows no breaks. */
  breaksNeeded: number;
  /** The search alone. */
  ms: number;
  /** Only when a method was named: that method, and what it took. */
  method?: MethodName;
  searches?: number;
  states?: number;
  /** Only from a method that is wrong, or not always right. */
  warning?: string;
}

export function timedAnswer(puzzle: Puzzle, method?: MethodName): [answer: Answer, ms: number] {
  if (method !== undefined) {
    const answer = finish(answerBy(method, puzzle));
    return [answer, answer.effort?.ms ?? 0];
  }
  const began = performance.now();
  const route = finish(findRoute(puzzle, puzzle.rules.breaks));
  const ms = performance.now() - began;
  return [finish(explainRoute(puzzle, route)), ms];
}

export function solveResult(level: Level, answer: Answer, ms: number): SolveResult {
  const { route, breaks, broken, cellsWithoutBreak, breaksNeeded, effort } = answer;
  const warning = warningAbout(level, answer);
  const lanes = route?.lanes.map(({ path }) => pointsOf(level, path)) ?? [];
  return {
    width: level.width,
    height: level.height,
    breaks,
    cells: route && route.cells,
    moves: route && route.moves,
    cost: route && route.cost,
    path: lanes[0] ?? [],
    lanes,
    broken: pointsOf(level, broken),
    cellsWithoutBreak,
    breaksNeeded,
    ms,
    ...(effort && { method: effort.method, searches: effort.searches, states: effort.states }),
    ...(warning && { warning }),
  };
}
