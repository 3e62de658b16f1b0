import { type Maze, neighbours } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';

const CELLS_PER_STEP = 8192;

/** What breaking each wall alone would do. */
export interface WhatIf {
  /** For each wall that helps, the cells of the shortest route through it; 0 for all else. */
  readonly cellsThrough: Int32Array;
  readonly cellsWithoutBreak: number | null;
  /** The least of `cellsThrough`, and how many walls give it. */
  readonly best: number | null;
  readonly bestWalls: number;
}

/** Cells on the shortest way from `source` to each cell, or 0. A wall is reached but not crossed. */
export function* distancesFrom(maze: Maze, source: number): Steps<Int32Array> {
  const distances = new Int32Array(maze.walls.length);
  const queue = new Int32Array(maze.walls.length);
  const around = new Int32Array(4);
  queue[0] = source;
  distances[source] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    const sides = neighbours(maze, cell, around);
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

/** One search from each end tells the route through every wall at once. */
export function* whatIf(maze: Maze): Steps<WhatIf> {
  const cellsThrough = yield* distancesFrom(maze, maze.start);
  const toGoal = yield* distancesFrom(maze, maze.goal);
  const cellsWithoutBreak = cellsThrough[maze.goal] || null;
  let best: number | null = null;
  let bestWalls = 0;
  for (let cell = 0; cell < cellsThrough.length; cell++) {
    const isReached = maze.walls[cell] && cellsThrough[cell] && toGoal[cell];
    const cells = cellsThrough[cell] + toGoal[cell] - 1;
    cellsThrough[cell] = isReached && cells < (cellsWithoutBreak ?? Infinity) ? cells : 0;
    if (!cellsThrough[cell]) continue;
    if (best === null || cells < best) [best, bestWalls] = [cells, 0];
    if (cells === best) bestWalls++;
  }
  return { cellsThrough, cellsWithoutBreak, best, bestWalls };
}
