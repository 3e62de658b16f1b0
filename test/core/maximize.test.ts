import { describe, expect, it } from 'vitest';
import { DetourPath } from '../../src/core/maximize/induced-path/detour-path.ts';
import { markPath, walkPath } from '../../src/core/maximize/induced-path/marked-path.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { Random } from '../../src/core/random.ts';
import { shortestPath } from '../../src/core/route/find-route.ts';
import { indexOfCell, paddedGridOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize, nastyMaze } from '../../src/index.ts';
import { paintedBoards, rockyBoard } from '../support/boards.ts';
import { IS_LONG } from '../support/effort.ts';
import { art, bareBoard, forAll, mazes, table } from '../support/mazes.ts';
import { bruteMaximize, cellsWhere, plainLength, withCells } from '../support/oracles.ts';

const UNTIL_PROVED = { work: 1e9 };
const answers = table('longest.tsv');

/** Checks a result with the oracle alone, and returns the cells of the walls it added. */
function expectValid(board, result) {
  const maze = art(...result.maze);
  expect([maze.start, maze.goal]).toEqual([board.start, board.goal]);
  expect(board.walls.every((wall, cell) => maze.walls[cell] >= wall)).toBe(true);
  const added = cellsWhere(maze, (cell) => maze.walls[cell] > board.walls[cell]);
  expect(added).toHaveLength(result.walls);
  expect(plainLength(maze)).toBe(result.cells);
  expect(result.upperBound).toBeGreaterThanOrEqual(result.cells);
  return { maze, added };
}

/** Steps until the incumbent is as good as wanted, or the work is spent. */
function reach(board, work, isEnough) {
  const maximizer = new Maximizer(questionOf(puzzleOf(board)));
  while (!isEnough(maximizer.incumbent) && maximizer.work < work && maximizer.step());
  return maximizer.incumbent;
}

describe('small boards', () => {
  it.each(answers.filter(({ status }) => status === 'exact'))(
    '$width×$height from $x1,$y1 to $x2,$y2 is proved at $cells cells, $walls walls',
    (row) => {
      const result = maximize(bareBoard(row), UNTIL_PROVED);
      expect(result).toMatchObject({
        cells: row.cells,
        walls: row.walls,
        lengthProved: true,
        wallsProved: true,
      });
      expectValid(bareBoard(row), result);
    },
  );

  it('agrees with trying every set of walls, round painted ones', () => {
    forAll(120, mazes({ min: 2, width: 5, height: 3, density: 0.3 }), (board) => {
      if (plainLength(board) === null) return;
      const result = maximize(board, UNTIL_PROVED);
      expect(result).toMatchObject({
        ...bruteMaximize(board),
        lengthProved: true,
        wallsProved: true,
      });
      expectValid(board, result);
    });
  });

  it('adds nothing when the ends touch or coincide, on any size of board', () => {
    expect(nastyMaze(3, 3, 3, 4, 400)).toMatchObject({ cells: 2, walls: 0, wallsProved: true });
    expect(nastyMaze(3, 3, 3, 3, 8)).toMatchObject({ cells: 1, walls: 0, wallsProved: true });
  });

  it('says so when the ends are cut off, or the board is too large', () => {
    expect(() => maximize(art('S#F'))).toThrow('already cut off');
    expect(() => maximize(bareBoard({ width: 501, height: 500 }))).toThrow(
      'limit of 250,000 cells',
    );
  });
});

describe('records', () => {
  it.each(answers.filter(({ status }, at) => status !== 'exact' && (IS_LONG || at % 4 === 0)))(
    '$width×$height from $x1,$y1 to $x2,$y2 reaches $cells cells, $walls walls',
    (row) => {
      const walls = row.walls === '-' ? Infinity : row.walls;
      const matches = (best) => (best.route.cells - row.cells || walls - best.added) >= 0;
      const best = reach(bareBoard(row), 2e7, matches);
      expect(matches(best)).toBe(true);
      expect(plainLength(bareBoard(row), best.walls)).toBe(best.route.cells);
    },
  );

  it.each(IS_LONG ? [23, 24, 25, 26, 27, 28, 97, 98, 99] : [23, 24, 25, 98])(
    'meets the conjecture at %d',
    (n) => {
      const conjecture = Math.round((2 * n * n - 4 * n + 28) / 3);
      const best = reach(
        bareBoard({ width: n, height: n }),
        2e7,
        ({ route }) => route.cells >= conjecture,
      );
      expect(best.route.cells).toBe(conjecture);
    },
  );

  it('proves 17×17', () => {
    const best = reach(
      bareBoard({ width: 17, height: 17 }),
      1e8,
      ({ upperBound }) => upperBound <= 179,
    );
    expect([best.route.cells, best.upperBound]).toEqual([179, 179]);
  });

  it('proves a long, narrow board, whichever way it lies', () => {
    const tall = maximize(bareBoard({ width: 6, height: 700, x1: 2, y1: 100 }), UNTIL_PROVED);
    const wide = maximize(bareBoard({ width: 700, height: 6, x1: 100, y1: 2 }), UNTIL_PROVED);
    expect([tall.lengthProved, wide.lengthProved]).toEqual([true, true]);
    expect(wide.cells).toBe(tall.cells);
  });
});

