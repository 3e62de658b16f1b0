import { type ReactNode } from 'react';
import { formatDuration } from '../../core/check/describe.ts';
import { type Growth, type GrowthPoint } from '../../core/check/verdict.ts';
import { count } from '../../core/words.ts';

const [WIDTH, HEIGHT] = [300, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [50, WIDTH - 10, 10, HEIGHT - 22];
/** A browser's clock cannot tell shorter times apart, and 0 has no logarithm. */
const LEAST_MS = 0.1;
const MOST_TICKS = 4;

const sizeOf = ({ width, height }: GrowthPoint): string => `${width}×${height}`;
const cellsOf = ({ width, height }: GrowthPoint): number => width * height;
const exponentOf = (ms: number): number => Math.log10(Math.max(ms, LEAST_MS));
const timeOf = (ms: number): string =>
  ms < 1 ? `${Math.max(ms, LEAST_MS).toFixed(1)} ms` : formatDuration(ms);

function scale(least: number, most: number, from: number, to: number): (value: number) => number {
  return (value) => from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
}

function describePoint(point: GrowthPoint): string {
  const { breaks, ms, referenceMs, isStopped } = point;
  return `${sizeOf(point)} with ${count(breaks, 'break')}: ${isStopped ? 'stopped after ' : ''}${timeOf(ms)}, against ${timeOf(referenceMs)}.`;
}

/** Time against cells, both on logarithmic axes, so that a steeper line is a higher power. */
export function GrowthPlot({ growth: { family, points } }: { growth: Growth }): ReactNode {
  if (points.length === 0) return null;
  const [first, last] = [points[0], points[points.length - 1]];
  const exponents = points.flatMap(({ ms, referenceMs }) => [ms, referenceMs].map(exponentOf));
  const least = Math.floor(Math.min(...exponents));
  const most = Math.max(Math.ceil(Math.max(...exponents)), least + 1);
  const up = scale(least, most, BOTTOM, TOP);
  const across = scale(Math.log(cellsOf(first)), Math.log(cellsOf(last)), LEFT + 6, RIGHT);
  const x = (point: GrowthPoint): number => across(Math.log(cellsOf(point)));
  const y = (ms: number): number => up(exponentOf(ms));
  const line = (time: 'ms' | 'referenceMs'): string =>
    points.map((point) => `${x(point)},${y(point[time])}`).join(' ');
  const stride = Math.ceil((most - least + 1) / MOST_TICKS);
  const ticks = Array.from(
    { length: Math.floor((most - least) / stride) + 1 },
    (_, index) => most - index * stride,
  );
  return (
    <figure className="growth">
      <svg
        role="img"
        aria-label={`The code’s time against a right solution’s. ${points.map(describePoint).join(' ')}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      >
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${up(tick)})`}>
            <path className="grid" d={`M${LEFT} 0H${RIGHT}`} />
            <text x={LEFT - 5} y={4} textAnchor="end">
              {timeOf(10 ** tick)}
            </text>
          </g>
        ))}
        {cellsOf(first) < cellsOf(last) && (
          <text x={LEFT} y={HEIGHT - 4}>
            {sizeOf(first)}
          </text>
        )}
        <text x={x(last)} y={HEIGHT - 4} textAnchor="end">
          {sizeOf(last)}
        </text>
        <polyline className="reference" points={line('referenceMs')} />
        <polyline className="own" points={line('ms')} />
        {points.map((point, index) => (
          <g key={index}>
            <title>{describePoint(point)}</title>
            <circle className="reference" cx={x(point)} cy={y(point.referenceMs)} r={1.5} />
            {point.isStopped ? (
              <path
                className="stopped"
                d={`M${x(point) - 5} ${y(point.ms) - 5}l10 10m0-10l-10 10`}
              />
            ) : (
              <circle className="own" cx={x(point)} cy={y(point.ms)} r={2} />
            )}
          </g>
        ))}
      </svg>
      <figcaption className="hint">
        <span className="keys" aria-hidden>
          <span className="own">This code</span>
          <span className="reference">A right solution</span>
          {points.some(({ isStopped }) => isStopped) && <span className="stopped">Stopped</span>}
        </span>
        Worst mazes: {family}. Both axes are logarithmic.
      </figcaption>
    </figure>
  );
}
