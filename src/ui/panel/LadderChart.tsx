import { type ReactNode } from 'react';
import { type Standing } from '../../core/maximize/standing.ts';
import { count, figure } from '../../core/words.ts';
import { bestByWalls } from '../../state/ladder.ts';
import { type MaximizeRun } from '../../state/run.ts';
import { useApp } from '../hooks.ts';

/** The best length found against the number of walls. Each point is a button that shows its maze. */
export function LadderChart({ run, best }: { run: MaximizeRun; best: Standing }): ReactNode {
  const { runs } = useApp();
  const rungs = bestByWalls(run);
  const [least, most] = [rungs[0].route.length, rungs[rungs.length - 1].route.length];
  const percent = ({ walls, route }: Standing): [number, number] => [
    (100 * walls) / Math.max(1, best.walls),
    100 - (100 * (route.length - least)) / Math.max(1, most - least),
  ];
  return (
    <div className="ladder" role="group" aria-label="Length against walls">
      <span className="top">{figure(most)}</span>
      <span className="bottom">{figure(least)}</span>
      <span className="right">{count(best.walls, 'wall')}</span>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polyline points={rungs.map(percent).join(' ')} />
        </svg>
        {rungs.map((rung) => {
          const [left, top] = percent(rung);
          const label = `${count(rung.walls, 'wall')}: ${count(rung.route.length, 'cell')}`;
          return (
            <button
              key={rung.walls}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={rung === (run.picked ?? best)}
              style={{ left: `${left}%`, top: `${top}%` }}
              onClick={() => runs.setState({ run: { ...run, picked: rung } })}
            />
          );
        })}
      </div>
    </div>
  );
}
