import { InputError } from '../errors.ts';
import { cellAt, contains, type Point, type Size } from './geometry.ts';
import { checkSize } from './limits.ts';

/** A board with 1 on each cell that stands in a walker's way. */
export interface WallGrid extends Size {
  readonly walls: Uint8Array;
}

/**
 * A classic maze in its flattest form, which is what the fast kernels read. Cells are numbered in
 * reading order: `y * width + x`. A maze is never changed in place.
 */
export interface Maze extends WallGrid {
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

export function countWalls({ walls }: Pick<Maze, 'walls'>): number {
  let total = 0;
  for (let cell = 0; cell < walls.length; cell++) total += walls[cell];
  return total;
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
