import { Footprints, Plus, Shuffle } from 'lucide-react';
import { type ReactNode } from 'react';
import { DEFAULT_SECONDS } from '../../core/maximize/settings.ts';
import { type SomeRules } from '../../core/model/puzzle.ts';
import { allowsBreaks } from '../../core/route/movement.ts';
import { offersDepthFirst } from '../../state/session/maximize-mode.ts';
import { MOST_SECONDS } from '../../state/session/maximize-run.ts';
import { type Options } from '../../state/session/session.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { TowerSizeField } from '../controls/TowerSizeField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';

/** Depth-first search begins slowly enough to be watched, so it needs longer than the usual limit. */
const SECONDS_TO_WATCH = 15;

export function MaximizeSettings(): ReactNode {
  const { dispatch } = useApp();
  const { seconds, isDepthFirst, showsGains } = useSession((session) => session.options);
  const { budget, against, footprint, isImproving } = useEdited(({ rules }) => rules);
  const canWatch = useEdited(offersDepthFirst);
  const hasBreaks = useEdited(({ level }) => allowsBreaks(level));
  const setRules = (rules: SomeRules): void => dispatch({ type: 'setRules', rules });
  const setOptions = (options: Partial<Options>): void => dispatch({ type: 'setOptions', options });
  const toggleDepthFirst = (): void => {
    const usual = seconds === SECONDS_TO_WATCH ? DEFAULT_SECONDS : seconds;
    setOptions({
      isDepthFirst: !isDepthFirst,
      showsGains: false,
      seconds: isDepthFirst ? usual : Math.max(seconds, SECONDS_TO_WATCH),
    });
    dispatch({ type: 'stop' });
    dispatch({ type: 'maximize' });
  };
  return (
    <>
      <div className="fields">
        <NumberField
          label={footprint === 1 ? 'Wall budget' : 'Tower budget'}
          value={budget}
          min={0}
          onCommit={(to) => setRules({ budget: to })}
          onClear={() => setRules({ budget: null })}
        />
        {hasBreaks && (
          <NumberField
            label="Walker breaks"
            value={against}
            min={0}
            onCommit={(to) => setRules({ against: to })}
          />
        )}
        <NumberField
          label="Time limit (s)"
          value={seconds}
          min={1}
          max={MOST_SECONDS}
          onCommit={(to) => setOptions({ seconds: to })}
        />
      </div>
      <div className="toggles halves">
        <TowerSizeField />
        <button
          type="button"
          title="Start from your own walls, which may be moved. The budget counts them too"
          aria-pressed={isImproving}
          onClick={() => setRules({ isImproving: !isImproving })}
        >
          <Shuffle aria-hidden />
          Improve mine
        </button>
        {canWatch && (
          <button
            type="button"
            title="Watch the obvious method try every path"
            aria-pressed={isDepthFirst}
            onClick={toggleDepthFirst}
          >
            <Footprints aria-hidden />
            Depth-first
          </button>
        )}
        {!(canWatch && isDepthFirst) && (
          <CommandButton name="gains" icon={Plus} pressed={showsGains} />
        )}
      </div>
    </>
  );
}
