// Ways to allow one break with searches that cannot break walls themselves.
import { type Maze, neighbours } from '../../maze/maze.ts';
import { type Steps } from '../../steps.ts';
import { NO_STATE, type Trace } from '../trace.ts';
import { flood, joined, routeTo } from './flood.ts';

type Route = Int32Array | null;

export function* eachWall(maze: Maze, breaks: number, trace: Trace): Steps<Route> {
  const { start, goal, walls } = maze;
  function* without(removed: number): Steps<Route> {
    trace.beginSearch(removed);
    const stateOf = yield* flood(maze, trace, {
      source: start,
      targets: [goal],
      mayBreak: (wall) => wall === removed,
    });
    return routeTo(trace, stateOf[goal]);
  }
  let best = yield* without(start);
  for (let cell = 0; breaks > 0 && cell < walls.length; cell++) {
    const route = walls[cell] ? yield* without(cell) : null;
    if (route && route.length < (best?.length ?? Infinity)) best = route;
  }
  return best;
}

export function* eachCell(maze: Maze, breaks: number, trace: Trace, prunes = false): Steps<Route> {
  const { start, goal, walls } = maze;
  const around = new Int32Array(4);
  let [best, bestCost]: [Route, number] = [null, Infinity];
  for (let cell = 0; cell < walls.length; cell++) {
    const isEnclosed = around
      .subarray(0, neighbours(maze, cell, around))
      .every((side) => walls[side]);
    if (walls[cell] > breaks || (prunes && isEnclosed && cell !== start)) continue;
    trace.beginSearch(cell);
    const stateOf = yield* flood(maze, trace, { source: cell, targets: [start, goal] });
    if (stateOf[start] === NO_STATE || stateOf[goal] === NO_STATE) continue;
    const route = joined(trace.routeTo(stateOf[start]), trace.routeTo(stateOf[goal]));
    // The half settles ties in favour of no break.
    const cost = route.length + walls[cell] / 2;
    if (cost < bestCost) [best, bestCost] = [route, cost];
  }
  return best;
}

export function* twoSided(maze: Maze, breaks: number, trace: Trace): Steps<Route> {
  const search = { targets: [], mayBreak: () => breaks > 0, stopsInWalls: true };
  trace.beginSearch(maze.start);
  const fromStart = yield* flood(maze, trace, { ...search, source: maze.start });
  trace.beginSearch(maze.goal, true);
  const fromGoal = yield* flood(maze, trace, { ...search, source: maze.goal });

  const moves = new Int32Array(trace.length);
  for (let state = 0; state < trace.length; state++) {
    if (trace.parents[state] !== NO_STATE) moves[state] = moves[trace.parents[state]] + 1;
  }
  const movesThrough = (cell: number): number =>
    fromStart[cell] === NO_STATE || fromGoal[cell] === NO_STATE
      ? Infinity
      : moves[fromStart[cell]] + moves[fromGoal[cell]];
  let meeting = maze.goal;
  for (let cell = 0; cell < maze.walls.length; cell++) {
    if (maze.walls[cell] && movesThrough(cell) < movesThrough(meeting)) meeting = cell;
  }
  if (movesThrough(meeting) === Infinity) return null;
  return joined(
    trace.routeTo(fromStart[meeting]).reverse(),
    trace.routeTo(fromGoal[meeting]).reverse(),
  );
}
