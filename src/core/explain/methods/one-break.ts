// Ways to allow one break with searches that cannot break walls themselves.
import { type Maze } from '../../model/maze.ts';
import { Movement } from '../../route/movement.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';
import { flood, joined, pathTo } from './flood.ts';

type Path = Int32Array | null;

export function* eachWall(maze: Maze, breaks: number, trace: Trace): Steps<Path> {
  const { start, goal, walls } = maze;
  function* without(removed: number): Steps<Path> {
    trace.beginSearch(removed);
    const stateOf = yield* flood(maze, trace, {
      source: start,
      targets: [goal],
      mayBreak: (wall) => wall === removed,
    });
    return pathTo(trace, stateOf[goal]);
  }
  let best = yield* without(start);
  for (let cell = 0; breaks > 0 && cell < walls.length; cell++) {
    const route = walls[cell] ? yield* without(cell) : null;
    if (route && route.length < (best?.length ?? Infinity)) best = route;
  }
  return best;
}

export function* eachCell(maze: Maze, breaks: number, trace: Trace, prunes = false): Steps<Path> {
  const { start, goal, walls } = maze;
  const movement = Movement.inMaze(maze);
  const around = new Int32Array(4);
  let [best, bestCost]: [Path, number] = [null, Infinity];
  for (let cell = 0; cell < walls.length; cell++) {
    const isEnclosed = around
      .subarray(0, movement.stepsFrom(cell, around))
      .every((side) => walls[side]);
    if (walls[cell] > breaks || (prunes && isEnclosed && cell !== start)) continue;
    trace.beginSearch(cell);
    const stateOf = yield* flood(maze, trace, { source: cell, targets: [start, goal] });
    if (stateOf[start] === NO_STATE || stateOf[goal] === NO_STATE) continue;
    const route = joined(trace.pathTo(stateOf[start]), trace.pathTo(stateOf[goal]));
    // The half settles ties in favour of no break.
    const cost = route.length + walls[cell] / 2;
    if (cost < bestCost) [best, bestCost] = [route, cost];
  }
  return best;
}

export function* twoSided(maze: Maze, breaks: number, trace: Trace): Steps<Path> {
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
    trace.pathTo(fromStart[meeting]).reverse(),
    trace.pathTo(fromGoal[meeting]).reverse(),
  );
}
