// The one number that a user is given for a route: its cost on a weighted level, and otherwise its cells.
import { type Route } from '../route/route.ts';
import { count, formatNumber, routeLength } from '../words.ts';

export function hasCost({ lanes }: Route): boolean {
  return lanes[0].legCosts !== undefined;
}

export function measureName(route: Route): 'cost' | 'length' {
  return hasCost(route) ? 'cost' : 'length';
}

/** It ranks routes just as their `score` does. */
export function measureOf(route: Route): number {
  return hasCost(route) ? route.cost : route.cells;
}

/** "12 cells" or "a cost of 12.41". Another `measure` is worded in the route's unit. */
export function describeMeasure(route: Route, measure = measureOf(route)): string {
  return hasCost(route) ? `a cost of ${formatNumber(measure)}` : count(measure, 'cell');
}

/** "3 cells longer" or "1.41 cheaper", for a difference between two measures in the route's unit. */
export function describeGain(route: Route, gain: number): string {
  return hasCost(route)
    ? `${formatNumber(Math.abs(gain))} ${gain > 0 ? 'costlier' : 'cheaper'}`
    : `${count(Math.abs(gain), 'cell')} ${gain > 0 ? 'longer' : 'shorter'}`;
}

/** Both units of length, and the cost if there is one. */
export function describeLength(route: Route): string {
  return routeLength(route) + (hasCost(route) ? ` at ${describeMeasure(route)}` : '');
}
