import { describeGain, hasCost, measureOf } from '../core/explain/measure.ts';
import { changesOf } from '../core/maximize/improve.ts';
import { type Incumbent, isLengthProved, usefulBound } from '../core/maximize/incumbent.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { count, formatNumber, listOf, towerNoun } from '../core/words.ts';

/** How a maze differs from the user's own, and what is known about a better one. */
export function describeImprovement(board: Puzzle, mine: Incumbent, incumbent: Incumbent): string {
  return `${describeChanges(board, mine, incumbent)}${describeRoom(board, incumbent)}`;
}

function describeChanges(board: Puzzle, mine: Incumbent, { walls, route }: Incumbent): string {
  const { placed, removed } = changesOf({ board, resume: mine }, walls);
  if (placed.length + removed.length === 0) return 'Nothing better than your own maze was found.';
  const noun = towerNoun(board.rules.footprint);
  const changes = [
    { towers: placed.length, verb: 'added' },
    { towers: removed.length, verb: 'removed' },
  ]
    .filter(({ towers }) => towers > 0)
    .map(({ towers, verb }, at) => `${at ? formatNumber(towers) : count(towers, noun)} ${verb}`);
  const gain = measureOf(route) - measureOf(mine.route);
  const comparison =
    gain === 0
      ? `as ${hasCost(route) ? 'costly' : 'long'} as yours`
      : `${describeGain(route, gain)} than yours`;
  return `With ${listOf(changes)}, this is ${comparison}.`;
}

/** The budget is named, since a point of the curve is proved only for its own. */
function describeRoom({ rules }: Puzzle, incumbent: Incumbent): string {
  const { budget, footprint } = rules;
  const within = budget === null ? '' : ` with ${count(budget, towerNoun(footprint))}`;
  if (isLengthProved(incumbent))
    return ` It is proved the ${hasCost(incumbent.route) ? 'costliest' : 'longest'}${within}.`;
  const bound = usefulBound(incumbent);
  return bound === null ? '' : ` The best possible${within} is at most ${formatNumber(bound)}.`;
}
