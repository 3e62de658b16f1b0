import { isClassic } from '../model/level.ts';
import { countWalls } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { towersOf } from '../model/towers.ts';
import { findRoute } from '../route/find-route.ts';
import { finish } from '../steps.ts';
import { count, towerNoun } from '../words.ts';

export function towersPlaced({ level, walls, rules }: Puzzle): number {
  return towersOf(level, walls, rules.footprint).length;
}

/** Why the walls of a challenge are no fair attempt at it, or null if they are one. */
export function foulIn(attempt: Puzzle): string | null {
  const { budget, footprint } = attempt.rules;
  if (budget === null) return 'A challenge needs a budget.';
  const [placed, noun] = [towersPlaced(attempt), towerNoun(footprint)];
  if (placed * footprint ** 2 !== countWalls(attempt))
    return `Every wall must be part of a whole ${footprint}×${footprint} tower.`;
  if (placed > budget) return `The budget is ${count(budget, noun)}. Take one away first.`;
  if (finish(findRoute(attempt, 0))) return null;
  // On a level, taking a wall away can seal the route too, by opening the way to a teleport.
  return isClassic(attempt.level)
    ? `That ${noun} would seal the route: the goal must stay within reach.`
    : 'That would seal the route: every walker must be able to finish.';
}
