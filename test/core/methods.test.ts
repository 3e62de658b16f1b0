import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerBy, METHODS } from '../../src/core/explain/methods/methods.ts';
import { METHOD_LIMITS } from '../../src/core/explain/methods/names.ts';
import { problemOf } from '../../src/core/explain/methods/problem.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { pathOf } from '../../src/core/route/route.ts';
import { Trace } from '../../src/core/route/trace.ts';
import { finish } from '../../src/core/steps.ts';
import { METHOD_NAMES, solve } from '../../src/index.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { bruteSolve, sides, walkerLength } from '../support/oracles.ts';

const breaksFor = (method) => fc.nat(Math.min(3, METHOD_LIMITS[method]?.mostBreaks ?? 3));
const isWalk = (maze, cells) =>
  cells.every((cell, at) => at === 0 || sides(maze, cell).includes(cells[at - 1]));

it.each(METHOD_NAMES.filter((name) => name !== 'one-flag' && name !== 'greedy'))(
  '%s agrees with removing every set of walls',
  (method) => {
    forAll(300, mazes({ width: 6, height: 5 }), breaksFor(method), (maze, breaks) => {
      const { route: found, broken } = finish(answerBy(method, puzzleOf(maze, { breaks })));
      const route = found && pathOf(found);
      expect({ cells: route?.length ?? null, broken: broken.length }).toEqual(
        bruteSolve(maze, breaks),
      );
      expect(
        !route || (route[0] === maze.start && route.at(-1) === maze.goal && isWalk(maze, route)),
      ).toBe(true);
    });
  },
);

it('the fastest path agrees with visiting every state, on larger mazes and with many breaks', () => {
  forAll(
    150,
    mazes({ min: 10, width: 40, density: 0.8 }),
    fc.oneof(fc.nat(12), fc.nat(400)),
    (maze, breaks) => {
      const [fast, layered] = [undefined, 'bfs'].map((method) => solve(maze, { breaks, method }));
      expect(fast.cells).toBe(walkerLength(maze, Math.min(breaks, 80)));
      expect(fast.broken.length).toBe(layered.broken.length);
    },
  );
});

it.each(METHOD_NAMES)('%s animates the very states that it counts', (method) => {
  forAll(100, mazes({ width: 8 }), breaksFor(method), (maze, breaks) => {
    const trace = new Trace(Infinity, true);
    const shown = [...METHODS[method](problemOf(puzzleOf(maze, { breaks })), trace)].reduce(
      (a, b) => a + b,
    );
    expect([shown, finish(answerBy(method, puzzleOf(maze, { breaks }))).effort.states]).toEqual([
      trace.length,
      trace.length,
    ]);
    const route = trace.pathTo(trace.length - 1);
    expect(isWalk(maze, route)).toBe(true);
    expect(route.filter((cell) => maze.walls[cell])).toHaveLength(trace.breaks[trace.length - 1]);
  });
});

it('counts the searches of each method', () => {
  const maze = art('S.###', '..###', '.F###');
  const searches = (method) => solve(maze, { method }).searches;
  expect(['each-wall', 'each-cell', 'each-cell-pruned', 'two-sided', 'bfs'].map(searches)).toEqual([
    10, 15, 9, 2, 1,
  ]);
});

it.each([
  ['two-sided', 2, 5, 'can break at most 1 wall'],
  ['each-cell', 1, 101, 'at most 10,000 cells'],
  ['constructor', 1, 5, 'must be one of'],
])('%s refuses %d breaks on a side of %d', (method, breaks, side, cause) => {
  expect(() => solve(bareBoard({ width: side, height: side }), { method, breaks })).toThrow(cause);
});

describe('one flag', () => {
  it('names the cell at which it lost the route', () => {
    const result = solve(art('S#...#F', '.#.#.##', '...#.##'), { method: 'one-flag' });
    expect(result.cells).toBeNull();
    expect(result.warning).toMatch(/shortest route has 11 cells.*row 2, column 1/);
  });

  it('is always labelled wrong, and finds its mistake whenever it has made one', () => {
    let mistakes = 0;
    forAll(
      1500,
      mazes({ min: 6, width: 10, density: 0.6 }),
      fc.integer({ min: 1, max: 2 }),
      (maze, breaks) => {
        const { cells, warning } = solve(maze, { method: 'one-flag', breaks });
        const isWrong = cells !== walkerLength(maze, breaks);
        mistakes += Number(isWrong);
        expect(warning).toMatch(isWrong ? /^Wrong/ : /wrong method/);
      },
    );
    expect(mistakes).toBeGreaterThan(10);
  });
});
