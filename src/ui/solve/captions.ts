import { nameInSentence } from '../../core/explain/describe.ts';
import { kindOf } from '../../core/model/kind.ts';
import { tileAt } from '../../core/model/level.ts';
import { legsOf, stretchesOf } from '../../core/route/route.ts';
import type { SolveRun } from '../../state/session/solve-run.ts';

/** What a level's walker is looking for at a step of the timeline. Null where there is only one leg. */
export function captionOfLeg({ solved, recording }: SolveRun, step: number): string | null {
  const route = solved?.answer.route ?? solved?.answer.cut?.walked;
  if (!solved || !route || !recording || kindOf(solved.job.puzzle).allowsBreaks) return null;
  const { level } = solved.job.puzzle;
  const [from] = recording.span(step);
  const search = recording.searches.findLastIndex(({ first }) => first <= from);
  const legs = legsOf(level, route);
  // Each search gives one stretch, but for the one that fails.
  const stretch = stretchesOf(route).at(search);
  const leg = stretch?.leg ?? legs.length - 1;
  const { lane, target } = legs[leg];
  const entrance = stretch?.jumpedFrom ?? null;
  const after = entrance === null ? '' : `, after teleport ${tileAt(level, entrance).number}`;
  return `${lane > 1 || route.lanes.length > 1 ? `Lane ${lane}` : `Leg ${leg + 1}`}, to ${nameInSentence(target)}${after}`;
}
