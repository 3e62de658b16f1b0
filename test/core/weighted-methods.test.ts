import fc from 'fast-check';
import { expect, it } from 'vitest';
import { warningAbout } from '../../src/core/explain/describe.ts';
import { answerBy } from '../../src/core/explain/methods/methods.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withCosts, withDiagonals } from '../../src/core/model/level-edits.ts';
import { pathOf } from '../../src/core/route/route.ts';
import { finish } from '../../src/core/steps.ts';
import { art, forAll, mazes } from '../support/mazes.ts';

const weighted = fc
  .tuple(
    mazes({ min: 2, width: 7 }),
    fc.array(fc.constantFrom(1, 1, 2, 9), { minLength: 1, size: 'max', maxLength: 23 }),
    fc.boolean(),
    fc.nat(4),
    fc.constantFrom(0, 1, 2),
  )
  .map(([maze, costs, isDiagonal, breaks, cutCorners]) => {
    const level = withCosts(
      puzzleOf(maze, { breaks }),
      maze.walls.map((_, cell) => costs[cell % costs.length]),
    );
    return { maze, puzzle: withDiagonals(level, isDiagonal || !level.level.costs, cutCorners) };
  });

/** What one step costs, or Infinity if it is not allowed. */
function stepCost({ level: { width, costs, hasDiagonals, cutCorners }, walls }, from, to) {
  const [dx, dy] = [
    (to % width) - (from % width),
    Math.floor(to / width) - Math.floor(from / width),
  ];
  const price = walls[to] || (costs?.[to] ?? 1);
  if (Math.abs(dx) + Math.abs(dy) === 1) return price;
  const isOpenCorner =
    Math.abs(dx * dy) === 1 && !walls[to] && walls[from + dx] + walls[to - dx] <= cutCorners;
  return hasDiagonals && isOpenCorner ? price * Math.SQRT2 : Infinity;
}

/** Bellman-Ford over every cell and number of breaks: the least cost, and the fewest breaks that give it. */
function cheapest({ maze, puzzle }) {
  const cells = [...maze.walls.keys()];
  const steps = cells.flatMap((from) =>
    cells.map((to) => [from, to, stepCost(puzzle, from, to)]).filter((step) => step[2] < Infinity),
  );
  const table = Array.from({ length: puzzle.rules.breaks + 1 }, () =>
    cells.map((cell) => (cell === maze.start ? 0 : Infinity)),
  );
  for (let pass = 0; pass < cells.length; pass++)
    for (const [used, row] of table.entries())
      for (const [from, to, cost] of steps)
        row[to] = Math.min(row[to], (table[used - maze.walls[to]]?.[from] ?? Infinity) + cost);
  const cost = table.at(-1)[maze.goal];
  return { cost, breaks: table.findIndex((row) => row[maze.goal] < cost + 1e-9) };
}

function walkedCost(puzzle, route) {
  const path = route ? [...pathOf(route)] : [];
  return route
    ? path.slice(1).reduce((sum, cell, at) => sum + stepCost(puzzle, path[at], cell), 0)
    : Infinity;
}

it.each(['dijkstra', 'astar', 'astar-euclidean', 'astar-chebyshev'])(
  '%s finds the cheapest route, with the fewest breaks',
  (method) => {
    forAll(300, weighted, (sample) => {
      const { route, broken } = finish(answerBy(method, sample.puzzle));
      const { cost, breaks } = cheapest(sample);
      expect(route?.cost ?? Infinity).toBeCloseTo(cost, 9);
      expect(walkedCost(sample.puzzle, route)).toBeCloseTo(cost, 9);
      expect(broken.length).toBe(Math.max(0, breaks));
    });
  },
);

it.each(['bfs', 'greedy'])(
  '%s finds a route whenever there is one, and says when it is not the best',
  (method) => {
    let misses = 0;
    forAll(300, weighted, (sample) => {
      const { puzzle } = sample;
      const answer = finish(answerBy(method, puzzle));
      const [found, { cost }] = [walkedCost(puzzle, answer.route), cheapest(sample)];
      const isWorse = found > cost + 1e-9;
      misses += Number(isWorse);
      expect([found < Infinity, answer.broken.length <= puzzle.rules.breaks]).toEqual([
        cost < Infinity,
        true,
      ]);
      expect(warningAbout(puzzle.level, answer)).toMatch(
        isWorse ? /^(Wrong|Not the best)/ : /right on this maze/,
      );
    });
    expect(misses).toBeGreaterThan(10);
  },
);

it('refuses a method that counts every step as 1', () => {
  const puzzle = withDiagonals(puzzleOf(art('S.', '.F')), true);
  expect(() => finish(answerBy('two-sided', puzzle))).toThrow(
    'takes no diagonal moves. Choose another',
  );
});
