import { type Maze } from '../maze/maze.ts';

/** The best maze so far, and what is known about how much better one could be. */
export interface Standing {
  /** The board with its own walls and the added ones. */
  readonly maze: Maze;
  /** The solver's route through it. */
  readonly route: Int32Array;
  /** Walls added. */
  readonly walls: number;
  /** No maze has a route of more cells. */
  readonly upperBound: number;
  /** No longest maze adds fewer walls. */
  readonly wallBound: number;
}

export function isLengthProved({ route, upperBound }: Standing): boolean {
  return route.length >= upperBound;
}

export function areWallsProved(standing: Standing): boolean {
  return isLengthProved(standing) && standing.walls <= standing.wallBound;
}

export function hasBetterMaze(a: Standing, b: Standing): boolean {
  return (a.route.length - b.route.length || b.walls - a.walls) > 0;
}

/** The better maze under the tighter bounds. Returns `known` itself if `news` adds nothing. */
export function combine(known: Standing | null, news: Standing): Standing {
  if (!known) return news;
  const best = hasBetterMaze(news, known) ? news : known;
  const upperBound = Math.min(known.upperBound, news.upperBound);
  const wallBound = Math.max(known.wallBound, news.wallBound);
  const unchanged = upperBound === best.upperBound && wallBound === best.wallBound;
  return unchanged ? best : { ...best, upperBound, wallBound };
}
