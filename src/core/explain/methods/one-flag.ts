import { type Maze } from '../../model/maze.ts';
import { shortestPath } from '../../route/find-route.ts';
import { type Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';
import { type Effort } from '../answer.ts';
import { flood, pathTo } from './flood.ts';

/** The common mistake: an arrival that has spent its breaks shuts out a later one that has not. */
export function* oneFlag(maze: Maze, breaks: number, trace: Trace): Steps<Int32Array | null> {
  const stateOf = yield* flood(maze, trace, {
    source: maze.start,
    targets: [maze.goal],
    mayBreak: (_, used) => used < breaks,
  });
  return pathTo(trace, stateOf[maze.goal]);
}

/** If the route found is too long or missing: the first cell of the right one that was flagged with more breaks spent. */
export function* mistakeIn(
  maze: Maze,
  breaks: number,
  found: Int32Array | null,
  trace: Trace,
): Steps<Effort['mistake']> {
  const route = yield* shortestPath(maze, breaks);
  if (!route || route.length === found?.length) return null;
  const spentAt = new Int32Array(maze.walls.length);
  for (let state = 0; state < trace.length; state++)
    spentAt[trace.cells[state]] = trace.breaks[state];
  let spent = 0;
  const cell = route.find((at) => spentAt[at] > (spent += maze.walls[at]));
  return cell === undefined ? null : { cell, path: route };
}
