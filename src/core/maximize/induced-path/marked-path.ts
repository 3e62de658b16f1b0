// The searches hold a path as marks: 1 on each of its indices of the padded grid.
import { type PaddedGrid } from '../../route/padded-grid.ts';

/** 1 on each index of a path. */
export function markPath(grid: PaddedGrid, path: Int32Array): Uint8Array {
  const onPath = new Uint8Array(grid.rock.length);
  for (let position = 0; position < path.length; position++) onPath[path[position]] = 1;
  return onPath;
}

/** The marked neighbour of `index` other than `previous`, or -1. */
export function onward(
  grid: PaddedGrid,
  onPath: Uint8Array,
  previous: number,
  index: number,
): number {
  const { stride } = grid;
  if (onPath[index + 1] && index + 1 !== previous) return index + 1;
  if (onPath[index - 1] && index - 1 !== previous) return index - 1;
  if (onPath[index + stride] && index + stride !== previous) return index + stride;
  if (onPath[index - stride] && index - stride !== previous) return index - stride;
  return -1;
}

/**
 * The marked indices from start to goal, or null unless they form a path that never touches itself.
 */
export function walkPath(grid: PaddedGrid, onPath: Uint8Array): Int32Array | null {
  const { stride, start, goal } = grid;
  const path: number[] = [];
  for (let previous = -1, index = start; ;) {
    path.push(index);
    const touching =
      onPath[index + 1] + onPath[index - 1] + onPath[index + stride] + onPath[index - stride];
    if (touching !== 2 - Number(index === start) - Number(index === goal)) return null;
    if (index === goal) return Int32Array.from(path);
    const next = onward(grid, onPath, previous, index);
    previous = index;
    index = next;
  }
}

export function markEnds(grid: PaddedGrid): Uint8Array {
  return markPath(grid, Int32Array.of(grid.start, grid.goal));
}
