import { ChevronLeft, ChevronRight, Pause, Play, SkipForward } from 'lucide-react';
import { type ReactNode } from 'react';
import { formatNumber } from '../core/words.ts';
import { hasBound } from '../state/session/maximize-run.ts';
import { SPEEDS, stepAt } from '../state/session/playback.ts';
import { type Session } from '../state/session/session.ts';
import { type Shown, shownOf, timelineOf } from '../state/shown.ts';
import { CommandButton } from './controls/CommandButton.tsx';
import { Scrubber } from './controls/Scrubber.tsx';
import { useApp, useSession } from './hooks.ts';
import { captionOfBuild, captionOfMoment, captionOfWork } from './maximize/captions.ts';
import { captionOfLeg } from './solve/captions.ts';

function describeStep(shown: Shown, step: number, last: number): string {
  const place = `Step ${formatNumber(step)} of ${formatNumber(last)}`;
  if (shown.kind === 'maximized') {
    const { moment, activities, run } = shown;
    if (run.build) return captionOfBuild(run.build, run.board, step);
    if (moment) return `${place}: ${captionOfMoment(moment, activities, hasBound(run)).title}`;
    return `${place}: ${run.job?.type === 'search' ? captionOfWork(activities).title : 'The result'}`;
  }
  if (shown.kind !== 'search' || shown.run.isBusy) return place;
  const leg = shown.run.isWhole && captionOfLeg(shown.run, step);
  if (leg) return `${place}: ${leg}`;
  if (!shown.run.recording) return 'Press Solve to see the search';
  return shown.run.isWhole ? place : `${place}; the rest of the search was not recorded`;
}

function timelineState(session: Session): {
  step: number;
  last: number;
  description: string;
  isThere: boolean;
} {
  const shown = shownOf(session, session.playback.position);
  const timeline = timelineOf(shown);
  const isEmpty = shown.kind === 'maximized' && timeline?.last === 0 && !timeline.isGrowing;
  if (!timeline || isEmpty) return { step: 0, last: 0, description: '', isThere: false };
  const step = stepAt(session.playback.position, timeline);
  const last = timeline.isGrowing ? timeline.expected : timeline.last;
  return { step, last, description: describeStep(shown, step, last), isThere: true };
}

/** Its room stays even when there is nothing to play, so that the board does not move. */
export function TimelineBar(): ReactNode {
  const { dispatch } = useApp();
  const { step, last, description, isThere } = useSession(timelineState);
  const speed = useSession(({ playback }) => playback.speed);
  const isPlaying = useSession(({ playback }) => playback.isPlaying);
  return (
    <section className="timeline" aria-label="Playback" tabIndex={-1}>
      {isThere && (
        <>
          <div className="transport">
            <CommandButton
              name="back"
              icon={ChevronLeft}
              className="quiet"
              iconOnly
              disabled={step === 0}
            />
            <CommandButton
              name="replay"
              icon={isPlaying ? Pause : Play}
              label={isPlaying ? 'Pause' : step < last ? 'Resume' : 'Replay'}
              className="round"
              iconOnly
            />
            <CommandButton
              name="forward"
              icon={ChevronRight}
              className="quiet"
              iconOnly
              disabled={step >= last}
            />
            <CommandButton
              name="skip"
              icon={SkipForward}
              className="quiet"
              iconOnly
              disabled={step >= last}
            />
          </div>
          <Scrubber label="Timeline" step={step} last={last} description={description} />
          <p>{description}</p>
          <select
            aria-label="Speed"
            value={speed}
            onChange={(event) => dispatch({ type: 'setSpeed', speed: Number(event.target.value) })}
          >
            {SPEEDS.map((choice) => (
              <option key={choice} value={choice}>
                {choice}×
              </option>
            ))}
          </select>
        </>
      )}
    </section>
  );
}
