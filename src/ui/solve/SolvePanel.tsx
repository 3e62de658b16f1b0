import { Bug, Columns3, Hash, Layers, ListOrdered, Pickaxe } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindOf } from '../../core/model/kind.ts';
import { count } from '../../core/words.ts';
import { shownOf } from '../../state/session/shown.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';
import { OnDemand } from '../on-demand/OnDemand.tsx';
import { BreaksField, MethodField } from './SolveFields.tsx';
import { breaksToOffer, noteOn } from './solve-notes.ts';

/** A control that the maze rules out keeps its place, so that no other moves. */
export function SolvePanel(): ReactNode {
  const { hidesDistances, showsPlanes, showsWhatIf } = useSession(({ view }) => view);
  const { isClassic, hasClassicTiles } = useEdited(kindOf);
  const hasAddedWalls = useSession((session) => shownOf(session).puzzle !== session.maze.puzzle);
  const note = useSession(noteOn);
  return (
    <>
      <section className="group" aria-label="Settings" tabIndex={-1}>
        <div className="fields">
          <BreaksField />
          <MethodField />
        </div>
        <fieldset className="toggles">
          <legend>Show</legend>
          <CommandButton name="distances" icon={Hash} pressed={!hidesDistances} />
          <CommandButton
            name="planes"
            icon={Layers}
            pressed={showsPlanes && isClassic}
            disabled={!isClassic}
          />
          <CommandButton
            name="whatIf"
            icon={Pickaxe}
            pressed={showsWhatIf && isClassic}
            disabled={!isClassic}
          />
        </fieldset>
      </section>
      <section className="group" aria-label="More to do" tabIndex={-1}>
        <div className="toggles halves">
          <CommandButton name="steps" icon={ListOrdered} disabled={!hasClassicTiles} />
          <CommandButton name="compare" icon={Columns3} disabled={!hasClassicTiles} />
        </div>
        <CommandButton name="check" icon={Bug} />
      </section>
      {note && <p className="hint">{note}</p>}
      {hasAddedWalls && <OnDemand name="AddedWalls" />}
    </>
  );
}

export function SolveStep(): ReactNode {
  const { dispatch } = useApp();
  const isHidden = useSession(({ solve }) => solve === null);
  const breaks = useSession(breaksToOffer);
  const solve = (): void => {
    if (breaks !== null) dispatch({ type: 'setRules', rules: { breaks } });
    dispatch({ type: 'solve' });
  };
  if (!isHidden && breaks === null) return null;
  return (
    <div className="row">
      <button type="button" className="primary" onClick={solve}>
        {breaks === null ? 'Find the route' : `Use ${count(breaks, 'break')}`}
      </button>
    </div>
  );
}
