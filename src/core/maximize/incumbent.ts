import { assert } from '../errors.ts';
import { type Route } from '../route/route.ts';

/** The kinds of argument that an upper bound may rest on. docs/algorithms.md gives each. */
export type Argument = 'counting' | 'strips' | 'ring' | 'sweep' | 'enumeration';

/** The best maze so far, and what is known about how much better one could be. */
export interface Incumbent {
  /** The puzzle's own walls and the added ones. */
  readonly walls: Uint8Array;
  /** The solver's route past them. */
  readonly route: Route;
  /** How many of the walls were added. */
  readonly added: number;
  /** No maze has a route of more cells. */
  readonly upperBound: number;
  readonly argument: Argument;
  /** No longest maze adds fewer walls. */
  readonly wallBound: number;
}

export function isLengthProved({ route, upperBound }: Incumbent): boolean {
  return route.cells >= upperBound;
}

export function areWallsProved(incumbent: Incumbent): boolean {
  return isLengthProved(incumbent) && incumbent.added <= incumbent.wallBound;
}

export function hasBetterMaze(a: Incumbent, b: Incumbent): boolean {
  return (a.route.cells - b.route.cells || b.added - a.added) > 0;
}

/** The better maze under the tighter bounds. Returns `known` itself if `news` adds nothing. */
export function combine(known: Incumbent | null, news: Incumbent): Incumbent {
  if (!known) return news;
  const best = hasBetterMaze(news, known) ? news : known;
  const { upperBound, argument } = news.upperBound < known.upperBound ? news : known;
  const wallBound = Math.max(known.wallBound, news.wallBound);
  assert(best.route.cells <= upperBound, 'no maze is longer than a bound');
  const hasTightestBounds = upperBound === best.upperBound && wallBound === best.wallBound;
  return hasTightestBounds ? best : { ...best, upperBound, argument, wallBound };
}
