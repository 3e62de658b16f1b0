import { type InducedPathSearch } from './induced-path-search.ts';
import { SLOTS_FOR_SWEEP_AT_ALL } from './whole-board.ts';

/** This is a judgement, and the first mazes in `npm run bench -- maximize` show a change. */
const LEAST_ROCK = 0.004;

/** Whether a board is too wide to sweep, and has so much rock that its waste lies everywhere. */
export function isCluttered({ box, usableCells }: InducedPathSearch): boolean {
  return (
    usableCells < box.width * box.height * (1 - LEAST_ROCK) &&
    // A line of an open board takes its length in slots, plus two.
    Math.min(box.width, box.height) + 2 > SLOTS_FOR_SWEEP_AT_ALL
  );
}
