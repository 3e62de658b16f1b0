import { Columns3, Hash, Layers, Pickaxe } from 'lucide-react';
import { type ReactNode } from 'react';
import { METHOD_LABELS, METHOD_NAMES, type MethodName } from '../../core/explain/methods/names.ts';
import { isClassic } from '../../core/model/level.ts';
import { allowsBreaks } from '../../core/route/movement.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';

export function SolveSettings(): ReactNode {
  const { dispatch } = useApp();
  const breaks = useEdited(({ rules }) => rules.breaks);
  const { method, hidesDistances, showsPlanes, showsWhatIf } = useSession(
    (session) => session.options,
  );
  const [isMaze, hasBreaks] = useEdited(({ level }) => [isClassic(level), allowsBreaks(level)]);
  const breaksField = (
    <NumberField
      label="Breaks"
      value={breaks}
      min={0}
      onCommit={(to) => dispatch({ type: 'setRules', rules: { breaks: to } })}
    />
  );
  const distances = <CommandButton name="distances" icon={Hash} pressed={!hidesDistances} />;
  // The other methods and overlays are about breaking walls in a classic maze.
  if (!isMaze) {
    return (
      <div className="fields">
        {hasBreaks && breaksField}
        <div className="toggles" role="group" aria-label="Overlays">
          {distances}
        </div>
      </div>
    );
  }
  return (
    <>
      <div className="fields">
        {breaksField}
        <label className="field wide">
          <span>Method</span>
          <select
            value={method}
            onChange={(event) =>
              dispatch({
                type: 'setOptions',
                options: { method: event.target.value as MethodName },
              })
            }
          >
            {METHOD_NAMES.map((name) => (
              <option key={name} value={name}>
                {METHOD_LABELS[name]}
              </option>
            ))}
          </select>
        </label>
        <CommandButton name="compare" icon={Columns3} className="plain" />
      </div>
      <div className="toggles" role="group" aria-label="Overlays">
        {distances}
        <CommandButton name="planes" icon={Layers} pressed={showsPlanes} />
        <CommandButton name="whatIf" icon={Pickaxe} pressed={showsWhatIf} />
      </div>
    </>
  );
}
