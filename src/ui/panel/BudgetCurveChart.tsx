import { type ReactNode } from 'react';
import { type Incumbent } from '../../core/maximize/incumbent.ts';
import { count, formatNumber } from '../../core/words.ts';
import { bestByWalls } from '../../state/budget-curve.ts';
import { type MaximizeRun } from '../../state/run.ts';
import { useApp } from '../hooks.ts';

/** The best length found against the number of walls. Each point is a button that shows its maze. */
export function BudgetCurveChart({ run, best }: { run: MaximizeRun; best: Incumbent }): ReactNode {
  const { runs } = useApp();
  const points = bestByWalls(run);
  const [least, most] = [points[0].route.cells, points[points.length - 1].route.cells];
  const percent = ({ added, route }: Incumbent): [number, number] => [
    (100 * added) / Math.max(1, best.added),
    100 - (100 * (route.cells - least)) / Math.max(1, most - least),
  ];
  return (
    <div className="curve" role="group" aria-label="Length against walls">
      <span className="top">{formatNumber(most)}</span>
      <span className="bottom">{formatNumber(least)}</span>
      <span className="right">{count(best.added, 'wall')}</span>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polyline points={points.map(percent).join(' ')} />
        </svg>
        {points.map((point) => {
          const [left, top] = percent(point);
          const label = `${count(point.added, 'wall')}: ${count(point.route.cells, 'cell')}`;
          return (
            <button
              key={point.added}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={point === (run.picked ?? best)}
              style={{ left: `${left}%`, top: `${top}%` }}
              onClick={() => runs.setState({ run: { ...run, picked: point } })}
            />
          );
        })}
      </div>
    </div>
  );
}
