import { countWalls } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { findRoute } from '../route/find-route.ts';
import { finish } from '../steps.ts';
import { count } from '../words.ts';

/** Why the walls of a challenge are no fair attempt at it, or null if they are one. */
export function foulIn(attempt: Puzzle): string | null {
  const { budget } = attempt.rules;
  if (budget === null) return 'A challenge needs a budget.';
  if (countWalls(attempt) > budget)
    return `The budget is ${count(budget, 'wall')}. Take one away first.`;
  return finish(findRoute(attempt, 0))
    ? null
    : 'That wall would seal the route: the goal must stay within reach.';
}
