import { cellAt, contains, type Point, pointOf } from '../../model/geometry.ts';
import { type Maze } from '../../model/maze.ts';
import { distancesFrom } from '../../route/distances.ts';
import { shortestPath } from '../../route/find-route.ts';
import { finish, type Steps } from '../../steps.ts';
import { type InterdictionSearch } from './interdiction-search.ts';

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

// These are judgements, and the large boards in `npm run bench -- rules` show a change.
/** An estimate of the cells that `addBarrier` searches in the time of one unit of work. */
const CELLS_PER_WORK = 4;
/** Half of the serpentines add a random gap of under this many lines between their barriers. */
const EXTRA_GAP_LIMIT = 4;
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
 * Parallel barriers between the ends, each with its door far from the last one's. Their direction,
 * thickness and spacing are random.
 */
export function* serpentine(
  { board, random, rules }: InterdictionSearch,
  budget: number,
  mostBarriers: number,
): Steps<Maze> {
  const [across, down] = random.pick(DIRECTIONS);
  const lineOf = (cell: number): number =>
    (cell % board.width) * down - Math.floor(cell / board.width) * across;
  const [first, last] = [lineOf(board.start), lineOf(board.goal)];
  const cellsByLine: number[][] = Array.from({ length: Math.abs(last - first) + 1 }, () => []);
  for (let cell = 0; cell < board.walls.length; cell++) {
    if (!board.walls[cell])
      cellsByLine[(lineOf(cell) - first) * Math.sign(last - first)]?.push(cell);
  }

  const thickness = 1 + random.below(2) * Math.min(rules.against, 1 + random.below(rules.against));
  const tightest =
    thickness + (across && down ? 2 : 1) + random.below(2) * random.below(EXTRA_GAP_LIMIT);
  const period = Math.max(tightest, Math.floor(cellsByLine.length / mostBarriers));
  let barrierLines = [...cellsByLine.keys()]
    .slice(1, -1)
    .filter((line, _, all) => line + thickness <= all.length + 1);
  const phase = random.below(period);
  barrierLines = barrierLines.filter((line) => line % period === phase);
  const costOf = (line: number): number => thickness * (cellsByLine[line].length - 1);
  let [from, to] = [0, barrierLines.length];
  let cost = barrierLines.reduce((sum, line) => sum + costOf(line), 0);
  for (const shareBefore = random.fraction(); cost > budget && from < to;) {
    cost -= costOf(barrierLines[random.fraction() < shareBefore ? from++ : --to]);
  }
  barrierLines = barrierLines.slice(from, to);

  const afterWeight = random.fraction() * random.below(2);
  let maze = board;
  for (const line of barrierLines) {
    const farthest: DoorScore = (before, after) =>
      before + (line === barrierLines.at(-1) ? 1 : afterWeight) * after;
    for (let layer = 0; layer < thickness; layer++) {
      maze =
        addBarrier(maze, cellsByLine[line + layer], layer === 0 ? farthest : (before) => -before)
          ?.maze ?? maze;
      yield board.walls.length / CELLS_PER_WORK;
    }
  }
  return maze;
}

/**
 * Blocks the route again and again with a barrier from wall to wall, wherever that gains the most
 * for each wall.
 */
export function* subdivided({ board, random }: InterdictionSearch, budget: number): Steps<Maze> {
  let maze = board;
  for (let wallsLeft = budget, failures = 0; failures < MOST_FAILURES;) {
    const route = finish(shortestPath(maze, 0)) ?? [];
    const gainPerWall = ({ cells, added }: BarredMaze): number =>
      (cells - route.length) / (added + BARRIER_OVERHEAD);
    let best: BarredMaze | null = null;
    for (let tries = 0; tries < RAYS_TRIED; tries++) {
      const ray = rayThrough(maze, random.pick(route), random.pick(DIRECTIONS));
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
