import { type ReactNode, useEffect, useRef } from 'react';
import { formatNumber } from '../../core/words.ts';
import { fail } from '../../state/app.ts';
import { useApp } from '../hooks.ts';

interface NumberFieldProps {
  readonly label: string;
  /** Null, shown as an empty field, is only for a field with `onClear`. */
  readonly value: number | null;
  readonly min: number;
  readonly max?: number;
  readonly disabled?: boolean;
  readonly onCommit: (value: number) => void;
  readonly onClear?: () => void;
}

/** A whole number that counts once it is entered: typing 100 must not crop the maze to 1 on the way. */
export function NumberField({
  label,
  value,
  min,
  max,
  disabled,
  onCommit,
  onClear,
}: NumberFieldProps): ReactNode {
  const app = useApp();
  const ref = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (ref.current) ref.current.value = String(value ?? '');
  }, [value]);

  useEffect(() => {
    const input = ref.current;
    if (!input) return undefined;
    const commit = (): void => {
      const entered = input.value === '' ? NaN : Number(input.value);
      // If the new value is taken, the next render shows it.
      const isCleared = input.value === '' && !input.validity.badInput;
      input.value = String(value ?? '');
      if (isCleared && onClear) return onClear();
      if (Number.isSafeInteger(entered) && entered >= min && entered <= (max ?? Infinity)) {
        return onCommit(entered);
      }
      const range = max === undefined ? `from ${min}` : `from ${min} to ${formatNumber(max)}`;
      fail(app, `${label} must be a whole number ${range}.`);
    };
    // React's onChange fires at every key; the native event waits for Enter, a spin or leaving.
    input.addEventListener('change', commit);
    return () => input.removeEventListener('change', commit);
  });

  return (
    <label className="field">
      <span>{label}</span>
      <input
        ref={ref}
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        disabled={disabled}
        placeholder={onClear && 'Any'}
        // The value that was refused is gone, even if the one typed now changes nothing.
        onInput={() => app.dispatch({ type: 'notify', notice: null })}
      />
    </label>
  );
}
