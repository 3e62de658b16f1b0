import { type Maze } from '../model/maze.ts';
import { type Steps } from '../steps.ts';
import { Movement } from './movement.ts';

const CELLS_PER_STEP = 8192;

/** Cells on the shortest way from `source` to each cell, or 0. A wall is reached but not crossed. */
export function* distancesFrom(maze: Maze, source: number): Steps<Int32Array> {
  const distances = new Int32Array(maze.walls.length);
  const queue = new Int32Array(maze.walls.length);
  const movement = Movement.inMaze(maze);
  const around = new Int32Array(4);
  queue[0] = source;
  distances[source] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    const sides = movement.stepsFrom(cell, around);
    for (let side = 0; side < sides; side++) {
      const next = around[side];
      if (distances[next]) continue;
      distances[next] = distances[cell] + 1;
      if (!maze.walls[next]) queue[tail++] = next;
    }
    if (head % CELLS_PER_STEP === 0) yield CELLS_PER_STEP;
  }
  return distances;
}
