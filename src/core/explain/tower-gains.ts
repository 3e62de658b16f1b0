import { InputError } from '../errors.ts';
import { kindOf } from '../model/kind.ts';
import { tilesByCell } from '../model/level.ts';
import { MAX_MAXIMIZE_CELLS } from '../model/limits.ts';
import { mazeOf } from '../model/maze.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { TILES } from '../model/tiles.ts';
import { cellsUnder } from '../model/towers.ts';
import { scoredRoute } from '../route/find-route.ts';
import { type PlanListener, walkLevel } from '../route/walk.ts';
import type { Steps } from '../steps.ts';
import { formatNumber } from '../words.ts';
import { SEALS, wallGains } from './wall-gains.ts';

/** Gains are whole numbers of cells, except on a weighted level, where they are costs. */
export type Gains = Int32Array | Float64Array;

/**
 * By its top left cell, what one more tower would add to the scored route, or SEALS. A gain is
 * negative where the tower steers the walker onto a shorter way. Null without a route.
 */
export function* towerGains(puzzle: Puzzle): Steps<Gains | null> {
  const { level, walls, rules } = puzzle;
  if (walls.length > MAX_MAXIMIZE_CELLS) {
    throw new InputError(
      `“One more wall” works on boards of up to ${formatNumber(MAX_MAXIMIZE_CELLS)} cells.`,
    );
  }
  if (kindOf(puzzle).hasPlainWalls) return yield* wallGains(mazeOf(puzzle), rules.against);

  const route = yield* scoredRoute(puzzle);
  if (!route) return null;
  const isPlanned = yield* plannedCells(puzzle);
  const tiles = tilesByCell(level);
  const isFree = (cell: number): boolean => !walls[cell] && TILES[tiles[cell]].isBuildable;
  const gains = kindOf(puzzle).isWeighted
    ? new Float64Array(walls.length)
    : new Int32Array(walls.length);
  for (let tower = 0; tower < walls.length; tower++) {
    const cells = cellsUnder(level, tower, rules.footprint);
    if (!cells?.some((cell) => isPlanned[cell]) || !cells.every(isFree)) continue;
    const built = walls.slice();
    for (const cell of cells) built[cell] = 1;
    const after = yield* scoredRoute({ ...puzzle, walls: built });
    gains[tower] = after ? after.score - route.score : SEALS;
  }
  return gains;
}

/**
 * By cell, 1 on each that a walker plans to pass, with its breaks or without. That includes the rest
 * of a plan that a teleport cuts short. A tower anywhere else leaves every plan the first of the
 * shortest, and so changes nothing. Weights add two cases: a diagonal step may need the cells beside it,
 * and a wall on costly ground is a shortcut for a walker who may break it.
 */
function* plannedCells(puzzle: Puzzle): Steps<Uint8Array> {
  const { level, walls, rules } = puzzle;
  const isPlanned =
    level.costs && rules.against > 0
      ? level.costs.map((cost) => Number(cost > 1))
      : new Uint8Array(walls.length);
  const onPlan: PlanListener = (movement, _, plan) => {
    for (const cell of plan ? movement.cellsNeededBy(plan) : []) isPlanned[cell] = 1;
  };
  for (const breaks of new Set([0, puzzle.rules.against])) yield* walkLevel(puzzle, breaks, onPlan);
  return isPlanned;
}
