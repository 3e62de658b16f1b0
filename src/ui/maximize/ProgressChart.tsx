import { type PointerEvent, type ReactNode } from 'react';
import { measureIn, measureName, measureOf } from '../../core/explain/describe.ts';
import { boundOf, usefulBound } from '../../core/maximize/incumbent.ts';
import { capitalized, formatNumber } from '../../core/words.ts';
import { replayTimeline, stepAt } from '../../state/session/playback.ts';
import type { Search } from '../../state/session/search.ts';
import { unitShown } from '../../state/session/shown.ts';
import { useApp, useSession } from '../hooks.ts';
import { formatDuration } from './captions.ts';

const [WIDTH, HEIGHT] = [280, 84];
const PLOT = { left: 52, right: WIDTH - 6, top: 8, bottom: HEIGHT - 18 };

interface Sample {
  readonly cells: number;
  readonly ms: number;
}

/** The best length against time, under the upper bound if there is a useful one. Pressing on it shows the maze of that moment. */
export function ProgressChart({ search }: { search: Search }): ReactNode {
  const { dispatch } = useApp();
  const { best } = search.found;
  const isReplayed = useSession(({ view }) => view.timeline === 'search');
  const step = useSession(({ playback }) =>
    stepAt(isReplayed ? playback.position : Infinity, replayTimeline(search)),
  );
  const unit = useSession(unitShown);
  const label = (cells: number): string => formatNumber(measureIn(best.route, unit, cells));
  const steps = [...search.moments, { incumbent: best, ms: search.elapsedMs }];
  const lengths = steps.map(({ incumbent, ms }) => ({ cells: measureOf(incumbent.route), ms }));
  const bounds = steps
    .map(({ incumbent, ms }) => ({ cells: boundOf(incumbent), ms }))
    .map((sample) => (usefulBound(best) !== null && Number.isFinite(sample.cells) ? sample : null));
  const [known, bound] = [bounds.filter((sample) => sample !== null), bounds[step]];
  const endMs = Math.max(1, search.elapsedMs);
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
      .join('') + `H${xOf(search.elapsedMs).toFixed(1)}`;

  const pick = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * WIDTH;
    if (!isReplayed) dispatch({ type: 'showTimeline', timeline: 'search' });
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
          {label(most)}
        </text>
        <text x={PLOT.left - 5} y={PLOT.bottom + 3}>
          {label(least)}
        </text>
        <text x={PLOT.right} y={HEIGHT - 3}>
          {formatDuration(endMs)}
        </text>
      </g>
      <text x={PLOT.left} y={HEIGHT - 3}>
        ━ {measureName(best.route)} {label(lengths[step].cells)}
        {bound && ` ╌ bound ${label(bound.cells)}`}
      </text>
    </svg>
  );
}
