import { assert } from '../errors.ts';
import { hasCost } from '../explain/describe.ts';
import { type Route } from '../route/route.ts';

/** What a bound may rest on. docs/proofs.md gives the argument for each. */
export const EVIDENCE = ['counting', 'strips', 'ring', 'sweep', 'enumeration'] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** Some walls, as the solver measured them. */
export interface MeasuredMaze {
  /** The puzzle's own walls and the added ones. */
  readonly walls: Uint8Array;
  readonly route: Route;
  /** How many walls were added, or towers if those are larger. */
  readonly added: number;
}

/** The best maze so far, and what is known about how much better one could be. */
export interface Incumbent extends MeasuredMaze {
  /** No maze has a route of a higher `score`. It is Infinity where nothing is known. */
  readonly upperBound: number;
  readonly lengthEvidence: Evidence;
  /** No longest maze adds fewer walls. */
  readonly wallBound: number;
  readonly wallEvidence: Evidence;
}

/** Puts a maze under an incumbent's bounds, and leaves out any bounds that the maze came with. */
export function withMaze(bounds: Incumbent, { walls, route, added }: MeasuredMaze): Incumbent {
  return { ...bounds, walls, route, added };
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

export function hasBetterMaze(a: MeasuredMaze, b: MeasuredMaze): boolean {
  return (a.route.score - b.route.score || b.added - a.added) > 0;
}

/** The better maze under the tighter bounds. Returns `known` itself if `news` adds nothing. */
export function combine(known: Incumbent | null, news: Incumbent): Incumbent {
  if (!known) return news;
  const best = hasBetterMaze(news, known) ? news : known;
  const { upperBound, lengthEvidence } = news.upperBound < known.upperBound ? news : known;
  const { wallBound, wallEvidence } = news.wallBound > known.wallBound ? news : known;
  assert(best.route.score <= upperBound, 'no maze is longer than a bound');
  assert(
    best.route.score < upperBound || best.added >= wallBound,
    'no longest maze has fewer walls than a bound',
  );
  const hasTightestBounds = upperBound === best.upperBound && wallBound === best.wallBound;
  return hasTightestBounds
    ? best
    : { ...best, upperBound, lengthEvidence, wallBound, wallEvidence };
}

/** Whether `after` has a better maze or a tighter bound than `before`. */
export function hasGained(before: Incumbent, after: Incumbent): boolean {
  const isTighter = after.upperBound < before.upperBound || after.wallBound > before.wallBound;
  return isTighter || hasBetterMaze(after, before);
}
