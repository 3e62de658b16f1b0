import { type ReactNode } from 'react';
import { type ImportOptions, type Reading } from './read-import.ts';

const STEPS: readonly { label: string; options: ImportOptions }[] = [
  { label: 'Straight only', options: { diagonal: false } },
  { label: 'Diagonal too', options: { diagonal: true } },
];

interface Props {
  readonly shown: Reading | undefined;
  readonly options: ImportOptions;
  readonly hasDigits: boolean;
  readonly onChange: (change: ImportOptions) => void;
}

/** What the digits mean, and how the walker steps. */
export function ReadingRules({ shown, options, hasDigits, onChange }: Props): ReactNode {
  const diagonal = options.diagonal ?? shown?.puzzle.level.hasDiagonals ?? false;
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
      <label className="field">
        <span>Steps</span>
        <select
          value={Number(diagonal)}
          onChange={({ target }) => onChange(STEPS[Number(target.value)].options)}
        >
          {STEPS.map(({ label }, at) => (
            <option key={label} value={at}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
