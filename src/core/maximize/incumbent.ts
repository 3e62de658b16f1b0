import { assert } from '../errors.ts';
import { hasCost } from '../explain/measure.ts';
import { type Route } from '../route/route.ts';

/** The kinds of argument that an upper bound may rest on. docs/algorithms.md gives each. */
export type Argument = 'counting' | 'strips' | 'ring' | 'sweep' | 'enumeration';

/** The best maze so far, and what is known about how much better one could be. */
export interface Incumbent {
  /** The puzzle's own walls and the added ones. */
  readonly walls: Uint8Array;
  /** The solver's route past them. */
  readonly route: Route;
  /** How many walls were added, or towers if those are larger. */
  readonly added: number;
  /** No maze has a route of a higher `score`, which without weights is its cells. It is Infinity where nothing is known. */
  readonly upperBound: number;
  readonly argument: Argument;
  /** No longest maze adds fewer walls. */
  readonly wallBound: number;
}

export function isLengthProved({ route, upperBound }: Incumbent): boolean {
  return route.score >= upperBound;
}

/** Past this factor, a bound says more about its own argument than about the maze. It is a judgement. */
const LOOSEST_USEFUL_BOUND = 1.15;

/** The upper bound, unless it is so far off that showing it would mislead. */
export function usefulBound(incumbent: Incumbent): number | null {
  return incumbent.upperBound <= incumbent.route.score * LOOSEST_USEFUL_BOUND
    ? boundOf(incumbent)
    : null;
}

/** The upper bound as a user is given it: a cost on a weighted level, and otherwise cells. */
export function boundOf({ route, upperBound }: Incumbent): number {
  if (!hasCost(route)) return upperBound;
  return upperBound === route.score ? route.cost : upperBound - route.lanes.length;
}

export function areWallsProved(incumbent: Incumbent): boolean {
  return isLengthProved(incumbent) && incumbent.added <= incumbent.wallBound;
}

export function hasBetterMaze(a: Incumbent, b: Incumbent): boolean {
  return (a.route.score - b.route.score || b.added - a.added) > 0;
}

/** The better maze under the tighter bounds. Returns `known` itself if `news` adds nothing. */
export function combine(known: Incumbent | null, news: Incumbent): Incumbent {
  if (!known) return news;
  const best = hasBetterMaze(news, known) ? news : known;
  const { upperBound, argument } = news.upperBound < known.upperBound ? news : known;
  const wallBound = Math.max(known.wallBound, news.wallBound);
  assert(best.route.score <= upperBound, 'no maze is longer than a bound');
  const hasTightestBounds = upperBound === best.upperBound && wallBound === best.wallBound;
  return hasTightestBounds ? best : { ...best, upperBound, argument, wallBound };
}
