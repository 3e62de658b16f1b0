import { type ReactNode } from 'react';

interface SelectFieldProps<Choice> {
  readonly label: ReactNode;
  readonly className?: string;
  readonly value: Choice;
  readonly choices: readonly Choice[];
  readonly nameOf: (choice: Choice) => string;
  readonly onChange: (choice: Choice) => void;
}

/** A labelled drop-down list. A choice of null stands for none, or for an automatic one. */
export function SelectField<Choice extends string | number | null>(
  props: SelectFieldProps<Choice>,
): ReactNode {
  const { label, className = '', value, choices, nameOf, onChange } = props;
  return (
    <label className={`field ${className}`}>
      <span>{label}</span>
      <select
        value={value ?? ''}
        onChange={({ target }) => onChange(choices[target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice ?? ''}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
