import { sameBytes } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { checkSize } from './limits.ts';

/** Column, then row, from 0 at the top left. */
export type Point = [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells are numbered in reading order: `y * width + x`. A maze is never changed in place. */
export interface Maze extends Size {
  /** 1 for a wall, 0 for an open cell. The start and the goal are always open. */
  readonly walls: Uint8Array;
  readonly start: number;
  readonly goal: number;
}

export function emptyMaze(width: number, height: number): Maze {
  checkSize(width, height);
  const cells = width * height;
  return { width, height, walls: new Uint8Array(cells), start: 0, goal: cells - 1 };
}

export function pointOf({ width }: Size, cell: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

export function contains({ width, height }: Size, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function cellAt({ width }: Size, [x, y]: Point): number {
  return y * width + x;
}

/** Moves between two cells on a board without walls. */
export function manhattan(size: Size, a: number, b: number): number {
  const [ax, ay] = pointOf(size, a);
  const [bx, by] = pointOf(size, b);
  return Math.abs(ax - bx) + Math.abs(ay - by);
}

/** Writes the cells beside `cell` into `into` (right, down, left, up) and returns their number. */
export function neighbours({ width, height }: Size, cell: number, into: Int32Array): number {
  const x = cell % width;
  let found = 0;
  if (x + 1 < width) into[found++] = cell + 1;
  if (cell < width * (height - 1)) into[found++] = cell + width;
  if (x > 0) into[found++] = cell - 1;
  if (cell >= width) into[found++] = cell - width;
  return found;
}

export function countWalls({ walls }: Maze): number {
  let total = 0;
  for (let cell = 0; cell < walls.length; cell++) total += walls[cell];
  return total;
}

export function sameMaze(a: Maze, b: Maze): boolean {
  return (
    a.width === b.width && a.start === b.start && a.goal === b.goal && sameBytes(a.walls, b.walls)
  );
}

export interface Ends {
  readonly start?: Point | undefined;
  readonly goal?: Point | undefined;
}

/** Moves the ends to positions that a user gave, which must be open cells of the board. */
export function withEnds(maze: Maze, ends: Ends): Maze {
  const locate = (name: keyof Ends): number => {
    const point = ends[name];
    if (!point) return maze[name];
    const subject = `The ${name} ${point[0]},${point[1]}`;
    if (!Number.isInteger(point[0]) || !Number.isInteger(point[1]) || !contains(maze, point)) {
      throw new InputError(
        `${subject} is not a cell of the ${maze.width}×${maze.height} board. ` +
          'A position is x,y: column, then row, from 0.',
      );
    }
    const cell = cellAt(maze, point);
    if (maze.walls[cell]) {
      throw new InputError(`${subject} (row ${point[1]}, column ${point[0]}) is a wall.`);
    }
    return cell;
  };
  return { ...maze, start: locate('start'), goal: locate('goal') };
}
