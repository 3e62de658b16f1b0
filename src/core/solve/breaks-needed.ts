import { type Maze, neighbours } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';

const CELLS_PER_STEP = 4096;

/** The fewest breaks that give any route: floods the open cells, then the walls met, and again. */
export function* breaksNeeded(maze: Maze): Steps<number> {
  const seen = new Uint8Array(maze.walls.length);
  const around = new Int32Array(4);
  let flood: number[] = [maze.start];
  seen[maze.start] = 1;
  for (let breaks = 0, visited = 0; ; breaks++) {
    const wallsMet: number[] = [];
    for (let cell = flood.pop(); cell !== undefined; cell = flood.pop()) {
      if (cell === maze.goal) return breaks;
      const sides = neighbours(maze, cell, around);
      for (let side = 0; side < sides; side++) {
        const next = around[side];
        if (seen[next]) continue;
        seen[next] = 1;
        (maze.walls[next] ? wallsMet : flood).push(next);
      }
      if (++visited % CELLS_PER_STEP === 0) yield CELLS_PER_STEP;
    }
    flood = wallsMet;
  }
}
