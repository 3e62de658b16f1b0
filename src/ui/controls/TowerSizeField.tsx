import { type ReactNode } from 'react';
import { FOOTPRINTS } from '../../core/model/towers.ts';
import { useApp, useEdited } from '../hooks.ts';
import { SelectField } from './SelectField.tsx';

export function TowerSizeField(): ReactNode {
  const { dispatch } = useApp();
  const footprint = useEdited(({ rules }) => rules.footprint);
  return (
    <SelectField
      label="Tower size"
      value={footprint}
      choices={FOOTPRINTS}
      nameOf={(side) => `${side}×${side}`}
      onChange={(to) => dispatch({ type: 'setRules', rules: { footprint: to } })}
    />
  );
}
