import { expect, test } from 'vitest';
import { traceWalk } from '../../src/core/explain/methods/methods.ts';
import { towerGains } from '../../src/core/explain/tower-gains.ts';
import { SEALS } from '../../src/core/explain/wall-gains.ts';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { writeText } from '../../src/core/formats/write-text.ts';
import { buildOrder } from '../../src/core/maximize/build-order/build-order.ts';
import { areWallsProved } from '../../src/core/maximize/incumbent.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { lanesOf } from '../../src/core/model/level.ts';
import { type Puzzle, samePuzzle, withRules } from '../../src/core/model/puzzle.ts';
import { Random } from '../../src/core/random.ts';
import { findRoute } from '../../src/core/route/find-route.ts';
import { Movement } from '../../src/core/route/movement.ts';
import { costValue } from '../../src/core/route/route.ts';
import { Trace } from '../../src/core/route/trace.ts';
import { finish } from '../../src/core/steps.ts';
import { link, maximize, solve, writeMaze } from '../../src/index.ts';
import { compareExact, type Exact, oracleWalk, randomWeighted } from '../support/weighted.ts';

function freeCells({ level, walls }: Puzzle) {
  return [...walls.keys()].filter(
    (cell) => !walls[cell] && level.markers.every((marker) => marker.cell !== cell),
  );
}

function scoredCost(puzzle: Puzzle) {
  return oracleWalk(puzzle, 0) && (oracleWalk(puzzle, puzzle.rules.against)?.cost ?? null);
}

test('a route is the first of the cheapest paths with the fewest breaks', () => {
  const random = new Random(1);
  for (let round = 0; round < 1500; round++) {
    const [width, height] = random.pick([
      [4, 4],
      [5, 3],
      [2, 6],
      [1, 7],
      [7, 1],
    ]);
    const puzzle = randomWeighted(random, width, height, random.pick([0.1, 0.3, 0.7]));
    const { breaks } = puzzle.rules;
    const [expected, route] = [oracleWalk(puzzle, breaks), finish(findRoute(puzzle, breaks))];
    expect(route && [...route.lanes[0].path]).toEqual(expected && expected.path);
    if (!route || !expected) continue;
    const [straight, diagonal] = expected.cost;
    expect(route.cost).toBe(straight + diagonal * Math.SQRT2);
    const movement = Movement.ofLane(puzzle, lanesOf(puzzle.level)[0]);
    expect(movement.costOf(route.lanes[0].path)).toEqual({ straight, diagonal });
  }
});

test('a watched search pauses once a layer, and reaches the goal at the cost of the route', () => {
  const random = new Random(2);
  for (let round = 0; round < 200; round++) {
    const puzzle = randomWeighted(random, 14, 11, 0.3);
    if (puzzle.level.markers.length > 2) continue;
    const trace = new Trace(Infinity, true);
    const sizes = [...traceWalk(puzzle, trace)];
    expect(sizes.reduce((sum, size) => sum + size)).toBe(trace.length);
    const state = trace.cells.subarray(0, trace.length).indexOf(puzzle.level.markers[1].cell);
    const movement = Movement.ofLane(puzzle, lanesOf(puzzle.level)[0]);
    const route = finish(findRoute(puzzle, puzzle.rules.breaks));
    expect(route?.lanes[0].legCosts?.[0]).toEqual(
      state < 0 ? undefined : movement.costOf(trace.pathTo(state)),
    );
  }
});

test('the closest costs that there are keep their order', () => {
  // The solutions of a² − 2b² = ±1.
  for (let [a, b] = [1, 1]; a < 27e6; [a, b] = [a + 2 * b, a + b])
    expect(Math.sign(costValue(a, 0) - costValue(0, b))).toBe(a * a - 2 * b * b);
});

test('what Maximize proves is what trying every set of walls gives', () => {
  const random = new Random(3);
  for (let round = 0; round < 120; round++) {
    const given = randomWeighted(
      random,
      ...random.pick<[number, number]>([
        [4, 3],
        [3, 3],
        [5, 2],
      ]),
      0.15,
    );
    const budget = random.pick([0, 1, 2, 3, null]);
    const puzzle = withRules(given, { budget, against: given.rules.breaks % 3 });
    if (!oracleWalk(puzzle, 0)) continue;
    const free = freeCells(puzzle);
    let best = { cost: [-1, 0] as Exact, added: 0 };
    for (let set = 0; set < 2 ** free.length; set++) {
      const chosen = free.filter((_, bit) => (set >> bit) & 1);
      if (chosen.length > (budget ?? Infinity)) continue;
      const walls = puzzle.walls.map((wall, cell) => wall | Number(chosen.includes(cell)));
      const cost = scoredCost({ ...puzzle, walls });
      if (cost && (compareExact(cost, best.cost) || best.added - chosen.length) > 0)
        best = { cost, added: chosen.length };
    }
    const maximizer = new Maximizer(questionOf(puzzle));
    while (maximizer.step());
    const { route, added, walls } = maximizer.incumbent;
    expect([route.cost, added]).toEqual([costValue(...best.cost), best.added]);
    expect(areWallsProved(maximizer.incumbent)).toBe(true);
    expect(finish(buildOrder(puzzle, { walls })).steps.at(-1)?.cells ?? route.score).toBe(
      route.score,
    );
  }
});

