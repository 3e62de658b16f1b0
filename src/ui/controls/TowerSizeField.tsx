import { type ReactNode } from 'react';
import { FOOTPRINTS } from '../../core/model/towers.ts';
import { useApp, useEdited } from '../hooks.ts';

export function TowerSizeField(): ReactNode {
  const { dispatch } = useApp();
  const footprint = useEdited(({ rules }) => rules.footprint);
  return (
    <label className="field">
      <span>Tower size</span>
      <select
        value={footprint}
        onChange={({ target }) =>
          dispatch({ type: 'setRules', rules: { footprint: FOOTPRINTS[target.selectedIndex] } })
        }
      >
        {FOOTPRINTS.map((side) => (
          <option key={side} value={side}>
            {side}×{side}
          </option>
        ))}
      </select>
    </label>
  );
}
