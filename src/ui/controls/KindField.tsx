import { type ReactNode } from 'react';
import { GENERATOR_NAMES, type GeneratorName } from '../../core/model/generators.ts';
import { SelectField } from './SelectField.tsx';

const KINDS: Record<GeneratorName, string> = {
  noise: 'Noise',
  perfect: 'Perfect maze',
  braided: 'Braided maze',
  rooms: 'Rooms',
  spiral: 'Spiral',
};

interface KindFieldProps {
  readonly kind: GeneratorName;
  readonly onChange: (kind: GeneratorName) => void;
}

export function KindField({ kind, onChange }: KindFieldProps): ReactNode {
  return (
    <SelectField
      label="Kind"
      value={kind}
      choices={GENERATOR_NAMES}
      nameOf={(name) => KINDS[name]}
      onChange={onChange}
    />
  );
}
