import { type Maze, neighbours } from '../maze/maze.ts';
import { type Steps } from '../steps.ts';
import { NO_STATE, Trace } from './trace.ts';

/**
 * Breadth-first search over (cell, breaks used). Adds one layer to `trace` per step, yields its
 * size, and returns the route, or null when there is none.
 *
 * A cell is entered again only with fewer breaks than ever before: an arrival that is no earlier
 * and no thriftier can do nothing new. So memory follows the states reached, not cells × breaks.
 */
export function* searchLayers(
  maze: Maze,
  breaks: number,
  trace: Trace = new Trace(),
): Steps<Int32Array | null> {
  const latestState = new Int32Array(maze.walls.length).fill(NO_STATE);
  const around = new Int32Array(4);
  latestState[maze.start] = trace.add(maze.start, 0, NO_STATE);

  const expand = (from: number, to: number): void => {
    for (let state = from; state < to; state++) {
      const sides = neighbours(maze, trace.cells[state], around);
      for (let side = 0; side < sides; side++) {
        const cell = around[side];
        const used = trace.breaks[state] + maze.walls[cell];
        const rival = latestState[cell];
        if (used > breaks || (rival !== NO_STATE && trace.breaks[rival] <= used)) continue;
        if (rival < to) {
          latestState[cell] = trace.add(cell, used, state);
        } else {
          // The rival is in the layer being built: same distance, more breaks.
          trace.breaks[rival] = used;
          trace.parents[rival] = state;
        }
      }
    }
  };

  for (let from = 0; from < trace.length;) {
    const to = trace.length;
    yield to - from;
    if (latestState[maze.goal] !== NO_STATE) return trace.routeTo(latestState[maze.goal]);
    expand(from, to);
    from = to;
  }
  return null;
}
