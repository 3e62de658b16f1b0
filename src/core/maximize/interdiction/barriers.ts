import { cellAt, contains, type Point, pointOf } from '../../model/geometry.ts';
import { type Maze } from '../../model/maze.ts';
import { distancesFrom } from '../../route/distances.ts';
import { shortestPath } from '../../route/find-route.ts';
import { finish, type Steps } from '../../steps.ts';
import { type InterdictionSearch } from './interdiction-search.ts';

/** A diagonal barrier costs one wall for every two moves along it, a straight one for every move. */
const DIRECTIONS: readonly Point[] = [
  [1, 1],
  [1, -1],
  [1, 1],
  [1, -1],
  [1, 0],
  [0, 1],
];
const CELLS_PER_WORK = 4;
const RAYS_TRIED = 10;

/** How good a door is, from the cells on the way to it from the start, and on to the goal. */
type Merit = (before: number, after: number) => number;

interface Barred {
  readonly maze: Maze;
  readonly added: number;
  /** With no break. */
  readonly cells: number;
}

/** Walls some cells and opens the best door among them. Null unless they part the ends, and one door joins them again. */
function bar(maze: Maze, barrier: readonly number[], merit: Merit): Barred | null {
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
    merit(before[b], after[b]) > merit(before[a], after[a]) ? b : a,
  );
  barred.walls[door] = 0;
  return { maze: barred, added: added.length - 1, cells: before[door] + after[door] - 1 };
}

/** Parallel barriers between the ends, each with its door far from the last one's. The particulars are random. */
export function* serpentine(
  { board, random, rules }: InterdictionSearch,
  budget: number,
  mostBarriers: number,
): Steps<Maze> {
  const [across, down] = random.pick(DIRECTIONS);
  const levelOf = (cell: number): number =>
    (cell % board.width) * down - Math.floor(cell / board.width) * across;
  const [first, last] = [levelOf(board.start), levelOf(board.goal)];
  const lines: number[][] = Array.from({ length: Math.abs(last - first) + 1 }, () => []);
  for (let cell = 0; cell < board.walls.length; cell++) {
    if (!board.walls[cell]) lines[(levelOf(cell) - first) * Math.sign(last - first)]?.push(cell);
  }

  const thickness = 1 + random.below(2) * Math.min(rules.against, 1 + random.below(rules.against));
  const tightest = thickness + (across && down ? 2 : 1) + random.below(2) * random.below(4);
  const period = Math.max(tightest, Math.floor(lines.length / mostBarriers));
  let levels = [...lines.keys()]
    .slice(1, -1)
    .filter((level, _, all) => level + thickness <= all.length + 1);
  const phase = random.below(period);
  levels = levels.filter((level) => level % period === phase);
  const costOf = (level: number): number => thickness * (lines[level].length - 1);
  let [from, to] = [0, levels.length];
  let cost = levels.reduce((sum, level) => sum + costOf(level), 0);
  for (const shareBefore = random.fraction(); cost > budget && from < to;) {
    cost -= costOf(levels[random.fraction() < shareBefore ? from++ : --to]);
  }
  levels = levels.slice(from, to);

  const foresight = random.fraction() * random.below(2);
  let maze = board;
  for (const level of levels) {
    const far: Merit = (before, after) =>
      before + (level === levels.at(-1) ? 1 : foresight) * after;
    for (let layer = 0; layer < thickness; layer++) {
      maze = bar(maze, lines[level + layer], layer === 0 ? far : (before) => -before)?.maze ?? maze;
      yield board.walls.length / CELLS_PER_WORK;
    }
  }
  return maze;
}

/** Bars the route again and again, from wall to wall, wherever that gains the most for each wall. */
export function* subdivided({ board, random }: InterdictionSearch, budget: number): Steps<Maze> {
  let maze = board;
  for (let left = budget, failures = 0; failures < 3;) {
    const route = finish(shortestPath(maze, 0)) ?? [];
    const yieldOf = ({ cells, added }: Barred): number => (cells - route.length) / (added + 2);
    let best: Barred | null = null;
    for (let tries = 0; tries < RAYS_TRIED; tries++) {
      const ray = rayThrough(maze, random.pick(route), random.pick(DIRECTIONS));
      const barred =
        ray.length - 1 <= left ? bar(maze, ray, (before, after) => before + after) : null;
      if (barred && yieldOf(barred) > (best ? yieldOf(best) : 0)) best = barred;
      yield board.walls.length / CELLS_PER_WORK;
    }
    failures = best ? 0 : failures + 1;
    [maze, left] = best ? [best.maze, left - best.added] : [maze, left];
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
