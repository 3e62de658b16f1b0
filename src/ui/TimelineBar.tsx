import { ChevronLeft, ChevronRight, Ellipsis, Pause, Play, SkipForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { kindOf } from '../core/model/kind.ts';
import { formatNumber } from '../core/words.ts';
import { SPEEDS, stepAt } from '../state/session/playback.ts';
import type { Session } from '../state/session/session.ts';
import { drawnPosition, timelineOf } from '../state/session/shown.ts';
import { ActionButton } from './controls/ActionButton.tsx';
import { CommandButton } from './controls/CommandButton.tsx';
import { Menu } from './controls/Menu.tsx';
import { Scrubber } from './controls/Scrubber.tsx';
import { useApp, useDisplay, useEdited, useSession } from './hooks.ts';
import { type Parts, usePart } from './on-demand/OnDemand.tsx';
import { SelectField } from './controls/SelectField.tsx';

/** The words for steps that a first Solve does without. */
type Captions = Partial<Pick<Parts, 'describeResultStep' | 'captionOfLeg'>>;

function describeStep(
  session: Session,
  step: number,
  last: number,
  { describeResultStep, captionOfLeg }: Captions,
): string {
  const { solve } = session;
  const place = `Step ${formatNumber(step)} of ${formatNumber(last)}`;
  if (solve) {
    if (solve.isBusy) return place;
    const leg = solve.isWhole && captionOfLeg?.(solve, step);
    if (leg) return `${place}: ${leg}`;
    if (!solve.recording) return 'The search was not recorded. Replay runs it again.';
    return solve.isWhole ? place : `${place}; the rest of the search was not recorded`;
  }
  return describeResultStep?.(session, step, place) ?? place;
}

function timelineState(
  session: Session,
  captions: Captions,
): { step: number; last: number; description: string } | null {
  const timeline = timelineOf(session);
  if (!timeline) return null;
  const step = stepAt(drawnPosition(session), timeline);
  const last = timeline.isGrowing ? timeline.expected : timeline.last;
  return { step, last, description: describeStep(session, step, last, captions) };
}

/** Its room stays even when there is nothing to play, so that the board does not move. */
export function TimelineBar(): ReactNode {
  const isSolving = useSession(({ view }) => view.mode === 'solve');
  const [describeResultStep] = usePart('describeResultStep', !isSolving);
  const isLevel = useEdited((puzzle) => !kindOf(puzzle).hasClassicTiles);
  const [captionOfLeg] = usePart('captionOfLeg', isLevel);
  const state = useSession((session) =>
    timelineState(session, { describeResultStep, captionOfLeg }),
  );
  const [isPlaying, isAtEnd] = useSession(({ playback }) => [
    playback.isPlaying,
    playback.position === Infinity,
  ]);
  // Stepping is for a paused search. The buttons then stay, so that none goes from under the pointer.
  const [canStep, setCanStep] = useState(false);
  if (!canStep && !isPlaying && !isAtEnd) setCanStep(true);
  return (
    <section className="timeline" aria-label="Playback" tabIndex={-1}>
      {state && (
        <>
          <div className="transport">
            {canStep && (
              <CommandButton
                name="back"
                icon={ChevronLeft}
                className="quiet"
                iconOnly
                disabled={state.step === 0}
              />
            )}
            <CommandButton
              name="replay"
              icon={isPlaying ? Pause : Play}
              label={isPlaying ? 'Pause' : isAtEnd ? 'Replay' : 'Resume'}
              className="round"
              iconOnly
            />
            {canStep && (
              <CommandButton
                name="forward"
                icon={ChevronRight}
                className="quiet"
                iconOnly
                disabled={isAtEnd}
              />
            )}
          </div>
          <Scrubber label="Timeline" {...state} />
          <p>{state.description}</p>
          <Menu
            label="Playback options"
            className="playback-options"
            face={<Ellipsis aria-hidden />}
          >
            <PlaybackOptions />
          </Menu>
        </>
      )}
    </section>
  );
}

function PlaybackOptions(): ReactNode {
  const { dispatch } = useApp();
  const speed = useSession(({ playback }) => playback.speed);
  const isSolving = useSession(({ solve }) => solve !== null);
  const isEmbedded = useDisplay(({ embedded }) => embedded);
  return (
    <>
      <SelectField
        label="Speed"
        value={speed}
        choices={SPEEDS}
        nameOf={(choice) => `${choice}×`}
        onChange={(to) => dispatch({ type: 'setSpeed', speed: to })}
      />
      <CommandButton name="skip" icon={SkipForward} />
      {isSolving && !isEmbedded && (
        <ActionButton action={{ type: 'hideSearch' }}>Hide the search</ActionButton>
      )}
    </>
  );
}
