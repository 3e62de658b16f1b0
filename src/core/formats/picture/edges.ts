// Where walls begin and end along each axis of a picture.
import { WALL } from '../reading.ts';
import { type Tones } from './tones.ts';

/** The strongest edges fix a grid as well as all of them, and bound the time that takes. */
const MOST_EDGES = 200;
/** Specks and ragged outlines leave edges weaker than this share of the strongest. */
const FAINTEST_SHARE = 0.02;

export interface Edge {
  /** The pixel that the edge lies before. */
  readonly at: number;
  readonly weight: number;
}

export interface Edges {
  /** The picture's size along the axis. */
  readonly length: number;
  /** From open ground into a wall. */
  readonly entering: readonly Edge[];
  readonly leaving: readonly Edge[];
}

function strongest(counts: Int32Array): Edge[] {
  const sorted = counts.toSorted();
  // Noise makes about as many edges everywhere, and most places have no others.
  const noise = sorted[sorted.length >> 1];
  const floor = noise + 3 * Math.sqrt(noise) + FAINTEST_SHARE * sorted[sorted.length - 1];
  // The root keeps the long outer walls from outvoting all the short ones.
  return Array.from(counts, (pixels, at) => ({
    at,
    weight: Math.sqrt(Math.max(0, pixels - floor)),
  }))
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MOST_EDGES);
}

export function edgesOf({ width, height, kinds }: Tones): [across: Edges, down: Edges] {
  const [enteringX, leavingX] = [new Int32Array(width), new Int32Array(width)];
  const [enteringY, leavingY] = [new Int32Array(height), new Int32Array(height)];
  // An edge counts where it runs straight through a square of four pixels. Noise seldom does.
  for (let y = 1; y < height; y++) {
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      const isWall = kinds[at] === WALL;
      if (isWall === (kinds[at - width - 1] === WALL)) continue;
      const isLeftAlike = isWall === (kinds[at - 1] === WALL);
      const isAboveAlike = isWall === (kinds[at - width] === WALL);
      if (isAboveAlike && !isLeftAlike) (isWall ? enteringX : leavingX)[x]++;
      if (isLeftAlike && !isAboveAlike) (isWall ? enteringY : leavingY)[y]++;
    }
  }
  return [
    { length: width, entering: strongest(enteringX), leaving: strongest(leavingX) },
    { length: height, entering: strongest(enteringY), leaving: strongest(leavingY) },
  ];
}

/** The largest square block on whose sides every change of kind falls. */
export function largestBlock({ width, height, kinds }: Tones): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let block = divisor(width, height);
  for (let y = 0, at = 0; y < height && block > 1; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x > 0 && kinds[at] !== kinds[at - 1]) block = divisor(x, block);
      if (y > 0 && kinds[at] !== kinds[at - width]) block = divisor(y, block);
    }
  }
  return block;
}
