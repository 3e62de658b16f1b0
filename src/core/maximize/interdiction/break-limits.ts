// Against breaks, measuring a maze is one search that can neither pause nor give up. So a job whose
// searches could outgrow the limits is refused before it starts.
import { InputError } from '../../errors.ts';
import { MAX_STATES } from '../../model/limits.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { count, formatNumber } from '../../words.ts';
import { noWallBound } from '../bounds/no-wall.ts';
import { straightWalkBound } from '../bounds/straight-walk.ts';

/**
 * A state takes 12 bytes in an evaluator's queue, and a thread has about five evaluators at work.
 * This is an estimate, from the peak memory against 40 breaks at 500×500 and 8×31250.
 */
const BYTES_PER_STATE = 60;

/** The pairs of (cell, breaks used) that measuring one maze may visit. */
function mostStates(puzzle: Puzzle): number {
  const { width, height } = puzzle.level;
  const { against } = puzzle.rules;
  const needsNoSearch = noWallBound.supports(puzzle) || straightWalkBound.supports(puzzle);
  return against === 0 || needsNoSearch ? 0 : width * height * (against + 1);
}

function describeJob({ level, rules }: Puzzle): string {
  return `Maximizing a ${level.width}×${level.height} board against ${count(rules.against, 'break')}`;
}

export function checkStateCount(puzzle: Puzzle): void {
  if (mostStates(puzzle) <= MAX_STATES) return;
  throw new InputError(
    `${describeJob(puzzle)} is over the limit of ${formatNumber(MAX_STATES)} states (cells × breaks). Use fewer breaks or a smaller board.`,
  );
}

/** How many of the `wanted` threads fit in `memory` bytes. Refuses a job if none does. */
export function threadsWithin(puzzle: Puzzle, memory: number, wanted: number): number {
  const bytes = mostStates(puzzle) * BYTES_PER_STATE;
  if (bytes <= memory) return Math.min(wanted, Math.floor(memory / bytes));
  const megabytes = (value: number): string => `${formatNumber(Math.ceil(value / 1e6))} MB`;
  throw new InputError(
    `${describeJob(puzzle)} needs about ${megabytes(bytes)}, over the cap of ${megabytes(memory)}. Use fewer breaks, or allow more memory.`,
  );
}
