import { type ReactNode } from 'react';
import { describeMeasure, measureName, measureOf } from '../../core/explain/measure.ts';
import { capitalized, count, formatNumber, towerNoun } from '../../core/words.ts';
import { curveOf, type CurvePoint, type MaximizeRun } from '../../state/session/maximize-run.ts';
import { useApp } from '../hooks.ts';

/** The best length found against the number of walls. Each point is a button that shows its maze. */
export function BudgetCurveChart({ run }: { run: MaximizeRun }): ReactNode {
  const { dispatch } = useApp();
  const { best, picked } = run;
  const noun = towerNoun(run.board.rules.footprint);
  const points = [...curveOf(run), { budget: best.added, incumbent: best }];
  const [least, most] = [measureOf(points[0].incumbent.route), measureOf(best.route)];
  const percent = ({ incumbent: { added, route } }: CurvePoint): [number, number] => [
    (100 * added) / Math.max(1, best.added),
    100 - (100 * (measureOf(route) - least)) / Math.max(1, most - least),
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
        {points.map((point) => {
          const [left, top] = percent(point);
          const { added, route } = point.incumbent;
          const label = `${count(added, noun)}: ${describeMeasure(route)}`;
          return (
            <button
              key={added}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={point.incumbent === (picked?.incumbent ?? best)}
              style={{ left: `${left}%`, top: `${top}%` }}
              onClick={() => dispatch({ type: 'pickPoint', point })}
            />
          );
        })}
      </div>
    </div>
  );
}
