import { type CSSProperties, type ReactNode } from 'react';
import { useApp } from '../hooks.ts';

interface ScrubberProps {
  readonly label: string;
  readonly step: number;
  readonly last: number;
  readonly description?: string;
}

export function Scrubber({ label, step, last, description }: ScrubberProps): ReactNode {
  const { dispatch } = useApp();
  const filled = { '--filled': `${last > 0 ? (100 * step) / last : 0}%` } as CSSProperties;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={description}
      min={0}
      max={last}
      value={step}
      style={filled}
      onChange={(event) => dispatch({ type: 'seek', position: event.target.valueAsNumber })}
    />
  );
}
