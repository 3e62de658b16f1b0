import { type ReactNode } from 'react';
import { type Activity } from '../../core/maximize/ledger.ts';
import { areWallsProved } from '../../core/maximize/standing.ts';
import { count } from '../../core/words.ts';
import { climbLadder } from '../../state/ladder.ts';
import { type MaximizeRun } from '../../state/run.ts';
import { useApp, useRun } from '../hooks.ts';
import { LadderChart } from './LadderChart.tsx';
import { ProgressChart } from './ProgressChart.tsx';

const TASKS: Record<Activity['task'], string> = {
  sweep: 'Sweeping the board',
  stripes: 'Laying stripes',
  window: 'Reworking windows',
  walls: 'Saving walls',
  bound: 'Tightening the bound',
  anneal: 'Moving walls',
  rope: 'Coiling the route',
  branch: 'Trying every set of walls',
  backtrack: 'Backtracking',
};

function describeWork({ busy, activities, elapsedMs, ladder }: MaximizeRun): string {
  if (ladder)
    return ladder.left > 0
      ? `${count(ladder.left, 'budget')} to go`
      : 'Pick a point to see its maze';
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
      {run.ladder ? (
        <LadderChart run={run} best={run.best} />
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
        {!run.busy && !run.ladder && run.best.walls > 0 && (
          <button type="button" onClick={() => climbLadder(app)}>
            Length by walls
          </button>
        )}
      </div>
    </>
  );
}
