import { type ReactNode } from 'react';
import { type ImportOptions, type Reading } from './read-import.ts';
import { SelectField } from '../../controls/SelectField.tsx';

const STEPS: readonly { label: string; options: ImportOptions }[] = [
  { label: 'Straight only', options: { diagonal: false, cutCorners: 0 } },
  { label: 'Diagonal too', options: { diagonal: true, cutCorners: 0 } },
  { label: 'Diagonal, past one corner', options: { diagonal: true, cutCorners: 1 } },
  { label: 'Diagonal, between two walls', options: { diagonal: true, cutCorners: 2 } },
];

interface Props {
  readonly shown: Reading | undefined;
  readonly options: ImportOptions;
  readonly hasDigits: boolean;
  readonly onChange: (change: ImportOptions) => void;
}

/** What the digits mean, and how the walker steps. */
export function ReadingRules({ shown, options, hasDigits, onChange }: Props): ReactNode {
  const level = shown?.puzzle.level;
  const { diagonal = level?.hasDiagonals, cutCorners = level?.cutCorners ?? 0 } = options;
  return (
    <>
      <div className="row">
        <label className="check">
          <input
            type="checkbox"
            checked={options.invert ?? false}
            onChange={({ target }) => onChange({ invert: target.checked })}
          />
          1 means open
        </label>
        {hasDigits && (
          <label className="check">
            <input
              type="checkbox"
              checked={options.costs ?? false}
              onChange={({ target }) => onChange({ costs: target.checked })}
            />
            Digits are costs
          </label>
        )}
      </div>
      <SelectField
        label="Steps"
        value={diagonal ? 1 + cutCorners : 0}
        choices={[...STEPS.keys()]}
        nameOf={(at) => STEPS[at].label}
        onChange={(at) => onChange(STEPS[at].options)}
      />
    </>
  );
}
