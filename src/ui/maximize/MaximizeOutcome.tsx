import { Check } from 'lucide-react';
import { type ReactNode } from 'react';
import { measureName } from '../../core/explain/measure.ts';
import { sameBytes } from '../../core/arrays.ts';
import { describeBuildCut, describeProof } from '../../core/maximize/describe.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { capitalized, count, formatNumber, towerNoun } from '../../core/words.ts';
import {
  hasBound,
  type MaximizeRun,
  msLimitOf,
  secondsToKeepGoing,
} from '../../state/session/maximize-run.ts';
import { type Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useEdited, useSession } from '../hooks.ts';
import { BudgetCurveChart } from './BudgetCurveChart.tsx';
import { captionOfMoment, captionOfWork, formatDuration } from './captions.ts';
import { ProgressChart } from './ProgressChart.tsx';

/** Two lines on the moment that is on show, or else on the run as it is now. */
function describeWork(session: Session): string[] {
  const shown = shownOf(session, session.playback.position);
  if (shown.kind !== 'maximized') return [];
  const { run, moment, activities } = shown;
  const { job, elapsedMs, curve, searches, best, build } = run;
  if (build) {
    if (!build.steps) return ['Finding the build order'];
    return [
      'Build in the order of the numbers.',
      build.cut ? describeBuildCut(build.cut) : 'Each step leaves a route.',
    ];
  }
  if (job?.type === 'curve')
    return [`${count(job.budgets.length - (curve?.length ?? 0), 'budget')} to go`];
  if (moment || job) {
    const { title, detail } = moment
      ? captionOfMoment(moment, activities, hasBound(run))
      : captionOfWork(activities);
    return [title, detail];
  }
  if (curve) return ['Pick a point to see its maze.'];
  if (searches === 0)
    return ['This saved result was measured again.', 'Keep going looks for a proof.'];
  const seconds = secondsToKeepGoing(run, session.options.seconds);
  return [
    `Searched for ${formatDuration(elapsedMs)}.`,
    describeProof(best) ?? `Keep going searches for ${formatNumber(seconds)} s more.`,
  ];
}

export function MaximizeOutcome(): ReactNode {
  const run = useSession(({ mode }) => (mode.name === 'maximize' ? mode.run : null));
  const [isKept, isNew] = useSession((session) => {
    const shown = shownOf(session);
    if (shown.kind !== 'maximized') return [false, false];
    return [shown.isKept, !sameBytes(shown.puzzle.walls, session.own.puzzle.walls)];
  });
  const { footprint, isImproving } = useEdited(({ rules }) => rules);
  const towers = `${towerNoun(footprint)}s`;
  if (!run) {
    return (
      <>
        <div className="row buttons">
          <ActionButton action={{ type: 'maximize' }} className="secondary">
            {isImproving ? 'Improve my maze' : `Add the ${towers}`}
          </ActionButton>
        </div>
        <p className="hint">
          {isImproving
            ? `Your own ${towers} may be moved, and the budget counts them too. The route never gets shorter.`
            : 'Your own walls stay where they are.'}{' '}
          You can keep the result or discard it, and the search stops by itself at the time limit.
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
            These {towers} are yours now.
          </p>
        )}
        {!isKept && isNew && (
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
      <NextSteps run={run} />
    </>
  );
}

/** Each button has a place of its own, so that none moves when another comes or goes. */
function NextSteps({ run }: { run: MaximizeRun }): ReactNode {
  const { job, best, moments, picked, build, board } = run;
  const isAtRest = !job || job.type === 'build';
  return (
    <div className="next-steps">
      {isAtRest && (picked?.incumbent ?? best).added > 0 && (
        <ActionButton
          action={{ type: 'toggleBuildOrder' }}
          className="build"
          pressed={build !== null}
        >
          Build order
        </ActionButton>
      )}
      {isAtRest && best.added > 0 && (
        <ActionButton action={{ type: 'traceCurve' }} className="lengths">
          {capitalized(measureName(best.route))} by {towerNoun(board.rules.footprint)}s
        </ActionButton>
      )}
      {isAtRest && moments.length > 1 && (
        <ActionButton action={{ type: 'watch' }} className="watch">
          Watch
        </ActionButton>
      )}
      {isAtRest && !areWallsProved(best) && (
        <ActionButton action={{ type: 'keepGoing' }} className="more">
          Keep going
        </ActionButton>
      )}
    </div>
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
