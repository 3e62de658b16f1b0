import { lanesOf } from '../model/level.ts';
import type { MethodName } from '../model/methods.ts';
import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { breaksNeeded, findRoute } from '../route/find-route.ts';
import { pathOf, type Route } from '../route/route.ts';
import { type CutLeg, walkLevel } from '../route/walk.ts';
import type { Steps } from '../steps.ts';

/** What a named method took to find a route. */
export interface Effort {
  readonly method: MethodName;
  readonly searches: number;
  readonly states: number;
  readonly ms: number;
  /** Where a wrong method threw the right path away, and that path. */
  readonly mistake: { readonly cell: number; readonly path: Int32Array } | null;
  /** The best route, where a method that does not promise it has found a worse one. */
  readonly better: Route | null;
}

/** A route with what a reader wants to know beside it. */
export interface SolveAnswer {
  readonly breaks: number;
  readonly route: Route | null;
  /** The walls on the route, in walking order. */
  readonly broken: Int32Array;
  readonly cellsWithoutBreak: number | null;
  readonly costWithoutBreak: number | null;
  /** Infinity where there is no route and the level allows no breaks. */
  readonly breaksNeeded: number;
  /** Where such a level's walk ends. */
  readonly cut: CutLeg | null;
  readonly effort?: Effort;
}

export function* explainRoute(puzzle: Puzzle, route: Route | null): Steps<SolveAnswer> {
  const {
    level,
    rules: { breaks },
  } = puzzle;
  const obstacles = route && breaks > 0 ? obstaclesOf(puzzle, lanesOf(level)[0].number) : null;
  const broken =
    route && obstacles ? pathOf(route).filter((cell) => obstacles[cell]) : new Int32Array(0);
  const isUnbroken = breaks === 0 || (route && broken.length === 0);
  const unbroken = isUnbroken ? route : yield* findRoute(puzzle, 0);
  const needed = unbroken ? 0 : broken.length === 1 ? 1 : yield* breaksNeeded(puzzle);
  const walked = needed === Infinity ? yield* walkLevel(puzzle, 0) : null;
  return {
    breaks,
    route,
    broken,
    cellsWithoutBreak: unbroken?.cells ?? null,
    costWithoutBreak: unbroken?.cost ?? null,
    breaksNeeded: needed,
    cut: walked && 'target' in walked ? walked : null,
  };
}

export function* answerTo(puzzle: Puzzle): Steps<SolveAnswer> {
  return yield* explainRoute(puzzle, yield* findRoute(puzzle, puzzle.rules.breaks));
}
