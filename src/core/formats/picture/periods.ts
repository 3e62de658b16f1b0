// Finds the distances at which the edges along one axis repeat.
//
// However a maze is drawn, its walls are entered at one place in each period and left at another:
//
//   thin walls   ██      ██              ██     the two places are a wall's thickness apart
//                e l     e l     .       e l
//   blocks       ████████        ████████       they are the same place
//                e       l       e       l
//                |period |
//
// Wind the axis round a circle, one period a turn. With the right period, the edges of each sort
// land together, and the mean of their directions is nearly 1 long. This is a Fourier transform,
// so a period need not be a whole number of pixels, and a few stray edges do not upset it.
import { type Edge, type Edges } from './edges.ts';

/** Below this many pixels, rounding alone scatters the edges round the circle. */
const LEAST_PERIOD = 3.4;
/** Edges that are each off by up to a sixth of the period still reach this. */
const LEAST_AGREEMENT = 0.8;
/** A peak is one turn over the whole axis wide, so this many tries a turn cannot step over it. */
const TRIES_A_TURN = 8;
/** The right period is among the first few; the rest are its fractions. */
const MOST_PERIODS = 12;

export interface Period {
  /** In pixels, like the others. */
  readonly length: number;
  /** One of the places where walls are entered. */
  readonly entering: number;
  /** How much further on they are left, from 0 up to the length. */
  readonly thickness: number;
}

/** The length of the sum of the edges' directions, and the place that it points to. */
function wind(edges: readonly Edge[], period: number): [strength: number, place: number] {
  const turn = (2 * Math.PI) / period;
  let x = 0;
  let y = 0;
  for (const { at, weight } of edges) {
    x += weight * Math.cos(at * turn);
    y += weight * Math.sin(at * turn);
  }
  return [Math.hypot(x, y), Math.atan2(y, x) / turn];
}

export function totalWeight(edges: readonly Edge[]): number {
  return edges.reduce((sum, { weight }) => sum + weight, 0);
}

/** The periods that the edges agree on, longest first, down to `shortest`. */
export function periodsOf({ length, entering, leaving }: Edges, shortest: number): Period[] {
  if (entering.length === 0 || leaving.length === 0) return [];
  const total = totalWeight(entering) + totalWeight(leaving);
  const periodAt = (tries: number): number => (length * TRIES_A_TURN) / tries;
  const periods: Period[] = [];
  let [before, peak] = [Infinity, Infinity];
  const last = Math.max(shortest, LEAST_PERIOD);
  for (
    let next = TRIES_A_TURN;
    periodAt(next - 2) >= last && periods.length < MOST_PERIODS;
    next++
  ) {
    const after = (wind(entering, periodAt(next))[0] + wind(leaving, periodAt(next))[0]) / total;
    if (peak >= LEAST_AGREEMENT && peak > before && peak >= after) {
      // The top of the parabola through the three tries.
      const period = periodAt(next - 1 + (before - after) / (2 * (before - 2 * peak + after)));
      const [entered, left] = [wind(entering, period)[1], wind(leaving, period)[1]];
      periods.push({
        length: period,
        entering: entered,
        thickness: (left - entered + period) % period,
      });
    }
    [before, peak] = [peak, after];
  }
  return periods;
}
