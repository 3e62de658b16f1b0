import { Check } from 'lucide-react';
import { type ReactNode } from 'react';
import { describeProof } from '../../core/maximize/describe.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { count, formatNumber } from '../../core/words.ts';
import {
  type MaximizeRun,
  msLimitOf,
  secondsToKeepGoing,
} from '../../state/session/maximize-run.ts';
import { type Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useSession } from '../hooks.ts';
import { BudgetCurveChart } from './BudgetCurveChart.tsx';
import { captionOfMoment, captionOfWork, formatDuration } from './captions.ts';
import { ProgressChart } from './ProgressChart.tsx';

/** Two lines on the moment that is on show, or else on the run as it is now. */
function describeWork(session: Session): string[] {
  const shown = shownOf(session, session.playback.position);
  if (shown.kind !== 'maximized') return [];
  const { run, moment, activities } = shown;
  const { job, elapsedMs, curve, searches, best } = run;
  if (job?.type === 'curve')
    return [`${count(job.budgets.length - (curve?.length ?? 0), 'budget')} to go`];
  if (moment || job) {
    const { title, detail } = moment
      ? captionOfMoment(moment, activities)
      : captionOfWork(activities);
    return [title, detail];
  }
  if (curve) return ['Pick a point to see its maze.'];
  if (searches === 0) return ['Measured again.', 'A proof takes a new search.'];
  const seconds = secondsToKeepGoing(run, session.options.seconds);
  return [
    `Searched for ${formatDuration(elapsedMs)}.`,
    describeProof(best) ?? `Keep going searches for ${formatNumber(seconds)} s more.`,
  ];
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
        {!run.job && run.moments.length > 1 && (
          <ActionButton action={{ type: 'playFromStart' }}>Watch</ActionButton>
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
  const [title, detail] = useSession(describeWork);
  return (
    <div className="progress">
      <progress
        aria-label="Time used"
        max={limitMs ?? 1}
        value={limitMs === null ? 0 : run.elapsedMs - run.earlierMs}
      />
      <p className="hint">
        <span>{title} </span>
        <span>{detail}</span>
      </p>
    </div>
  );
}
