import { type ReactNode, useEffect, useRef, useState } from 'react';
import { sameBytes } from '../../core/arrays.ts';
import { measureName } from '../../core/explain/describe.ts';
import { describeProof } from '../../core/maximize/describe.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { capitalized, towerNoun } from '../../core/words.ts';
import type { Session } from '../../state/session/session.ts';
import { currentSearch, drawnPosition, shownOf, unitShown } from '../../state/session/shown.ts';
import type { View } from '../../state/session/view.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useSession } from '../hooks.ts';
import { BudgetCurveChart } from './BudgetCurveChart.tsx';
import { CopyBuildOrder } from './CopyBuildOrder.tsx';
import { ProgressChart } from './ProgressChart.tsx';
import { WhyProved } from './WhyProved.tsx';
import { describeBuildRoutes } from './build-list.ts';
import { captionOfMoment, captionOfWork, formatDuration } from './captions.ts';
import './charts.css';

/** Two lines on the moment that is on show, or else on the answer as it is now. */
function describeWork(session: Session): string[] {
  const { result } = shownOf(session, drawnPosition(session));
  if (!result) return [];
  const { answer, moment, activities } = result;
  const { view, build, curveJob } = session;
  if (view.timeline === 'build') {
    if (!build?.found) return ['Finding the build order'];
    return ['Build in the order of the numbers.', describeBuildRoutes(build.found)];
  }
  if (view.timeline === 'budgets')
    return [curveJob ? 'Trying smaller budgets' : 'Pick a point to see its maze.'];
  const search = currentSearch(session);
  if (moment || search?.job) {
    const { title, detail } = moment
      ? captionOfMoment(moment, activities, answer.best, unitShown(session))
      : captionOfWork(activities);
    return [title, detail];
  }
  return [
    search?.jobs
      ? `Searched for ${formatDuration(search.elapsedMs)}.`
      : 'This maze comes from an earlier search.',
    describeProof(answer.best) ?? 'Search longer goes on until it has a proof, or you stop it.',
  ];
}

/** All else about an answer, folded away. It stays unfolded from one answer to the next. */
export function ResultDetails(): ReactNode {
  const answer = useSession((session) => shownOf(session).result?.answer);
  const search = useSession(currentSearch);
  const timeline = useSession(({ view }) => view.timeline);
  const order = useSession(({ build }) => build?.found);
  const [title, detail] = useSession(describeWork);
  const [isOpen, setOpen] = useState(timeline !== 'search');
  const details = useRef<HTMLDetailsElement>(null);
  // What is unfolded may lie below the screen.
  useEffect(() => {
    if (isOpen) details.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  if (!answer) return null;
  const { best, board } = answer;
  const timelineButton = (name: View['timeline'], label: string): ReactNode => (
    <ActionButton
      action={{ type: 'showTimeline', timeline: name === timeline ? 'search' : name }}
      pressed={name === timeline}
      disabled={best.added === 0}
    >
      {label}
    </ActionButton>
  );
  return (
    <details
      ref={details}
      className="more"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>More about this result</summary>
      {isOpen && (
        <>
          <div className="toggles">
            {timelineButton('build', 'Build order')}
            {timelineButton(
              'budgets',
              `${capitalized(measureName(best.route))} by ${towerNoun(board.rules.footprint)}s`,
            )}
            {!sameBytes(best.walls, answer.first.walls) && (
              <ActionButton
                action={{ type: 'searchLonger' }}
                disabled={!!search?.job || areWallsProved(best)}
              >
                Search longer
              </ActionButton>
            )}
          </div>
          {timeline === 'budgets' ? (
            <BudgetCurveChart answer={answer} />
          ) : (
            timeline === 'search' && !!search?.jobs && <ProgressChart search={search} />
          )}
          <p className="hint work">
            <span>{title} </span>
            <span>{detail}</span>
          </p>
          {order && <CopyBuildOrder order={order} board={board} />}
          <WhyProved />
        </>
      )}
    </details>
  );
}
