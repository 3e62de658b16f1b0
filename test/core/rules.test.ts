import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SEALS, wallGains } from '../../src/core/explain/wall-gains.ts';
import { maySearchOnMainThread, planThreads } from '../../src/core/jobs/thread-plan.ts';
import { detourBound } from '../../src/core/maximize/bounds.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { finish } from '../../src/core/steps.ts';
import { link, maximize } from '../../src/index.ts';
import { paintedBoards } from '../support/boards.ts';
import { art, bareBoard, forAll, mazes, table } from '../support/mazes.ts';
import {
  bruteMaximize,
  cellsWhere,
  plainLength,
  walkerLength,
  withCells,
} from '../support/oracles.ts';

const rows = table('budgets-and-breaks.tsv').map((row) => ({
  ...row,
  maze: art(...row.board.split('/')),
  rules: { breaks: row.breaks, budget: row.budget === '-' ? null : row.budget },
}));
const anyRules = fc.record({ budget: fc.option(fc.nat(5)), breaks: fc.nat(2) });

function expectWithinRules(board, { budget = null, breaks = 0 }, maze, cells, walls) {
  expect(board.walls.every((wall, cell) => maze.walls[cell] >= wall)).toBe(true);
  expect(cellsWhere(maze, (cell) => maze.walls[cell] > board.walls[cell])).toHaveLength(walls);
  expect(walls).toBeLessThanOrEqual(budget ?? Infinity);
  expect(plainLength(maze)).not.toBeNull();
  expect(walkerLength(maze, breaks)).toBe(cells);
}

function expectToReach(board, rules, cells, work) {
  const maximizer = new Maximizer(
    questionOf(puzzleOf(board, { budget: rules.budget, against: rules.breaks })),
  );
  while (maximizer.incumbent.route.cells < cells && maximizer.work < work && maximizer.step());
  const { walls, route, added, upperBound } = maximizer.incumbent;
  expect(route.cells).toBeGreaterThanOrEqual(cells);
  expect(upperBound).toBeGreaterThanOrEqual(route.cells);
  expectWithinRules(board, rules, { ...board, walls }, route.cells, added);
}

describe('under a budget and against breaks', () => {
  it.each(rows.filter(({ status }) => status === 'exact'))(
    '$board, $budget, $breaks is proved',
    (row) => {
      const result = maximize(row.maze, { ...row.rules, work: 1e8 });
      expect(result).toMatchObject({
        cells: row.cells,
        walls: row.walls,
        lengthProved: true,
        wallsProved: true,
      });
      expectWithinRules(row.maze, row.rules, art(...result.maze), row.cells, row.walls);
    },
  );

  it.each(rows.filter(({ status }) => status === 'found'))(
    'budget $budget, breaks $breaks reaches $cells',
    (row) => {
      expectToReach(row.maze, row.rules, row.cells, 3e7);
    },
  );

  it('agrees with trying every set of walls, and claims nothing false on the way', () => {
    forAll(150, mazes({ min: 2, width: 5, height: 3, density: 0.25 }), anyRules, (board, rules) => {
      fc.pre(plainLength(board) !== null);
      const best = bruteMaximize(board, rules);
      const onProgress = ({ upperBound, wallsProved, walls }) => {
        expect(upperBound).toBeGreaterThanOrEqual(best.cells);
        expect(wallsProved ? walls : best.walls).toBe(best.walls);
      };
      const result = maximize(board, { ...rules, work: 1e8, onProgress });
      expect(result).toMatchObject({ ...best, lengthProved: true, wallsProved: true });
      expectWithinRules(board, rules, art(...result.maze), best.cells, best.walls);
    });
  });

  it('has a bound for small budgets that trying every set never passes', () => {
    forAll(60, mazes({ min: 3, width: 7, density: 0.2 }), fc.nat(2), (board, budget) => {
      fc.pre(plainLength(board) !== null);
      const bound = detourBound.mostScore(puzzleOf(board, { budget }));
      expect(bound).toBeGreaterThanOrEqual(bruteMaximize(board, { budget }).cells);
    });
  });

  it('gives the plain optimum when the budget covers it, and less when it does not', () => {
    const board = bareBoard({ width: 12, height: 12 });
    const work = 2e7;
    expect(maximize(board, { budget: 48, work })).toMatchObject({
      cells: 89,
      walls: 48,
      wallsProved: true,
    });
    expect(maximize(board, { budget: 47, work: 3e6 }).upperBound).toBe(87);
  });

  it('gives the board as it is for a budget of 0, and a straight walk for breaks to spare', () => {
    const board = paintedBoards(39).rooms;
    const asItIs = { cells: walkerLength(board, 1), walls: 0, wallsProved: true };
    expect(maximize(board, { budget: 0, breaks: 1, work: 1e5 })).toMatchObject(asItIs);
    expect(maximize(board, { breaks: 1e12, work: 1e5 })).toMatchObject({
      cells: 77,
      walls: 0,
      wallsProved: true,
    });
  });

  it.each([
    ['corners', bareBoard({ width: 100, height: 100 })],
    ['near ends', bareBoard({ width: 100, height: 100, x1: 40, y1: 55, x2: 47, y2: 50 })],
  ])('fills 45%% of 100×100 against one break: %s', (_, board) =>
    expectToReach(board, { breaks: 1 }, 4500, 2e7),
  );

  it.each([{ budget: 60 }, { breaks: 2 }, { budget: 300, breaks: 1 }])(
    'keeps to the rules round rocks with %j',
    (rules) => {
      expectToReach(paintedBoards(39).rocks, rules, 150, 5e6);
    },
  );

  it('takes its rules from a link, unless told others', () => {
    const hash = link(rows[6].maze, { budget: 6, against: 1 });
    expect(maximize(hash, { work: 1e8 })).toMatchObject({ cells: 9, walls: 5 });
    expect(maximize(hash, { work: 1e8, budget: null })).toMatchObject({ cells: 11, walls: 7 });
  });
});

