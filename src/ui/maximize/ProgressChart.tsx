import { type PointerEvent, type ReactNode } from 'react';
import { measureName, measureOf } from '../../core/explain/measure.ts';
import { boundOf } from '../../core/maximize/incumbent.ts';
import { capitalized, formatNumber } from '../../core/words.ts';
import { hasBound, type MaximizeRun, msLimitOf } from '../../state/session/maximize-run.ts';
import { maximizeTimeline, stepAt } from '../../state/session/playback.ts';
import { useApp, useSession } from '../hooks.ts';
import { formatDuration } from './captions.ts';

const [WIDTH, HEIGHT] = [280, 84];
const PLOT = { left: 52, right: WIDTH - 6, top: 8, bottom: HEIGHT - 18 };

interface Sample {
  readonly cells: number;
  readonly ms: number;
}

/** The best length against time, under the upper bound if there is a useful one. Pressing on it shows the maze of that moment. */
export function ProgressChart({ run }: { run: MaximizeRun }): ReactNode {
  const { dispatch } = useApp();
  const { best } = run;
  const step = useSession(({ playback }) =>
    stepAt(run.build ? Infinity : playback.position, maximizeTimeline(run)),
  );
  const steps = [...run.moments, { incumbent: best, ms: run.elapsedMs }];
  const lengths = steps.map(({ incumbent, ms }) => ({ cells: measureOf(incumbent.route), ms }));
  const bounds = steps
    .map(({ incumbent, ms }) => ({ cells: boundOf(incumbent), ms }))
    .map((sample) => (hasBound(run) && Number.isFinite(sample.cells) ? sample : null));
  const [known, bound] = [bounds.filter((sample) => sample !== null), bounds[step]];
  const endMs = Math.max(1, run.elapsedMs, run.earlierMs + (msLimitOf(run) ?? 0));
  const most = known.at(0)?.cells ?? measureOf(best.route);
  // The first mazes are far short, and would flatten all that follows.
  const depth = known.length > 0 ? 2 * (most - measureOf(best.route)) : Math.ceil(most / 2);
  const least = Math.max(lengths[0].cells, measureOf(best.route) - Math.max(8, depth));

  const xOf = (ms: number): number =>
    PLOT.left + Math.min(1, ms / endMs) * (PLOT.right - PLOT.left);
  const yOf = (cells: number): number =>
    PLOT.bottom -
    (Math.max(0, cells - least) / Math.max(1, most - least)) * (PLOT.bottom - PLOT.top);
  const stairs = (samples: readonly Sample[]): string =>
    samples
      .filter(({ cells }, index) => cells !== samples[index - 1]?.cells)
      .map(
        ({ cells, ms }, index) =>
          `${index ? 'H' : 'M'}${xOf(ms).toFixed(1)}${index ? 'V' : ' '}${yOf(cells).toFixed(1)}`,
      )
      .join('') + `H${xOf(run.elapsedMs).toFixed(1)}`;

  const pick = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * WIDTH;
    if (run.build) dispatch({ type: 'toggleBuildOrder' });
    dispatch({ type: 'seek', position: lengths.findLastIndex(({ ms }) => xOf(ms) <= x) });
  };

  return (
    <svg
      className="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${capitalized(measureName(best.route))} against time${known.length > 0 ? ', under the upper bound' : ''}`}
      onPointerDown={pick}
      onPointerMove={pick}
    >
      <path className="axes" d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
      {known.length > 0 && <path className="bound" d={stairs(known)} />}
      <path className="length" d={stairs(lengths)} />
      {bound && <circle className="bound" cx={xOf(bound.ms)} cy={yOf(bound.cells)} r={3.5} />}
      <circle cx={xOf(lengths[step].ms)} cy={yOf(lengths[step].cells)} r={3.5} />
      <g textAnchor="end">
        <text x={PLOT.left - 5} y={PLOT.top + 4}>
          {formatNumber(most)}
        </text>
        <text x={PLOT.left - 5} y={PLOT.bottom + 3}>
          {formatNumber(least)}
        </text>
        <text x={PLOT.right} y={HEIGHT - 3}>
          {formatDuration(endMs)}
        </text>
      </g>
      <text x={PLOT.left} y={HEIGHT - 3}>
        ━ {measureName(best.route)} {formatNumber(lengths[step].cells)}
        {bound && ` ╌ bound ${formatNumber(bound.cells)}`}
      </text>
    </svg>
  );
}
