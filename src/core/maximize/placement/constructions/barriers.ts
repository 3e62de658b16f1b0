import { cellAt, contains, type Point, pointOf } from '../../../model/geometry.ts';
import { maySqueeze } from '../../../model/level.ts';
import type { Maze } from '../../../model/maze.ts';
import { shortestPath } from '../../../route/find-route.ts';
import { distancesFrom } from '../../../route/search.ts';
import { finish, type Steps } from '../../../steps.ts';
import type { PlacementSearch } from '../placement-search.ts';

/**
 * A diagonal barrier costs one wall for every two moves along it, and a straight one a wall for
 * every move. So the diagonals are listed twice, to be picked twice as often.
 */
const DIRECTIONS: readonly Point[] = [
  [1, 1],
  [1, -1],
  [1, 1],
  [1, -1],
  [1, 0],
  [0, 1],
];
/** Only these stop a walker who may squeeze. */
const STRAIGHT_DIRECTIONS = DIRECTIONS.filter((direction) => direction.includes(0));

// These are judgements, and the large boards in `npm run bench -- rules` show a change.
/** An estimate of the cells that `addBarrier` searches in the time of one unit of work. */
const CELLS_PER_WORK = 4;
/** More rays find better barriers, but each costs two searches. */
const RAYS_TRIED = 10;
const MOST_FAILURES = 3;
/** A barrier is charged this many walls more than it takes, so that tiny ones are not favoured. */
const BARRIER_OVERHEAD = 2;

/** How good a door is, from the cells on the way to it from the start, and on to the goal. */
type DoorScore = (before: number, after: number) => number;

interface BarredMaze {
  readonly maze: Maze;
  readonly added: number;
  /** The length of its route with no break. */
  readonly cells: number;
}

/**
 * Walls some cells and opens the best door among them. Null unless they part the ends, and one door
 * joins them again.
 */
function addBarrier(
  maze: Maze,
  barrier: readonly number[],
  doorScore: DoorScore,
): BarredMaze | null {
  const added = barrier.filter((cell) => !maze.walls[cell]);
  if (added.includes(maze.start) || added.includes(maze.goal)) return null;
  const barred = { ...maze, walls: maze.walls.slice() };
  for (const cell of added) barred.walls[cell] = 1;
  const before = finish(distancesFrom(barred, maze.start));
  if (before[maze.goal]) return null;
  const after = finish(distancesFrom(barred, maze.goal));
  const doors = added.filter((cell) => before[cell] && after[cell]);
  if (doors.length === 0) return null;
  const door = doors.reduce((a, b) =>
    doorScore(before[b], after[b]) > doorScore(before[a], after[a]) ? b : a,
  );
  barred.walls[door] = 0;
  return { maze: barred, added: added.length - 1, cells: before[door] + after[door] - 1 };
}

/**
 * Blocks the route again and again with a barrier from wall to wall, wherever that gains the most
 * for each wall.
 */
export function* subdivided(
  { board, puzzle, random }: PlacementSearch,
  budget: number,
): Steps<Maze> {
  const directions = maySqueeze(puzzle.level) ? STRAIGHT_DIRECTIONS : DIRECTIONS;
  let maze = board;
  for (let wallsLeft = budget, failures = 0; failures < MOST_FAILURES;) {
    const route = finish(shortestPath(maze, 0));
    // The board's only route may be one that squeezes.
    if (!route) break;
    const gainPerWall = ({ cells, added }: BarredMaze): number =>
      (cells - route.length) / (added + BARRIER_OVERHEAD);
    let best: BarredMaze | null = null;
    for (let tries = 0; tries < RAYS_TRIED; tries++) {
      const ray = rayThrough(maze, random.pick(route), random.pick(directions));
      const barred =
        ray.length - 1 <= wallsLeft
          ? addBarrier(maze, ray, (before, after) => before + after)
          : null;
      if (barred && gainPerWall(barred) > (best ? gainPerWall(best) : 0)) best = barred;
      yield board.walls.length / CELLS_PER_WORK;
    }
    failures = best ? 0 : failures + 1;
    [maze, wallsLeft] = best ? [best.maze, wallsLeft - best.added] : [maze, wallsLeft];
  }
  return maze;
}

function rayThrough(maze: Maze, cell: number, [across, down]: Point): number[] {
  const [x, y] = pointOf(maze, cell);
  const isOpen = (point: Point): boolean =>
    contains(maze, point) && !maze.walls[cellAt(maze, point)];
  const ray = [cell];
  for (const sign of [1, -1]) {
    for (let step = sign; ; step += sign) {
      const [atX, atY] = [x + step * across, y + step * down];
      // A wall beside the ray's tip closes it as well as one ahead does.
      if (
        !isOpen([atX, atY]) ||
        !isOpen([atX - sign * across, atY]) ||
        !isOpen([atX, atY - sign * down])
      )
        break;
      ray.push(cellAt(maze, [atX, atY]));
    }
  }
  return ray;
}
