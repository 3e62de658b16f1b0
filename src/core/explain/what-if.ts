import type { Maze } from '../model/maze.ts';
import { distancesFrom } from '../route/search.ts';
import type { Steps } from '../steps.ts';

/** What breaking each wall alone would do. */
export interface WhatIf {
  /** For each wall that helps, the cells of the shortest route through it; 0 for all else. */
  readonly cellsThrough: Int32Array;
  readonly cellsWithoutBreak: number | null;
  /** The least of `cellsThrough`, and how many walls give it. */
  readonly best: number | null;
  readonly bestWalls: number;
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
