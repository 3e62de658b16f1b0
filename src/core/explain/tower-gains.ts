import { InputError } from '../errors.ts';
import { mazeOf } from '../model/classic.ts';
import { isClassic, tilesByCell } from '../model/level.ts';
import { MAX_MAXIMIZE_CELLS } from '../model/limits.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { TILES } from '../model/tiles.ts';
import { cellsUnder } from '../model/towers.ts';
import { scoredRoute } from '../route/find-route.ts';
import { walkLevel } from '../route/walk.ts';
import { type Steps } from '../steps.ts';
import { formatNumber } from '../words.ts';
import { SEALS, wallGains } from './wall-gains.ts';

/**
 * By its top left cell, what one more tower would add to the scored route, or SEALS. A gain is
 * negative where the tower steers the walker onto a shorter way. Null without a route.
 */
export function* towerGains(puzzle: Puzzle): Steps<Int32Array | null> {
  const { level, walls, rules } = puzzle;
  if (walls.length > MAX_MAXIMIZE_CELLS) {
    throw new InputError(
      `“One more wall” works on boards of up to ${formatNumber(MAX_MAXIMIZE_CELLS)} cells.`,
    );
  }
  if (isClassic(level) && rules.footprint === 1)
    return yield* wallGains(mazeOf(puzzle), rules.against);

  const route = yield* scoredRoute(puzzle);
  if (!route) return null;
  const isPlanned = yield* plannedCells(puzzle);
  const tiles = tilesByCell(level);
  const isFree = (cell: number): boolean => !walls[cell] && TILES[tiles[cell]].isBuildable;
  const gains = new Int32Array(walls.length);
  for (let tower = 0; tower < walls.length; tower++) {
    const cells = cellsUnder(level, tower, rules.footprint);
    if (!cells?.some((cell) => isPlanned[cell]) || !cells.every(isFree)) continue;
    const built = walls.slice();
    for (const cell of cells) built[cell] = 1;
    const after = yield* scoredRoute({ ...puzzle, walls: built });
    gains[tower] = after ? after.cells - route.cells : SEALS;
  }
  return gains;
}

/**
 * By cell, 1 on each that a walker plans to pass, with its breaks or without. That includes the rest
 * of a plan that a teleport cuts short. A tower anywhere else leaves every plan the first of the
 * shortest, and so changes nothing.
 */
function* plannedCells(puzzle: Puzzle): Steps<Uint8Array> {
  const isPlanned = new Uint8Array(puzzle.walls.length);
  const onPlan = (plan: Int32Array): void => plan.forEach((cell) => (isPlanned[cell] = 1));
  for (const breaks of new Set([0, puzzle.rules.against])) yield* walkLevel(puzzle, breaks, onPlan);
  return isPlanned;
}
