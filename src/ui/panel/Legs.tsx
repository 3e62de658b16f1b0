import { type ReactNode, useEffect, useState } from 'react';
import { sceneOf } from '../../board/scene/scene-of.ts';
import { nameInSentence } from '../../core/explain/describe.ts';
import { kindOf } from '../../core/model/kind.ts';
import { lanesOf } from '../../core/model/level.ts';
import { legsOf } from '../../core/route/route.ts';
import { count, formatNumber } from '../../core/words.ts';
import { pausedPosition } from '../../state/session/shown.ts';
import { TileIcon } from '../TileIcon.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';
import './legs.css';

/** A button for each leg of a level, with its moves or its cost. Pointing at one picks it out on the board, and a press keeps it so. */
export function Legs(): ReactNode {
  const level = useEdited((puzzle) => puzzle.level);
  const lanes = lanesOf(level);
  const legs = lanes.flatMap(({ number, targets }) =>
    targets.map((target) => `${number} ${target.id}`),
  );
  // Other legs are another list, in which nothing is picked.
  return legs.length > 1 && <LegButtons key={legs.join()} />;
}

function LegButtons(): ReactNode {
  const { display } = useApp();
  const level = useEdited((puzzle) => puzzle.level);
  const costs = useSession((session) => {
    const { route, cut } = sceneOf(session, pausedPosition(session));
    const walked = route ? legsOf(level, route) : [];
    return (cut ? walked.slice(0, -1) : walked).map((leg) => leg.cost);
  });
  const [held, setHeld] = useState<number | null>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  useEffect(() => {
    display.setState({ pickedLeg: pointed ?? held });
    return () => display.setState({ pickedLeg: null });
  }, [display, pointed, held]);
  const hold = (leg: number): void => {
    setHeld(leg === held ? null : leg);
    setPointed(null);
  };

  const lanes = lanesOf(level);
  const hasCosts = kindOf({ level }).isWeighted;
  const describe = (cost: number): string =>
    hasCosts ? `a cost of ${formatNumber(cost)}` : count(cost, 'move');
  return (
    <section className="group" aria-label="Legs" tabIndex={-1}>
      {lanes.map(({ number, targets }, lane) => (
        <div key={number} className="legs">
          <span className="hint">
            {lanes.length > 1 ? `Lane ${number}` : hasCosts ? 'Cost' : 'Moves'}
          </span>
          {targets.map((target, at) => {
            const leg = lane * targets.length + at;
            const length = costs.at(leg);
            const name = `${lanes.length > 1 ? `Lane ${number}` : 'Leg'} to ${nameInSentence(target)}`;
            return (
              <button
                key={target.id}
                type="button"
                title={`${name}: press to highlight it`}
                aria-label={length === undefined ? name : `${name}: ${describe(length)}`}
                aria-pressed={leg === held}
                onClick={() => hold(leg)}
                onPointerEnter={() => setPointed(leg)}
                onPointerLeave={() => setPointed(null)}
              >
                <TileIcon tile={target} />
                {length === undefined ? '–' : formatNumber(length)}
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}
