import { Pause, Play } from 'lucide-react';
import { type ReactNode } from 'react';
import { METHOD_LABELS, METHOD_MENU } from '../../core/explain/methods/names.ts';
import { count } from '../../core/words.ts';
import { placeOf, raceTimeline } from '../../state/session/comparison.ts';
import { stepAt } from '../../state/session/playback.ts';
import { openComparison } from '../../state/session/session.ts';
import { Scrubber } from '../controls/Scrubber.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { useApp, useSession } from '../hooks.ts';
import { MethodCard } from './MethodCard.tsx';

export function CompareDialog(): ReactNode {
  const { dispatch } = useApp();
  const comparison = useSession(openComparison);
  if (!comparison) return null;
  const { puzzle, entrants, playback, isChoosing } = comparison;
  const timeline = raceTimeline(comparison);
  const work = stepAt(playback.position, timeline);
  return (
    <Dialog title="Compare methods" wide>
      <div className="row choices" role="group" aria-label="Methods">
        {METHOD_MENU.map((method) => (
          <label key={method} className="check">
            <input
              type="checkbox"
              checked={entrants.some((entrant) => entrant.method === method)}
              onChange={() => dispatch({ type: 'toggleCompared', method })}
            />
            {METHOD_LABELS[method]}
          </label>
        ))}
      </div>
      <div className="fields together">
        <button
          type="button"
          className="primary"
          data-first
          onClick={() => dispatch({ type: 'togglePlayback' })}
        >
          {playback.isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
          {playback.isPlaying ? 'Pause all' : 'Play all'}
        </button>
        <Scrubber
          label="Progress of every search"
          step={work}
          last={timeline.last}
          description={count(work, 'state')}
        />
      </div>
      <p className="hint">
        {isChoosing
          ? 'Looking for the methods that differ on this maze…'
          : 'Every method visits states at the same rate, so the one that wastes the most finishes last. Each draws the route that it found.'}
      </p>
      <div className="methods">
        {!isChoosing &&
          entrants.map((entrant) => (
            <MethodCard
              key={entrant.method}
              entrant={entrant}
              puzzle={puzzle}
              work={work}
              longest={timeline.last}
              place={timeline.isGrowing ? null : placeOf(comparison, entrant)}
            />
          ))}
      </div>
    </Dialog>
  );
}
