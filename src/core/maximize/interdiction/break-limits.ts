// Against breaks, measuring a maze is one search that can neither pause nor give up. So a job whose
// searches could outgrow the limits is refused before it starts.
import { InputError } from '../../errors.ts';
import { MAX_STATES } from '../../model/limits.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { count, formatNumber } from '../../words.ts';
import { noWallBound } from '../bounds/no-wall.ts';
import { straightWalkBound } from '../bounds/straight-walk.ts';

/** The pairs of (cell, breaks used) that measuring one maze may visit. */
export function mostStates(puzzle: Puzzle): number {
  const { width, height } = puzzle.level;
  const { against } = puzzle.rules;
  const needsNoSearch = noWallBound.supports(puzzle) || straightWalkBound.supports(puzzle);
  return against === 0 || needsNoSearch ? 0 : width * height * (against + 1);
}

export function describeJob({ level, rules }: Puzzle): string {
  const against = rules.against > 0 ? ` against ${count(rules.against, 'break')}` : '';
  return `Maximizing a ${level.width}×${level.height} board${against}`;
}

export function checkStateCount(puzzle: Puzzle): void {
  if (mostStates(puzzle) <= MAX_STATES) return;
  throw new InputError(
    `${describeJob(puzzle)} is over the limit of ${formatNumber(MAX_STATES)} states (cells × breaks). Use fewer breaks or a smaller board.`,
  );
}
