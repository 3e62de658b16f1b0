// The build order in words. Neither text claims more than was checked.
import type { BuildOrder } from '../../core/maximize/build-order/build-order.ts';
import { describeBuildCut } from '../../core/maximize/describe.ts';
import { pointOf } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { lanesOf } from '../../core/model/level.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { formatNumber, formatPosition, routeLength } from '../../core/words.ts';

/** Whether the walker keeps a route all through the build. */
export function describeBuildRoutes({ cut }: BuildOrder): string {
  return cut ? describeBuildCut(cut) : 'Each step leaves a route.';
}

/** One line for each step: where to build, and the route once that stands. */
export function buildList({ steps, cut }: BuildOrder, { level, rules }: Puzzle): string {
  const { footprint } = rules;
  const subject = footprint === 1 ? 'Wall' : `${footprint}×${footprint} tower with its top left`;
  const lanes = lanesOf(level).length;
  const { isWeighted } = kindOf({ level });
  // The very last step is the finished maze, which is always measured.
  const firstUnchecked = steps.length - 1 - (cut?.unchecked ?? 0);
  const outcome = (score: number | null, at: number): string => {
    if (score === null) return at < firstUnchecked ? 'not measured' : 'not checked for a route';
    if (score === 0) return 'no route';
    return isWeighted
      ? `a cost of ${formatNumber(score - lanes)}`
      : routeLength({ cells: score, moves: score - lanes });
  };
  return steps
    .map(
      ({ tower, cells }, at) =>
        `${at + 1}. ${subject} at ${formatPosition(pointOf(level, tower))}: ${outcome(cells, at)}`,
    )
    .join('\n');
}
