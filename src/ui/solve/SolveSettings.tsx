import { Columns3, Hash, Layers, ListOrdered, Pickaxe } from 'lucide-react';
import { type ReactNode } from 'react';
import { hasClassicTiles, isClassic } from '../../core/model/level.ts';
import { allowsBreaks } from '../../core/route/movement.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useEdited, useSession } from '../hooks.ts';
import { BreaksField, MethodField } from './SolveFields.tsx';

export function SolveSettings(): ReactNode {
  const { hidesDistances, showsPlanes, showsWhatIf } = useSession((session) => session.options);
  const [isMaze, takesMethods, hasBreaks] = useEdited(({ level }) => [
    isClassic(level),
    hasClassicTiles(level),
    allowsBreaks(level),
  ]);
  const distances = <CommandButton name="distances" icon={Hash} pressed={!hidesDistances} />;
  // The other methods and overlays are for a maze with one start and one goal.
  if (!takesMethods) {
    return (
      <div className="fields">
        {hasBreaks && <BreaksField />}
        <div className="toggles" role="group" aria-label="Overlays">
          {distances}
        </div>
      </div>
    );
  }
  return (
    <>
      <div className="fields">
        <BreaksField />
        <MethodField />
      </div>
      <div className="toggles" role="group" aria-label="Overlays">
        {distances}
        {isMaze && <CommandButton name="planes" icon={Layers} pressed={showsPlanes} />}
        {isMaze && <CommandButton name="whatIf" icon={Pickaxe} pressed={showsWhatIf} />}
      </div>
      <div className="toggles halves">
        <CommandButton name="steps" icon={ListOrdered} />
        <CommandButton name="compare" icon={Columns3} />
      </div>
    </>
  );
}
