import { Pause, Play } from 'lucide-react';
import { type ReactNode } from 'react';
import { METHOD_LABELS, METHOD_NAMES } from '../../core/explain/methods/names.ts';
import { COMPARISON_TIMELINE, openComparison } from '../../state/session/comparison.ts';
import { stepAt } from '../../state/session/playback.ts';
import { Scrubber } from '../controls/Scrubber.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { useApp, useSession } from '../hooks.ts';
import { MethodCard } from './MethodCard.tsx';

export function CompareDialog(): ReactNode {
  const { dispatch } = useApp();
  const comparison = useSession(openComparison);
  if (!comparison) return null;
  const { puzzle, entrants, playback } = comparison;
  const { last } = COMPARISON_TIMELINE;
  return (
    <Dialog title="Compare methods" wide>
      <div className="row choices" role="group" aria-label="Methods">
        {METHOD_NAMES.map((method) => (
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
          step={stepAt(playback.position, COMPARISON_TIMELINE)}
          last={last}
        />
      </div>
      <p className="hint">
        Where several routes are equally short, the methods may each find another.
      </p>
      <div className="methods">
        {entrants.map((entrant) => (
          <MethodCard
            key={entrant.method}
            entrant={entrant}
            puzzle={puzzle}
            progress={playback.position / last}
          />
        ))}
      </div>
    </Dialog>
  );
}
