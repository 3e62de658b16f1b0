import { type PointerEvent, type ReactNode } from 'react';
import { formatNumber } from '../../core/words.ts';
import { type MaximizeRun, msLimitOf } from '../../state/session/maximize-run.ts';
import { maximizeTimeline, stepAt } from '../../state/session/playback.ts';
import { useApp, useSession } from '../hooks.ts';
import { formatDuration } from './captions.ts';

const [WIDTH, HEIGHT] = [280, 84];
const PLOT = { left: 52, right: WIDTH - 6, top: 8, bottom: HEIGHT - 18 };

interface Sample {
  readonly cells: number;
  readonly ms: number;
}

/** The best length against time, under the upper bound. Pressing on it shows the maze of that moment. */
export function ProgressChart({ run }: { run: MaximizeRun }): ReactNode {
  const { dispatch } = useApp();
  const { best } = run;
  const step = useSession(({ playback }) => stepAt(playback.position, maximizeTimeline(run)));
  const steps = [...run.moments, { incumbent: best, ms: run.elapsedMs }];
  const lengths = steps.map(({ incumbent, ms }) => ({ cells: incumbent.route.cells, ms }));
  const bounds = steps.map(({ incumbent, ms }) => ({ cells: incumbent.upperBound, ms }));
  const endMs = Math.max(1, run.elapsedMs, run.earlierMs + (msLimitOf(run) ?? 0));
  const most = bounds[0].cells;
  // The first mazes are far short, and would flatten all that follows.
  const least = Math.max(
    lengths[0].cells,
    best.route.cells - Math.max(8, 2 * (most - best.route.cells)),
  );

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
    dispatch({ type: 'seek', position: lengths.findLastIndex(({ ms }) => xOf(ms) <= x) });
  };

  return (
    <svg
      className="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Length against time, under the upper bound"
      onPointerDown={pick}
      onPointerMove={pick}
    >
      <path className="axes" d={`M${PLOT.left} ${PLOT.top}V${PLOT.bottom}H${PLOT.right}`} />
      <path className="bound" d={stairs(bounds)} />
      <path className="length" d={stairs(lengths)} />
      <circle className="bound" cx={xOf(bounds[step].ms)} cy={yOf(bounds[step].cells)} r={3.5} />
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
        ━ length {formatNumber(lengths[step].cells)} ╌ bound {formatNumber(bounds[step].cells)}
      </text>
    </svg>
  );
}
