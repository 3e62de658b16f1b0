import { type Maze, pointOf, type Size } from '../maze/maze.ts';

/** A rectangle of board cells. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/**
 * A maze with a ring of rock round it, so that every board cell has four neighbours. The maximizer
 * numbers cells on this padded grid and calls them spots.
 */
export interface Field extends Size {
  readonly stride: number;
  /** 1 on the ring and wherever the route may not go. */
  readonly rock: Uint8Array;
  readonly start: number;
  readonly goal: number;
  /** From a spot to its four neighbours. */
  readonly sides: Int32Array;
}

export function fieldOf(maze: Maze): Field {
  const { width, height } = maze;
  const stride = width + 2;
  const rock = new Uint8Array(stride * (height + 2)).fill(1);
  for (let y = 0; y < height; y++) {
    rock.set(maze.walls.subarray(y * width, (y + 1) * width), spotAt({ stride }, 0, y));
  }
  const start = spotAt({ stride }, ...pointOf(maze, maze.start));
  const goal = spotAt({ stride }, ...pointOf(maze, maze.goal));
  return { width, height, stride, rock, start, goal, sides: Int32Array.of(1, stride, -1, -stride) };
}

type Grid = Pick<Field, 'stride'>;

export function spotAt({ stride }: Grid, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export function columnOf({ stride }: Grid, spot: number): number {
  return (spot % stride) - 1;
}

export function rowOf({ stride }: Grid, spot: number): number {
  return Math.floor(spot / stride) - 1;
}

export function cellOf(field: Field, spot: number): number {
  return rowOf(field, spot) * field.width + columnOf(field, spot);
}

export function spotOf(field: Field, cell: number): number {
  return spotAt(field, cell % field.width, Math.floor(cell / field.width));
}

/** The smallest box round everything that is not rock. */
export function openBox(field: Field): Box {
  let [left, top, right, bottom] = [field.width, field.height, 0, 0];
  for (let spot = 0; spot < field.rock.length; spot++) {
    if (field.rock[spot]) continue;
    left = Math.min(left, columnOf(field, spot));
    right = Math.max(right, columnOf(field, spot));
    top = Math.min(top, rowOf(field, spot));
    bottom = Math.max(bottom, rowOf(field, spot));
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** 1 on each spot of a path. */
export function markPath(field: Field, path: Int32Array): Uint8Array {
  const onPath = new Uint8Array(field.rock.length);
  for (let index = 0; index < path.length; index++) onPath[path[index]] = 1;
  return onPath;
}

/** The marked neighbour of `spot` other than `previous`, or -1. */
export function onward(field: Field, onPath: Uint8Array, previous: number, spot: number): number {
  const { stride } = field;
  if (onPath[spot + 1] && spot + 1 !== previous) return spot + 1;
  if (onPath[spot - 1] && spot - 1 !== previous) return spot - 1;
  if (onPath[spot + stride] && spot + stride !== previous) return spot + stride;
  if (onPath[spot - stride] && spot - stride !== previous) return spot - stride;
  return -1;
}

/** The marked spots from start to goal, or null unless they form a path that never touches itself. */
export function walkPath(field: Field, onPath: Uint8Array): Int32Array | null {
  const { stride, start, goal } = field;
  const path: number[] = [];
  for (let previous = -1, spot = start; ;) {
    path.push(spot);
    const touching =
      onPath[spot + 1] + onPath[spot - 1] + onPath[spot + stride] + onPath[spot - stride];
    if (touching !== 2 - Number(spot === start) - Number(spot === goal)) return null;
    if (spot === goal) return Int32Array.from(path);
    const next = onward(field, onPath, previous, spot);
    previous = spot;
    spot = next;
  }
}

export function markEnds(field: Field): Uint8Array {
  return markPath(field, Int32Array.of(field.start, field.goal));
}
