import { ChevronLeft, ChevronRight, Pause, Play, SkipForward } from 'lucide-react';
import { type CSSProperties, type ReactNode } from 'react';
import { count, formatNumber } from '../core/words.ts';
import { SPEEDS, stepShown } from '../state/playback.ts';
import { expectedLastStep, lastStep, type Run } from '../state/run.ts';
import { CommandButton } from './CommandButton.tsx';
import { usePlayback, useRun } from './hooks.ts';

function describeStep(run: Run, step: number): string {
  const last = formatNumber(run.busy ? expectedLastStep(run) : lastStep(run));
  if (run.kind === 'maximize' && run.best) {
    const seconds = (run.improvements[step].ms / 1000).toFixed(2);
    return `Improvement ${formatNumber(step)} of ${last} · found at ${seconds} s`;
  }
  if (run.kind !== 'solve' || !run.recording) return '';
  const [from, to] = run.recording.span(step);
  const isCut = !run.busy && lastStep(run) < expectedLastStep(run);
  const layer = `Layer ${formatNumber(step)} of ${last}${isCut ? ' recorded' : ''}`;
  return `${layer} · frontier ${formatNumber(to - from)} · ${count(to, 'state')} visited`;
}

export function Timeline(): ReactNode {
  const run = useRun((whole) => whole);
  const step = usePlayback(({ position }) => stepShown(run, position));
  const playing = usePlayback((playback) => playback.playing);
  const speed = usePlayback((playback) => playback.speed);
  const seek = usePlayback((playback) => playback.seek);
  const setSpeed = usePlayback((playback) => playback.setSpeed);
  const last = run.busy ? expectedLastStep(run) : lastStep(run);
  const description = describeStep(run, step);
  const filled = { '--filled': `${last > 0 ? (100 * step) / last : 0}%` } as CSSProperties;
  return (
    <section className="timeline" aria-label="Playback">
      <div className="transport">
        <CommandButton
          name="back"
          icon={ChevronLeft}
          className="quiet"
          iconOnly
          disabled={step === 0}
        />
        <CommandButton
          name="play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          className="round"
          iconOnly
        />
        <CommandButton
          name="forward"
          icon={ChevronRight}
          className="quiet"
          iconOnly
          disabled={step >= last}
        />
        <CommandButton
          name="skip"
          icon={SkipForward}
          className="quiet"
          iconOnly
          disabled={step >= last}
        />
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={description || undefined}
        min={0}
        max={last}
        value={step}
        style={filled}
        disabled={run.kind === 'none'}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <p>{description}</p>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </section>
  );
}
