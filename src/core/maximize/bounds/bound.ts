import { type Puzzle } from '../../model/puzzle.ts';
import { type Route } from '../../route/route.ts';

/** A theorem that limits the length of a route. One that needs a search is a `Strategy`. */
export interface Bound {
  /** Whether its argument holds for this puzzle. It is never used where it does not. */
  supports(puzzle: Puzzle): boolean;
  /** An upper bound on the cells of any maze that the rules allow. `route` is the puzzle's present route. */
  mostCells(puzzle: Puzzle, route: Route): number;
}
