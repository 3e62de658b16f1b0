import { type ReactNode } from 'react';
import { describeMeasure, measureIn, measureName, measureOf } from '../../core/explain/describe.ts';
import type { Incumbent } from '../../core/maximize/incumbent.ts';
import { capitalized, count, formatNumber, towerNoun } from '../../core/words.ts';
import { type Answer, smallerAnswers } from '../../state/session/answers.ts';
import { drawnPosition, shownOf, unitShown } from '../../state/session/shown.ts';
import { useApp, useSession } from '../hooks.ts';

/** The best length found against the number of walls. Each point is a button that shows its maze. */
export function BudgetCurveChart({ answer }: { answer: Answer }): ReactNode {
  const { dispatch } = useApp();
  const { best, board } = answer;
  const noun = towerNoun(board.rules.footprint);
  const points = useSession(({ answers }) => [
    ...smallerAnswers(answer, answers).map((smaller) => smaller.best),
    best,
  ]);
  const shown = useSession((session) => shownOf(session, drawnPosition(session)).result?.incumbent);
  const unit = useSession(unitShown);
  const [least, most] = [measureIn(points[0].route, unit), measureIn(best.route, unit)];
  const percent = ({ added, route }: Incumbent): [number, number] => [
    (100 * added) / Math.max(1, best.added),
    100 - (100 * (measureIn(route, unit) - least)) / Math.max(1, most - least),
  ];
  return (
    <div
      className="curve"
      role="group"
      aria-label={`${capitalized(measureName(best.route))} against ${noun}s`}
    >
      <span className="top">{formatNumber(most)}</span>
      <span className="bottom">{formatNumber(least)}</span>
      <span className="right">{count(best.added, noun)}</span>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polyline points={points.map(percent).join(' ')} />
        </svg>
        {points.map((point, position) => {
          const [left, top] = percent(point);
          const { added, route } = point;
          const label = `${count(added, noun)}: ${describeMeasure(route, measureOf(route), unit)}`;
          return (
            <button
              key={added}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={point === shown}
              style={{ left: `${left}%`, top: `${top}%` }}
              onClick={() => dispatch({ type: 'seek', position })}
            />
          );
        })}
      </div>
    </div>
  );
}
