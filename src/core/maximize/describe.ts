import { hasCost, inUnit, type Unit } from '../explain/describe.ts';
import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { pathOf } from '../route/route.ts';
import { count, formatNumber, towerNoun } from '../words.ts';
import type { BuildCut } from './build-order/build-order.ts';
import {
  areWallsProved,
  type Evidence,
  type Incumbent,
  isLengthProved,
  usefulBound,
} from './incumbent.ts';

/** How a maze was made, as the opening of a sentence. */
export function describeWalls(puzzle: Puzzle, { walls, route, added }: Incumbent): string {
  const obstacles = obstaclesOf({ ...puzzle, walls });
  const broken =
    puzzle.rules.against > 0 ? pathOf(route).filter((cell) => obstacles[cell]).length : 0;
  const name = `added ${towerNoun(puzzle.rules.footprint)}`;
  return `With ${added === 0 ? `no ${name}s` : count(added, name)}${broken > 0 ? ` and after ${count(broken, 'break')}` : ''}`;
}

/** One sentence on a maze from Maximize, and on what is proved of it under the puzzle's rules. */
export function describeIncumbent(
  puzzle: Puzzle,
  incumbent: Incumbent,
  unit: Unit = 'cell',
): string {
  const { added, route } = incumbent;
  const name = towerNoun(puzzle.rules.footprint);
  const { budget, against } = puzzle.rules;
  const within = budget === null ? '' : ` with ${count(budget, name)}`;
  const [longest, longer] = hasCost(route) ? ['costliest', 'costlier'] : ['longest', 'longer'];
  const opening = describeWalls(puzzle, incumbent);
  if (!isLengthProved(incumbent)) {
    const upperBound = usefulBound(incumbent);
    if (upperBound === null)
      return `${opening}, this is the ${longest} found; a ${longer} one may exist.`;
    return `${opening}, this is the ${longest} found; the best possible${within} is at most ${inUnit(route, upperBound, unit)}.`;
  }
  const wallsProof =
    added === 0
      ? ''
      : areWallsProved(incumbent)
        ? `, and no fewer ${name}s will do`
        : `, though fewer ${name}s might do`;
  // The budget need not be named twice.
  const isWholeBudget = added === budget && added > 0 && against === 0;
  return `${isWholeBudget ? 'This' : `${opening}, this`} is proved the ${longest}${within}${wallsProof}.`;
}

const EVIDENCE_NAMES: Record<Evidence, string> = {
  counting: 'Counting cells',
  strips: 'Solving the board in strips',
  ring: 'A sweep round the rim',
  sweep: 'A sweep of the whole board',
  enumeration: 'Trying every case',
};

/** How the length was proved, or null if it is not. */
export function describeProof(incumbent: Incumbent): string | null {
  return isLengthProved(incumbent)
    ? `${EVIDENCE_NAMES[incumbent.lengthEvidence]} rules out a ${hasCost(incumbent.route) ? 'costlier' : 'longer'} route.`
    : null;
}

export function describeBuildCut({ steps, isUnavoidable, unchecked }: BuildCut): string {
  const more = steps.length > 1 ? ` and ${count(steps.length - 1, 'other')}` : '';
  const verdict = isUnavoidable ? 'No order avoids that.' : 'No better order was found.';
  return [
    steps.length > 0 &&
      `Step ${formatNumber(steps[0] + 1)}${more} ${more ? 'leave' : 'leaves'} no route. ${verdict}`,
    unchecked &&
      `${count(unchecked, 'step')} near the end ${unchecked === 1 ? 'was' : 'were'} too slow to check, and may leave no route.`,
  ]
    .filter(Boolean)
    .join(' ');
}
