import { type Box, type Size } from '../model/geometry.ts';
import { type Maze } from '../model/maze.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { ROCK_TILE } from '../model/tiles.ts';

/**
 * A board with a border one cell wide round it, so that every cell has four neighbours and no hot
 * loop checks for an edge. A position on it is an *index*, where one on the board is a *cell*.
 */
export interface Padding extends Size {
  /** From an index to the one below it. */
  readonly stride: number;
}

/** A classic maze with its padding. */
export interface PaddedGrid extends Padding {
  /** By index, 1 on the padding and wherever the route may not go. */
  readonly rock: Uint8Array;
  readonly start: number;
  readonly goal: number;
  /** From an index to its four neighbours: right, down, left, up. Side `s ^ 2` is opposite `s`. */
  readonly sides: Int32Array;
}

export function paddingOf({ width, height }: Size): Padding {
  return { width, height, stride: width + 2 };
}

/** Copies an array by cell into an array by index, with `border` on the padding. */
export function padded(padding: Padding, byCell: Uint8Array, border = 1): Uint8Array {
  const { width, height, stride } = padding;
  const byIndex = new Uint8Array(stride * (height + 2)).fill(border);
  for (let y = 0; y < height; y++)
    byIndex.set(byCell.subarray(y * width, (y + 1) * width), indexAt(padding, 0, y));
  return byIndex;
}

/** By index, 1 on the padding, on each wall, and on each rock that no lane can pass. */
export function layoutOf({ level, walls }: Pick<Puzzle, 'level' | 'walls'>): Uint8Array {
  const isClosed = walls.map((wall, cell) => wall | Number(level.terrain?.[cell] === ROCK_TILE.id));
  return padded(paddingOf(level), isClosed);
}

export function paddedGridOf(maze: Maze): PaddedGrid {
  const padding = paddingOf(maze);
  const { width, height, stride } = padding;
  const [start, goal] = [indexOfCell(padding, maze.start), indexOfCell(padding, maze.goal)];
  return {
    width,
    height,
    stride,
    rock: padded(padding, maze.walls),
    start,
    goal,
    sides: Int32Array.of(1, stride, -1, -stride),
  };
}

export function indexAt({ stride }: Padding, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export function columnOf({ stride }: Padding, index: number): number {
  return (index % stride) - 1;
}

export function rowOf({ stride }: Padding, index: number): number {
  return Math.floor(index / stride) - 1;
}

export function isWithin(grid: Padding, { x, y, width, height }: Box, index: number): boolean {
  const column = columnOf(grid, index) - x;
  const row = rowOf(grid, index) - y;
  return column >= 0 && column < width && row >= 0 && row < height;
}

export function cellOfIndex(grid: Padding, index: number): number {
  return rowOf(grid, index) * grid.width + columnOf(grid, index);
}

export function indexOfCell(grid: Padding, cell: number): number {
  return indexAt(grid, cell % grid.width, Math.floor(cell / grid.width));
}

/** The smallest box round everything that is not rock. */
export function openBox(grid: PaddedGrid): Box {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  for (let index = 0; index < grid.rock.length; index++) {
    if (grid.rock[index]) continue;
    left = Math.min(left, columnOf(grid, index));
    right = Math.max(right, columnOf(grid, index));
    top = Math.min(top, rowOf(grid, index));
    bottom = Math.max(bottom, rowOf(grid, index));
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** From an index to all those that are at most `reach` rows and columns away. */
export function offsetsWithin({ stride }: Padding, reach: number): number[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  return steps.flatMap((down) => steps.map((across) => down * stride + across));
}

/** From an index to its four diagonal neighbours, clockwise from up and right. */
export function cornersOf({ stride }: Padding): number[] {
  return [1 - stride, stride + 1, stride - 1, -stride - 1];
}