describe('the first maze', () => {
  it.each([
    [20, 0],
    [100, 0],
    [100, 0.02],
    [100, 0.035],
    [100, 0.2],
    [300, 0.005],
  ])('fills half of %d cells square with %d rock, for work linear in the cells', (n, density) => {
    const board = rockyBoard(n, density);
    const result = maximize(board, { work: 6 * n * n });
    expectValid(board, result);
    expect(result.cells).toBeGreaterThan(
      cellsWhere(board, (cell) => !board.walls[cell]).length / 2,
    );
  });

  it('is an induced path that only grows, for any ends, rocks and stretches', () => {
    forAll(200, mazes({ min: 2, width: 14, height: 14, density: 0.15 }), (board) => {
      if (plainLength(board) === null) return;
      const grid = paddedGridOf(board);
      const random = new Random(board.start);
      const first = finish(shortestPath(board, 0)).map((cell) => indexOfCell(grid, cell));
      const detours = new DetourPath(grid, first, random);
      for (let tries = 0, path = first; tries < 30; tries++) {
        detours.reroute(random.pick(path), random.below(20), random.below(60));
        expect(detours.cells).toBeGreaterThanOrEqual(path.length);
        path = detours.path();
        expect(path.some((index) => grid.rock[index])).toBe(false);
        expect(walkPath(grid, markPath(grid, path))).toEqual(path);
      }
    });
  });
});

describe('large boards', () => {
  const boards = Object.entries({
    bare: bareBoard({ width: 45, height: 38, x1: 20, y1: 17 }),
    ...paintedBoards(39),
  });

  it.each(boards)('%s: comes near its bound, with no wall to spare', (_, board) => {
    const result = maximize(board, { work: 3e6 });
    const { maze, added } = expectValid(board, result);
    expect(result.cells).toBeGreaterThan(0.8 * result.upperBound);
    const spare = added.filter(
      (wall) => plainLength(maze, withCells(maze.walls, [wall], 0)) === result.cells,
    );
    expect(spare).toEqual([]);
  });

  it('only ever improves, and repeats itself for a seed', () => {
    const board = paintedBoards(39).rocks;
    const seen = [];
    const first = maximize(board, { work: 1e6, seed: 5, onProgress: (best) => seen.push(best) });
    expect(seen.length).toBeGreaterThan(5);
    for (const [at, best] of seen.slice(1).entries()) {
      expect(best.cells - seen[at].cells || seen[at].walls - best.walls).toBeGreaterThanOrEqual(0);
      expect(best.upperBound).toBeLessThanOrEqual(seen[at].upperBound);
    }
    expect(maximize(board, { work: 1e6, seed: 5 }).maze).toEqual(first.maze);
    expect(maximize(board, { work: 1e6, seed: 6 }).maze).not.toEqual(first.maze);
  });

  it('gains from what another thread has found', () => {
    const board = paintedBoards(79).rocks;
    const [first, second] = [0, 1].map(
      (threadIndex) => new Maximizer(questionOf(puzzleOf(board)), { threadIndex, threadCount: 2 }),
    );
    for (const thread of [first, second]) while (thread.work < 3e5) thread.step();
    const apart = Math.max(first.incumbent.route.cells, second.incumbent.route.cells);
    first.merge(second.incumbent);
    while (first.work < 4e5) first.step();
    expect(first.incumbent.route.cells).toBeGreaterThan(apart);
    expect(plainLength(board, first.incumbent.walls)).toBe(first.incumbent.route.cells);
  });

  it('finds a maze no later on the first of several threads than on one alone', () => {
    const board = bareBoard({ width: 150, height: 150, x1: 40, y1: 60 });
    const cellsAfter = (work, threadCount) => {
      const maximizer = new Maximizer(questionOf(puzzleOf(board)), { threadCount });
      maximizer.stepUntil(Infinity, work);
      return maximizer.incumbent.route.cells;
    };
    for (const work of [4e5, 2e6]) {
      const alone = cellsAfter(work, 1);
      for (const threads of [2, 4]) expect(cellsAfter(work, threads)).toBeGreaterThanOrEqual(alone);
    }
  });

  it('saves walls long before the length is proved', () => {
    const board = bareBoard({ width: 20, height: 20, x1: 10, y1: 10, x2: 17, y2: 9 });
    const maximizer = new Maximizer(questionOf(puzzleOf(board)), { threadCount: 2 });
    maximizer.stepUntil(Infinity, 4e6);
    const { walls, route, added } = maximizer.incumbent;
    expect(plainLength(board, walls)).toBe(route.cells);
    // Sweeps of the whole board alone have 245 cells and 132 walls after more than twice this work.
    expect(route.cells).toBeGreaterThanOrEqual(245);
    expect(added).toBeLessThan(132);
  });

  it('gives up the proof, not the maze, when memory is short', () => {
    const board = bareBoard({ width: 17, height: 17 });
    const maximizer = new Maximizer(questionOf(puzzleOf(board)), { memory: 1e6 });
    while (maximizer.work < 6e6 && maximizer.step());
    const { walls, route, upperBound } = maximizer.incumbent;
    expect(plainLength(board, walls)).toBe(route.cells);
    expect(route.cells).toBeGreaterThan(171);
    expect(upperBound).toBeGreaterThan(179);
  });
});
