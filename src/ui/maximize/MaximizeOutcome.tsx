import { Check } from 'lucide-react';
import { type ReactNode } from 'react';
import { describeProof } from '../../core/maximize/describe.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { type Activity } from '../../core/maximize/search-context.ts';
import { count } from '../../core/words.ts';
import { type MaximizeRun, msLimitOf } from '../../state/session/maximize-run.ts';
import { shownOf } from '../../state/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useSession } from '../hooks.ts';
import { BudgetCurveChart } from './BudgetCurveChart.tsx';
import { ProgressChart } from './ProgressChart.tsx';

const TASKS: Record<Activity['task'], string> = {
  sweep: 'Sweeping the board',
  stripes: 'Laying stripes',
  window: 'Reworking windows',
  walls: 'Saving walls',
  bound: 'Tightening the bound',
  ring: 'Sweeping round the rim',
  anneal: 'Moving walls',
  path: 'Bending the route',
  branch: 'Trying every set of walls',
  backtrack: 'Backtracking',
};

function describeWork({ job, activities, elapsedMs, curve, searches, best }: MaximizeRun): string {
  if (job?.type === 'curve')
    return `${count(job.budgets.length - (curve?.length ?? 0), 'budget')} to go`;
  if (curve) return 'Pick a point to see its maze.';
  const seconds = `${(elapsedMs / 1000).toFixed(1)} s`;
  if (job) return activities.length > 0 ? `${TASKS[activities[0].task]} (${seconds})` : 'Starting';
  if (searches === 0) return 'Measured again. A proof takes a new search.';
  return `Searched for ${seconds}. ${describeProof(best) ?? ''}`;
}

export function MaximizeOutcome(): ReactNode {
  const run = useSession(({ mode }) => (mode.name === 'maximize' ? mode.run : null));
  const [isKept, hasAdded] = useSession((session) => {
    const shown = shownOf(session);
    return shown.kind === 'maximized' ? [shown.isKept, shown.incumbent.added > 0] : [false, false];
  });
  if (!run) {
    return (
      <>
        <div className="row buttons">
          <ActionButton action={{ type: 'maximize' }} className="secondary">
            Add the walls
          </ActionButton>
        </div>
        <p className="hint">
          Your own walls stay where they are. You can keep the result or discard it, and the search
          stops by itself at the time limit.
        </p>
      </>
    );
  }
  return (
    <>
      <div className="row buttons">
        {isKept && (
          <p className="kept">
            <Check aria-hidden />
            These walls are yours now.
          </p>
        )}
        {!isKept && hasAdded && (
          <ActionButton action={{ type: 'keep' }} className="secondary">
            Keep this maze
          </ActionButton>
        )}
        {!isKept && (
          <ActionButton action={{ type: 'discard' }} className="quiet spread">
            Discard
          </ActionButton>
        )}
      </div>
      {run.curve ? <BudgetCurveChart run={run} /> : <ProgressChart run={run} />}
      <SearchStatus run={run} />
      <div className="row buttons">
        {!run.job && !areWallsProved(run.best) && (
          <ActionButton action={{ type: 'keepGoing' }}>Keep going</ActionButton>
        )}
        {!run.job && run.best.added > 0 && (
          <ActionButton action={{ type: 'traceCurve' }} className="spread">
            Length by walls
          </ActionButton>
        )}
      </div>
    </>
  );
}

function SearchStatus({ run }: { run: MaximizeRun }): ReactNode {
  const limitMs = msLimitOf(run);
  return (
    <div className="progress">
      <progress
        aria-label="Time used"
        max={limitMs ?? 1}
        value={limitMs === null ? 0 : run.elapsedMs - run.earlierMs}
      />
      <p className="hint">{describeWork(run)}</p>
    </div>
  );
}
