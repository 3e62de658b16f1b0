import { MAX_MAXIMIZE_CELLS } from '../core/model/limits.ts';
import { type Maze } from '../core/model/maze.ts';
import { shortestPath } from '../core/route/find-route.ts';
import { finish } from '../core/steps.ts';

const REMEMBERED = 4;

interface Walk {
  readonly breaks: number;
  readonly wall: number;
  readonly route: Int32Array | null;
}

const walks = new WeakMap<Maze, Walk[]>();

/**
 * The route of Maximize's walker, or with `wall`, the route once that cell is walled too. Null if the
 * goal is out of reach without a break. It is asked for at every frame, so it is remembered.
 */
export function walkersRoute(maze: Maze, breaks: number, wall = -1): Int32Array | null {
  if (maze.walls.length > MAX_MAXIMIZE_CELLS) return null;
  const known = walks.get(maze) ?? [];
  let walk = known.find((other) => other.breaks === breaks && other.wall === wall);
  if (!walk) {
    const walled = wall < 0 ? maze : { ...maze, walls: maze.walls.with(wall, 1) };
    const unbroken = finish(shortestPath(walled, 0));
    walk = {
      breaks,
      wall,
      route: unbroken && breaks > 0 ? finish(shortestPath(walled, breaks)) : unbroken,
    };
  }
  walks.set(maze, [walk, ...known.filter((other) => other !== walk)].slice(0, REMEMBERED));
  return walk.route;
}
