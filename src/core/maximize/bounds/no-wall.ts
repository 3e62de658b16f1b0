import { mazeOf } from '../../model/classic.ts';
import { manhattan } from '../../model/geometry.ts';
import { isClassic } from '../../model/level.ts';
import { type Bound } from './bound.ts';

/** With a budget of 0, or with ends that touch, no wall can change the route. */
export const noWallBound: Bound = {
  supports({ level, walls, rules }) {
    if (rules.budget === 0) return true;
    if (!isClassic(level)) return false;
    const { start, goal } = mazeOf({ level, walls });
    return manhattan(level, start, goal) <= 1;
  },
  mostCells: (_, route) => route.score,
};
