import { InputError } from '../errors.ts';
import { describeCut } from '../explain/describe.ts';
import { MAX_MAXIMIZE_CELLS } from '../model/limits.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { scoredRoute } from '../route/find-route.ts';
import { allowsBreaks } from '../route/movement.ts';
import { walkLevel } from '../route/walk.ts';
import { finish } from '../steps.ts';
import { capitalized, formatNumber } from '../words.ts';
import { type Bound } from './bounds/bound.ts';
import { detourBound } from './bounds/detour.ts';
import { noWallBound } from './bounds/no-wall.ts';
import { withParity } from './bounds/parity.ts';
import { straightWalkBound } from './bounds/straight-walk.ts';
import { wasteBound } from './bounds/waste.ts';
import { type Incumbent } from './incumbent.ts';

/** The bounds that take no search. To add one, write its file and add its line here. */
export const BOUNDS: readonly Bound[] = [noWallBound, wasteBound, straightWalkBound, detourBound];

/** The refusal of a board that has no route. On a level, it names the leg that is cut. */
export function withoutRoute(puzzle: Puzzle): InputError {
  const walked = allowsBreaks(puzzle.level) ? null : finish(walkLevel(puzzle, 0));
  return new InputError(
    walked && 'target' in walked
      ? `${capitalized(describeCut(puzzle.level, walked))}. Open a route first.`
      : 'The start and the goal are already cut off from each other. Erase a wall to open a route, then maximize.',
  );
}

/** The board as it is, under the bounds that support it. Refuses a board that cannot be maximized. */
export function firstIncumbent(puzzle: Puzzle): Incumbent {
  const {
    level: { width, height },
    walls,
  } = puzzle;
  if (width * height > MAX_MAXIMIZE_CELLS) {
    throw new InputError(
      `A ${width}×${height} board is over Maximize's limit of ${formatNumber(MAX_MAXIMIZE_CELLS)} cells (500×500).`,
    );
  }
  const route = finish(scoredRoute(puzzle));
  if (!route) throw withoutRoute(puzzle);
  const bounds = BOUNDS.filter((bound) => bound.supports(puzzle)).map((bound) =>
    bound.mostCells(puzzle, route),
  );
  return {
    walls,
    route,
    added: 0,
    upperBound: withParity(puzzle, Math.min(...bounds)),
    argument: 'counting',
    wallBound: 0,
  };
}
