import { type ReactNode } from 'react';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { type Activity } from '../../core/maximize/search-context.ts';
import { count } from '../../core/words.ts';
import { traceBudgetCurve } from '../../state/budget-curve.ts';
import { type MaximizeRun } from '../../state/run.ts';
import { useApp, useRun } from '../hooks.ts';
import { BudgetCurveChart } from './BudgetCurveChart.tsx';
import { ProgressChart } from './ProgressChart.tsx';

const TASKS: Record<Activity['task'], string> = {
  sweep: 'Sweeping the board',
  stripes: 'Laying stripes',
  window: 'Reworking windows',
  walls: 'Saving walls',
  bound: 'Tightening the bound',
  anneal: 'Moving walls',
  path: 'Coiling the route',
  branch: 'Trying every set of walls',
  backtrack: 'Backtracking',
};

function describeWork({ busy, activities, elapsedMs, curve }: MaximizeRun): string {
  if (curve)
    return curve.left > 0 ? `${count(curve.left, 'budget')} to go` : 'Pick a point to see its maze';
  const seconds = `${(elapsedMs / 1000).toFixed(1)} s`;
  if (!busy) return `Searched for ${seconds}`;
  const task = activities[0] ? TASKS[activities[0].task] : 'Starting';
  return `${seconds} · ${count(Math.max(1, activities.length), 'worker')} · ${task}`;
}

export default function MaximizeDetails(): ReactNode {
  const app = useApp();
  const run = useRun((whole) => whole);
  if (run.kind !== 'maximize' || !run.best) return null;
  return (
    <>
      {run.curve ? (
        <BudgetCurveChart run={run} best={run.best} />
      ) : (
        <ProgressChart run={run} best={run.best} />
      )}
      <div className="progress">
        <progress
          aria-label="Time used"
          max={run.limitMs}
          value={run.busy ? run.elapsedMs : run.limitMs}
        />
        <p className="hint">{describeWork(run)}</p>
      </div>
      <div className="row">
        <button type="button" className="secondary" onClick={app.keep}>
          Keep this maze
        </button>
        <button type="button" onClick={app.dismissRun}>
          Back to mine
        </button>
        {!run.busy && !areWallsProved(run.best) && (
          <button type="button" onClick={app.keepGoing}>
            Keep going
          </button>
        )}
        {!run.busy && !run.curve && run.best.added > 0 && (
          <button type="button" onClick={() => traceBudgetCurve(app)}>
            Length by walls
          </button>
        )}
      </div>
    </>
  );
}
