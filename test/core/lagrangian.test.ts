import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate } from '../../src/core/model/generators.ts';
import { confinedSearch } from '../../src/core/route/kernels/adaptive-search.ts';
import { shortestPath } from '../../src/core/route/find-route.ts';
import { BucketAStar } from '../../src/core/route/kernels/bucket-astar.ts';
import { LagrangianBound } from '../../src/core/route/kernels/lagrangian-bound.ts';
import { finish, metered } from '../../src/core/steps.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { sides, walkerLength } from '../support/oracles.ts';

const plainRoute = (maze, breaks, cutoff = null) =>
  finish(new BucketAStar(maze, breaks, cutoff).run());
const generated = (kind, side, seed) =>
  generate(bareBoard({ width: side, height: side }), kind, { seed, density: 0.3 });
const penalties = fc.integer({ min: 1, max: 30 });
const smallMazes = fc.oneof(
  mazes({ width: 12, density: 0.9 }),
  fc
    .tuple(fc.constantFrom('perfect', 'braided'), fc.integer({ min: 5, max: 25 }), fc.nat())
    .map(([kind, side, seed]) => generated(kind, side, seed)),
);

function boundOf(maze, penalty) {
  const bound = new LagrangianBound(maze);
  // Nothing of one penalty may be left for the next.
  finish(bound.compute(bound.mostPenalty));
  finish(bound.compute(penalty));
  return bound;
}

function counted(steps) {
  const work = [];
  const route = finish(metered(steps, (some) => work.push(some)));
  return { route, work: work.reduce((a, b) => a + b), longestStep: Math.max(...work) };
}

function expectOracleRoute(maze, breaks, route) {
  expect(route?.length ?? null).toBe(walkerLength(maze, breaks));
  const broken = route?.filter((cell) => maze.walls[cell]).length ?? 0;
  expect(broken).toBeLessThanOrEqual(breaks);
  const withFewer = broken > 0 ? walkerLength(maze, broken - 1) : null;
  expect(withFewer ?? Infinity).toBeGreaterThan(route?.length ?? 0);
  expect(route).toEqual(plainRoute(maze, breaks));
}

describe('the Lagrangian bound', () => {
  it('is admissible and consistent at every cell', () => {
    forAll(150, mazes({ width: 7 }), penalties, fc.nat(3), (maze, penalty, left) => {
      const { width, walls } = maze;
      const bound = boundOf(maze, penalty);
      const at = (cell, breaks) =>
        bound.movesFrom(cell % width, Math.floor(cell / width), walls[cell], breaks);
      for (const cell of walls.keys()) {
        expect(at(cell, left)).toBeLessThan(
          walkerLength({ ...maze, start: cell }, left) ?? Infinity,
        );
        for (const next of sides(maze, cell))
          expect(at(cell, left)).toBeLessThanOrEqual(1 + at(next, left - walls[next]));
      }
    });
  });

  it('is exact for the breaks of its cheapest way', () => {
    forAll(300, smallMazes, penalties, (maze, penalty) => {
      const bound = boundOf(maze, penalty);
      const { moves, breaks } = bound.cheapestRoute();
      expect(walkerLength(maze, breaks)).toBe(moves + 1);
      expect(bound.movesFromStart(breaks)).toBe(moves);
    });
  });

  it('cuts off all that is too long, and changes no tie', () => {
    forAll(400, smallMazes, penalties, fc.nat(5), fc.nat(6), (maze, penalty, breaks, slack) => {
      const cells = walkerLength(maze, breaks);
      fc.pre(cells !== null && cells > 1);
      const bound = boundOf(maze, penalty);
      const within = (moves) => plainRoute(maze, breaks, { bound, moves });
      expect(within(cells - 1 + slack)).toEqual(plainRoute(maze, breaks));
      expect(within(cells - 2)).toBeNull();
    });
  });

  it('may cut off a search that is under way', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const maze = generated('perfect', 101, seed);
      const expected = plainRoute(maze, 8);
      const search = new BucketAStar(maze, 8);
      const steps = search.run();
      expect(steps.next().value).toBeGreaterThan(8000);
      search.cutoff = { bound: boundOf(maze, 3 * seed), moves: expected.length - 1 };
      expect(finish(steps)).toEqual(expected);
    }
  });
});

describe('the confined search', () => {
  it('agrees with the oracle, whatever its first penalty and its budget', () => {
    const seen = { route: 0, noRoute: 0, cutoff: 0 };
    const [breakCounts, budgets] = [fc.integer({ min: 1, max: 6 }), fc.constantFrom(0, 60, 1e9)];
    forAll(1500, smallMazes, breakCounts, penalties, budgets, (maze, breaks, penalty, budget) => {
      const outcome = finish(confinedSearch(maze, breaks, penalty, budget));
      if (outcome.cutoff) seen.cutoff++;
      if ('path' in outcome) seen[outcome.path ? 'route' : 'noRoute']++;
      const route = 'path' in outcome ? outcome.path : plainRoute(maze, breaks, outcome.cutoff);
      expectOracleRoute(maze, breaks, route);
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });
});

describe('the solver with many breaks', () => {
  it.each(['perfect', 'braided'])('finds the same route in fewer states on %s mazes', (kind) => {
    let [ours, plain] = [0, 0];
    for (const seed of [1, 2, 3]) {
      const maze = generated(kind, 600, seed);
      const [found, expected] = [shortestPath(maze, 10), new BucketAStar(maze, 10).run()].map(
        counted,
      );
      expect(found.route).toEqual(expected.route);
      expect(found.longestStep).toBeLessThan(20_000);
      ours += found.work;
      plain += expected.work;
    }
    expect(ours).toBeLessThan(0.8 * plain);
  });

  it('finds no route to a goal that is walled in too deep', () => {
    const maze = generated('perfect', 600, 1);
    for (let y = 585; y < 600; y++) maze.walls.fill(1, y * 600 + 585, (y + 1) * 600);
    maze.walls[maze.goal] = 0;
    expect(finish(shortestPath(maze, 10))).toBeNull();
    expect(finish(confinedSearch(maze, 10, 100, 1e5))).toEqual({ path: null });
  });

  it.each([
    ['noise', 10],
    ['rooms', 10],
    ['perfect', 1],
  ])('spends nothing on a bound for %s with %d', (kind, breaks) => {
    const maze = generated(kind, 600, 1);
    expect(counted(shortestPath(maze, breaks))).toEqual(
      counted(new BucketAStar(maze, breaks).run()),
    );
  });
});
