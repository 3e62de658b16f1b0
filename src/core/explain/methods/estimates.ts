import { type Cost } from '../../route/cost.ts';

/** A guess at the cost of the rest of the way, from the columns and the rows that are left. */
export type Estimate = (across: number, down: number, hasDiagonals: boolean) => Cost;

// No step costs less than it does on open ground, so none of these ever guesses too high. Nor does
// any fall by more than the cost of a step, so A* takes the states of one cell cheapest first.

/** The cost on an empty board: the Manhattan distance, or the octile distance with diagonal moves. */
export const gridDistance: Estimate = (across, down, hasDiagonals) => {
  const diagonal = hasDiagonals ? Math.min(across, down) : 0;
  return { straight: across + down - 2 * diagonal, diagonal };
};

/** The straight line. At 45° it is kept as a multiple of √2, so that it ties exactly with diagonal steps. */
export const euclideanDistance: Estimate = (across, down) =>
  across === down
    ? { straight: 0, diagonal: across }
    : { straight: Math.sqrt(across * across + down * down), diagonal: 0 };

export const chebyshevDistance: Estimate = (across, down) => ({
  straight: Math.max(across, down),
  diagonal: 0,
});

export const noEstimate: Estimate = () => ({ straight: 0, diagonal: 0 });
