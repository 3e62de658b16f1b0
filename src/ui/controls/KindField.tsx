import { type ReactNode } from 'react';
import type { GeneratorName } from '../../core/model/generators.ts';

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
    <label className="field">
      <span>Kind</span>
      <select value={kind} onChange={({ target }) => onChange(target.value as GeneratorName)}>
        {Object.entries(KINDS).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
