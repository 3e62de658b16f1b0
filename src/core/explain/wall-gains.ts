import type { Maze } from '../model/maze.ts';
import { shortestPath } from '../route/find-route.ts';
import { Movement } from '../route/movement.ts';
import { distancesFrom } from '../route/search.ts';
import type { Steps } from '../steps.ts';

/**
 * In place of a gain: a wall here would leave no route without a break, which no rules allow. It is
 * far below any true gain, which on a level may be negative.
 */
export const SEALS = -(2 ** 31);
const FAR = 0x3fffffff;

/** By cell, what one more wall there would add to the walker's route, or SEALS. Null without a route. */
export function* wallGains(maze: Maze, breaks: number): Steps<Int32Array | null> {
  const unbroken = yield* shortestPath(maze, 0);
  if (!unbroken) return null;
  const gains = new Int32Array(maze.walls.length);
  const detours = yield* detoursRound(maze, unbroken);
  for (let index = 1; index < unbroken.length - 1; index++) {
    if (detours[index] >= FAR) gains[unbroken[index]] = SEALS;
    else if (breaks === 0) gains[unbroken[index]] = detours[index] - unbroken.length;
  }
  const route = breaks > 0 ? ((yield* shortestPath(maze, breaks)) ?? unbroken) : new Int32Array(0);
  for (const cell of route.subarray(1, -1)) {
    if (maze.walls[cell] || gains[cell] === SEALS) continue;
    const longer = yield* shortestPath({ ...maze, walls: maze.walls.with(cell, 1) }, breaks);
    gains[cell] = (longer ?? route).length - route.length;
  }
  return gains;
}

/**
 * For each position on a shortest route, the cells of the shortest route that avoids it.
 *
 * Label each cell with the last route position on a shortest way to it. Without position i, a cell
 * labelled below i keeps its distance from the start, and one labelled above i keeps its distance to
 * the goal. So a detour is settled by its first step to a label above i, which comes either from
 * below i, or from a cell labelled i that must be reached anew.
 */
function* detoursRound(maze: Maze, route: Int32Array): Steps<Int32Array> {
  const before = yield* distancesFrom(maze, maze.start);
  const after = yield* distancesFrom(maze, maze.goal);
  const movement = Movement.inMaze(maze);
  const around = new Int32Array(4);
  const openSides = (cell: number): number[] =>
    Array.from(around.subarray(0, movement.stepsFrom(cell, around))).filter(
      (side) => !maze.walls[side],
    );
  const reached = Array.from(before.keys()).filter((cell) => before[cell] && !maze.walls[cell]);
  reached.sort((a, b) => before[a] - before[b]);
  const labels = new Int32Array(before.length).fill(-1);
  route.forEach((cell, index) => (labels[cell] = index));
  for (const cell of reached) {
    if (labels[cell] < 0)
      labels[cell] = labels[openSides(cell).find((side) => before[side] < before[cell]) ?? cell];
  }
  yield reached.length;

  const anew = new Int32Array(before.length).fill(FAR);
  const byDistance: number[][] = [];
  const reach = (cell: number, cells: number): void => {
    if (cells >= anew[cell] || route[labels[cell]] === cell) return;
    anew[cell] = cells;
    (byDistance[cells] ??= []).push(cell);
  };
  const leaps: [cells: number, from: number, to: number][] = [];
  for (const cell of reached) {
    for (const side of openSides(cell)) {
      if (labels[side] > labels[cell]) reach(side, before[cell] + 1);
      if (labels[side] > labels[cell] + 1)
        leaps.push([before[cell] + after[side], labels[cell], labels[side]]);
    }
  }
  const detours = new Int32Array(route.length).fill(FAR);
  for (let cells = 0; cells < byDistance.length; cells++) {
    for (const cell of byDistance[cells] ?? []) {
      const label = labels[cell];
      for (const side of anew[cell] === cells ? openSides(cell) : []) {
        if (labels[side] === label) reach(side, cells + 1);
        else if (labels[side] > label)
          detours[label] = Math.min(detours[label], cells + after[side]);
      }
    }
  }
  yield reached.length;

  // Shortest leap first, so that each position is set once and skipped from then on.
  const unset = new Int32Array(route.length + 1).map((_, index) => index);
  const firstUnset = (from: number): number => {
    while (unset[from] !== from) {
      unset[from] = unset[unset[from]];
      from = unset[from];
    }
    return from;
  };
  for (const [cells, from, to] of leaps.sort((a, b) => a[0] - b[0])) {
    for (let index = firstUnset(from + 1); index < to; index = firstUnset(index)) {
      detours[index] = Math.min(detours[index], cells);
      unset[index] = index + 1;
    }
  }
  return detours;
}
