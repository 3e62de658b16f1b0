import type { Padding } from '../../../route/padded-grid.ts';

/** By index, the steps from the nearest of some indices, or -1. Diagonal steps make the lines of equal distance straight. */
export function flood(
  { stride }: Padding,
  layout: Uint8Array,
  from: readonly number[],
  hasDiagonals = false,
): Int32Array {
  const steps = [
    1,
    stride,
    -1,
    -stride,
    ...(hasDiagonals ? [stride + 1, stride - 1, 1 - stride, -1 - stride] : []),
  ];
  const distances = new Int32Array(layout.length).fill(-1);
  const queue = new Int32Array(layout.length);
  queue.set(from);
  for (const index of from) distances[index] = 0;
  for (let head = 0, tail = from.length; head < tail; head++) {
    for (let at = 0; at < steps.length; at++) {
      const next = queue[head] + steps[at];
      if (layout[next] || distances[next] >= 0) continue;
      distances[next] = distances[queue[head]] + 1;
      queue[tail++] = next;
    }
  }
  return distances;
}
