import { Play } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import {
  METHOD_LABELS,
  METHOD_NAMES,
  type MethodName,
  MOST_CELLS_FOR_MANY_SEARCHES,
} from '../../core/explain/methods/names.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { type App } from '../../state/app.ts';
import { Comparison } from '../../state/comparison.ts';
import { lastStep } from '../../state/run.ts';
import { useApp } from '../hooks.ts';
import { Dialog } from './Dialog.tsx';
import { MethodCard } from './MethodCard.tsx';

const NOTCHES = 500;

/** A slow method, if one can take this maze, beside the quick ones and the wrong one. */
function firstChoice({ walls, rules: { breaks } }: Puzzle): MethodName[] {
  const slow = walls.length <= MOST_CELLS_FOR_MANY_SEARCHES ? 'each-wall' : 'two-sided';
  return breaks > 1 ? ['bfs', 'astar', 'one-flag'] : [slow, 'bfs', 'astar', 'one-flag'];
}

export function CompareDialog(): ReactNode {
  const app = useApp();
  const [comparison] = useState(() => new Comparison(app));
  const [chosen, setChosen] = useState(() => firstChoice(app.editor.getState().puzzle));
  const [notch, setNotch] = useState(NOTCHES);
  useEffect(() => comparison.run(chosen), [comparison, chosen]);
  useEffect(() => () => comparison.stop(), [comparison]);

  const each = (action: (entrant: App) => void): void =>
    chosen.forEach((method) => action(comparison.appFor(method)));
  const toggle = (method: MethodName): void =>
    setChosen(METHOD_NAMES.filter((name) => chosen.includes(name) !== (name === method)));
  const play = (): void => {
    setNotch(NOTCHES);
    each(({ playback }) => playback.setState({ position: 0, playing: true }));
  };
  const scrub = (to: number): void => {
    setNotch(to);
    each(({ playback, runs }) =>
      playback.getState().seek((to / NOTCHES) * lastStep(runs.getState().run)),
    );
  };

  return (
    <Dialog title="Compare methods" wide>
      <div className="row choices" role="group" aria-label="Methods">
        {METHOD_NAMES.map((method) => (
          <label key={method} className="check">
            <input
              type="checkbox"
              checked={chosen.includes(method)}
              onChange={() => toggle(method)}
            />
            {METHOD_LABELS[method]}
          </label>
        ))}
      </div>
      <div className="fields together">
        <button type="button" className="primary" data-first onClick={play}>
          <Play aria-hidden />
          Play all
        </button>
        <input
          type="range"
          aria-label="Progress of every search"
          max={NOTCHES}
          value={notch}
          style={{ '--filled': `${(100 * notch) / NOTCHES}%` } as CSSProperties}
          onChange={(event) => scrub(event.target.valueAsNumber)}
        />
      </div>
      <div className="methods">
        {chosen.map((method) => (
          <MethodCard key={method} method={method} app={comparison.appFor(method)} />
        ))}
      </div>
    </Dialog>
  );
}
