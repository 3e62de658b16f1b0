// Levels with costs and diagonals, and an oracle for them that shares no code with the product.
import { normalCosts } from '../../src/core/model/level-edits.ts';
import { CUT_CORNERS, diagonalRule, type Level } from '../../src/core/model/level.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { DEFAULT_RULES, type Puzzle } from '../../src/core/model/puzzle.ts';
import { tileOf } from '../../src/core/model/tiles.ts';
import type { Random } from '../../src/core/random.ts';

/** `[a, b]` stands for a + b√2. */
export type Exact = [number, number];

/** Compares in whole numbers only: x|x| rises with x, so p + q√2 has the sign of p|p| + 2q|q|. */
export function compareExact([a, b]: Exact, [c, d]: Exact) {
  return (a - c) * Math.abs(a - c) + 2 * (b - d) * Math.abs(b - d);
}

// prettier-ignore
const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

interface Way {
  path: number[];
  cost: Exact;
  breaks: number;
}

/** Tries every path that passes no cell twice, in the walker's order, and keeps the first of the best. */
function bestLeg(
  { level, walls }: Puzzle,
  sources: number[],
  targets: number[],
  mostBreaks: number,
) {
  const { width, height, costs, hasDiagonals, cutCorners } = level;
  let best = null as Way | null;
  const extend = (way: Way) => {
    if (best && (compareExact(way.cost, best.cost) || way.breaks - best.breaks) >= 0) return;
    const here = way.path[way.path.length - 1];
    if (targets.includes(here)) return void (best = way);
    for (const [dx, dy] of STEPS.slice(0, hasDiagonals ? 8 : 4)) {
      const [x, y] = [(here % width) + dx, Math.floor(here / width) + dy];
      const cell = y * width + x;
      if (x < 0 || x >= width || y < 0 || y >= height || way.path.includes(cell)) continue;
      const isDiagonal = dx !== 0 && dy !== 0;
      if (isDiagonal && (walls[cell] || walls[here + dx] + walls[cell - dx] > cutCorners)) continue;
      const price = walls[cell] || (costs?.[cell] ?? 1);
      const cost: Exact = [...way.cost];
      cost[Number(isDiagonal)] += price;
      const breaks = way.breaks + walls[cell];
      if (breaks <= mostBreaks) extend({ path: [...way.path, cell], cost, breaks });
    }
  };
  for (const source of sources) extend({ path: [source], cost: [0, 0], breaks: 0 });
  return best;
}

/** The walk of a level from `randomWeighted`, or null if it has none. */
export function oracleWalk(puzzle: Puzzle, breaks: number) {
  const [starts, ...targets] = (['start', 'checkpoint', 'goal'] as const)
    .map((kind) => puzzle.level.markers.filter(({ tile }) => tile === tileOf(kind).id))
    .map((markers) => markers.map(({ cell }) => cell).sort((a, b) => a - b))
    .filter((cells) => cells.length > 0);
  let path: number[] = [];
  let cost: Exact = [0, 0];
  for (const target of targets) {
    const leg = bestLeg(puzzle, path.length > 0 ? path.slice(-1) : starts, target, breaks);
    if (!leg) return null;
    path = [...path.slice(0, -1), ...leg.path];
    cost = [cost[0] + leg.cost[0], cost[1] + leg.cost[1]];
  }
  return { path, cost };
}

/** A level with costs, diagonals under any rule for corners, or both. Some have a second start and goal, and some have two tiles of a checkpoint. */
export function randomWeighted(random: Random, width: number, height: number, wallShare: number) {
  const cells = width * height;
  const free = Array.from({ length: cells }, (_, cell) => cell);
  const take = () => free.splice(random.below(free.length), 1)[0];
  const plain = puzzleOf({
    width,
    height,
    walls: new Uint8Array(cells),
    start: take(),
    goal: take(),
  }).level;
  const kinds = random.pick([[], [], ['start', 'goal'], ['checkpoint', 'checkpoint']] as const);
  const markers = [
    ...plain.markers,
    ...kinds.map((kind) => ({ cell: take(), tile: tileOf(kind).id })),
  ];
  const dearest = random.pick([1, 2, 9]);
  const costs = normalCosts(new Uint8Array(cells).map(() => 1 + random.below(dearest)));
  const diagonals = diagonalRule(!costs || random.below(4) > 0, random.pick(CUT_CORNERS));
  const level: Level = { ...plain, markers, costs, ...diagonals };
  const walls = new Uint8Array(cells);
  for (const cell of free) walls[cell] = Number(random.fraction() < wallShare);
  const mostBreaks = kinds[0] === 'checkpoint' ? 0 : 4;
  const puzzle: Puzzle = {
    level,
    walls,
    rules: { ...DEFAULT_RULES, breaks: random.below(mostBreaks + 1) },
  };
  return puzzle;
}