test('One more wall gives the cost that each wall adds', () => {
  const random = new Random(4);
  for (let round = 0; round < 150; round++) {
    const given = randomWeighted(random, 4, 3, 0.15);
    const puzzle = withRules(given, { against: given.rules.breaks % 2 });
    const [before, gains] = [scoredCost(puzzle), finish(towerGains(puzzle))];
    expect(gains === null).toBe(before === null);
    for (const cell of before ? freeCells(puzzle) : []) {
      const after = scoredCost({ ...puzzle, walls: puzzle.walls.with(cell, 1) });
      expect(gains?.[cell]).toBeCloseTo(
        after && before ? costValue(...after) - costValue(...before) : SEALS,
        9,
      );
    }
  }
});

test('links and level text keep costs and diagonals, also under walls', () => {
  const random = new Random(5);
  for (let round = 0; round < 100; round++) {
    const puzzle = randomWeighted(random, 5, 4, 0.3);
    expect(samePuzzle(readLink(writeLink(puzzle)).puzzle, puzzle)).toBe(true);
    const { level } = readInput(writeText(puzzle, 'level')).puzzle;
    expect([level.costs, level.hasDiagonals, level.cutCorners]).toEqual([
      puzzle.level.costs,
      puzzle.level.hasDiagonals,
      puzzle.level.cutCorners,
    ]);
  }
});

test.each([
  ['digits', '191\n101\n112'],
  ['a # for the wall', '191\n1#1\n112'],
  ['a table', '1,9,1\n1,0,1\n1,1,2'],
  ['spaced digits', '1 9 1\n1 0 1\n1 1 2'],
  ['a size line', '3 3\n191\n101\n112'],
  ['an array', '[[1,9,1],[1,0,1],[1,1,2]]'],
  ['marked ends', 'S9.\n.#.\n.2F'],
  ['rows', ['191', '101', '112']],
  [
    'a matrix',
    [
      [1, 9, 1],
      [1, 0, 1],
      [1, 1, 2],
    ],
  ],
])('costs are read from %s', (_, input) => {
  expect(solve(input, { costs: true, breaks: 0 })).toMatchObject({
    cost: 5,
    moves: 4,
    width: 3,
    height: 3,
  });
});

test.each([
  ['1199\n1199\n1111', 5],
  ['22\n34\n56', 12],
  ['11\n11', 2],
  ['12345', 14],
  ['1\n2\n3', 5],
])('no digit of %j is taken for anything but a cost', (input, cost) =>
  expect(solve(input, { costs: true }).cost).toBe(cost),
);

test('a row that could be a size line gets a notice', () => {
  expect(readInput('2 2\n3 4\n5 6', { costs: true }).notices.join()).toContain(
    'taken for the size',
  );
});

test('the ends of a weighted link can be moved, and its diagonals forbidden', () => {
  const hash = link('123\n456', { costs: true, diagonal: true });
  expect(solve(hash, { start: [2, 1], goal: [1, 0] }).cost).toBe(2 * Math.SQRT2);
  expect(solve(hash, { start: [2, 1], goal: [1, 0], diagonal: false }).cost).toBe(5);
});

test('Maximize prefers a costly route to a long one, and its result reads back', () => {
  const result = maximize('S9F\n111\n111', { costs: true });
  expect(result).toMatchObject({ cost: 10, moves: 2, upperBound: 10, lengthProved: true });
  expect(solve(result.level ?? '', { breaks: 0 }).cost).toBe(10);
});

test('what is not supported is named', () => {
  expect(() => solve('Mazebreak level\nS~F', { diagonal: true })).toThrow(
    'A level with ice cannot have diagonal moves.',
  );
  expect(() => solve('Mazebreak level\nS1!F\ncosts:\n..2.')).toThrow(
    'teleports cannot have cell costs',
  );
  expect(() => solve('Mazebreak level\nS.F\ncosts:\n.2')).toThrow('are 2×1, but the level is 3×1');
  expect(() => solve('Mazebreak level\nS.F\ncosts:\n.0.')).toThrow(
    '"0" at row 0, column 1 (line 4) is not a cost',
  );
  expect(() => solve('[[1,12],[1,1]]', { costs: true })).toThrow('"12" at row 0, column 1');
  expect(() => solve([[1, 1.5]], { costs: true })).toThrow('A cost is 1 to 9');
  expect(() => solve('123\n456')).toThrow('the options `{"costs":true}`');
  expect(() => writeMaze('12', 'pathery', { costs: true })).toThrow('cannot hold cell costs');
  expect(() => writeMaze('S.F', 'python', { diagonal: true })).toThrow('one with diagonal moves');
});