it('tells for every cell what walling it and searching again tells', () => {
  forAll(400, mazes({ width: 9, density: 0.4 }), fc.nat(2), (maze, breaks) => {
    const gainAt = (wall, cell) => {
      if (wall || cell === maze.start || cell === maze.goal) return 0;
      const walled = { ...maze, walls: withCells(maze.walls, [cell], 1) };
      return plainLength(walled) === null
        ? SEALS
        : walkerLength(walled, breaks) - walkerLength(maze, breaks);
    };
    const expected = plainLength(maze) === null ? null : Int32Array.from(maze.walls, gainAt);
    expect(finish(wallGains(maze, breaks))).toEqual(expected);
  });
});

it('depth-first search finds and proves the same lengths as trying every set', () => {
  forAll(80, mazes({ min: 2, width: 4, height: 3, density: 0.3 }), (board) => {
    fc.pre(plainLength(board) !== null);
    expect(maximize(board, { method: 'dfs', work: 1e8 })).toMatchObject({
      ...bruteMaximize(board),
      lengthProved: true,
    });
  });
});

describe('the limits against many breaks', () => {
  const large = (rules) => puzzleOf(bareBoard({ width: 500, height: 500 }), rules);

  it('starts only the threads that fit in memory', () => {
    const threads = (against) => planThreads(large({ against }), 800e6, 4).threadCount;
    expect([0, 1, 10, 20, 50].map(threads)).toEqual([4, 3, 2, 1, 1]);
    expect(() => threads(60)).toThrow('over the cap of 800 MB');
  });

  it("takes the board's own cost out of the memory for tables", () => {
    expect(planThreads(large(), 200e6, 4)).toEqual({ threadCount: 1, memory: 62.5e6 });
    expect(planThreads(large(), 800e6, 2)).toEqual({ threadCount: 2, memory: 525e6 });
  });

  it('keeps the main thread free where one search may take long', () => {
    const isUsed = (against) => maySearchOnMainThread(large({ against }));
    expect([0, 1, 40].map(isUsed)).toEqual([true, true, false]);
  });

  it('refuses too many states, unless the answer takes no search', () => {
    const board = bareBoard({ width: 500, height: 500 });
    expect(() => maximize(board, { breaks: 200, work: 1 })).toThrow('limit of 33,554,432 states');
    for (const rules of [{ breaks: 1000 }, { breaks: 200, budget: 0 }])
      expect(maximize(board, { ...rules, work: 1 }).wallsProved).toBe(true);
  });
});

it('is not put off a sufficient budget by the many walls of the first maze', () => {
  const board = bareBoard({ width: 20, height: 20 });
  expect(maximize(board, { budget: 130, seed: 2, work: 3e6 }).cells).toBe(249);
});
