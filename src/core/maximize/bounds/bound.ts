import { type Puzzle } from '../../model/puzzle.ts';
import { type Route } from '../../route/route.ts';

/** A theorem that limits the length of a route. One that needs a search is a `Strategy`. */
export interface Bound {
  /** Whether its argument holds for this puzzle. It is never used where it does not. */
  supports(puzzle: Puzzle): boolean;
  /** No walls that the rules allow give more cells. `route` is that of the puzzle as it is. */
  mostCells(puzzle: Puzzle, route: Route): number;
}
