import { Columns3 } from 'lucide-react';
import { type ReactNode } from 'react';
import { METHOD_LABELS, METHOD_NAMES, type MethodName } from '../../core/explain/methods/names.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useApp, useView } from '../hooks.ts';

export function MethodSettings(): ReactNode {
  const { view } = useApp();
  const method = useView((state) => state.method);
  const choose = (name: MethodName): void =>
    view.setState({ method: name === 'bfs' ? null : name });
  return (
    <div className="fields">
      <label className="field">
        <span>Method</span>
        <select
          value={method ?? 'bfs'}
          onChange={(event) => choose(event.target.value as MethodName)}
        >
          {METHOD_NAMES.map((name) => (
            <option key={name} value={name}>
              {METHOD_LABELS[name]}
            </option>
          ))}
        </select>
      </label>
      <CommandButton name="compare" icon={Columns3} label="Compare" />
    </div>
  );
}
