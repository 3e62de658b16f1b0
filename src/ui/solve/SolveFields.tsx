import { type ReactNode } from 'react';
import {
  defaultMethod,
  METHOD_LABELS,
  METHOD_MENU,
  type MethodName,
} from '../../core/explain/methods/names.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';

export function BreaksField(): ReactNode {
  const { dispatch } = useApp();
  const breaks = useEdited(({ rules }) => rules.breaks);
  return (
    <NumberField
      label="Breaks"
      value={breaks}
      min={0}
      onCommit={(to) => dispatch({ type: 'setRules', rules: { breaks: to } })}
    />
  );
}

export function MethodField(): ReactNode {
  const { dispatch } = useApp();
  const method = useSession(
    ({ options, own }) => options.method ?? defaultMethod(own.puzzle.level),
  );
  return (
    <label className="field wide">
      <span>Method</span>
      <select
        value={method}
        onChange={(event) =>
          dispatch({ type: 'setOptions', options: { method: event.target.value as MethodName } })
        }
      >
        {METHOD_MENU.map((name) => (
          <option key={name} value={name}>
            {METHOD_LABELS[name]}
          </option>
        ))}
      </select>
    </label>
  );
}
