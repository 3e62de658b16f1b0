import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutStrips, halvesOf } from '../../src/core/maximize/induced-path/seams/cut-strips.ts';
import {
  boundAtPrices,
  wastePrices,
} from '../../src/core/maximize/induced-path/seams/priced-strips.ts';
import { boundBySeams } from '../../src/core/maximize/induced-path/seams/seam-bound.ts';
import { tiles } from '../../src/core/maximize/induced-path/tiling.ts';
import { Random } from '../../src/core/random.ts';
import { openBox, paddedGridOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize } from '../../src/index.ts';
import { paintedBoards, rockyBoard } from '../support/boards.ts';
import { IS_LONG } from '../support/effort.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { cellsWhere, inducedPaths, plainLength, sides } from '../support/oracles.ts';

const boards = (options) => mazes(options).filter((board) => plainLength(board) > 1);
const widths = fc.integer({ min: 3, max: 10 });

function seamBounds(board, widest) {
  const grid = paddedGridOf(board);
  const bounds = [];
  finish(boundBySeams(grid, openBox(grid), widest, (cells) => bounds.push(cells)));
  return bounds;
}

function longestPath(board) {
  let most = 0;
  for (const { length } of inducedPaths(board)) most = Math.max(most, length);
  return most;
}

/** The most cells of a path and any loops, none of which touch, by trying every set of cells. */
function mostWithLoops(board) {
  const open = cellsWhere(board, (cell) => !board.walls[cell]);
  let most = 0;
  for (let set = 0; set < 2 ** open.length; set++) {
    const cells = open.filter((_, at) => (set >> at) & 1);
    const degree = (cell) => sides(board, cell).filter((side) => cells.includes(side)).length;
    const isEnd = (cell) => cell === board.start || cell === board.goal;
    const isValid =
      cells.filter(isEnd).length === 2 &&
      cells.every((cell) => degree(cell) === (isEnd(cell) ? 1 : 2));
    if (isValid) most = Math.max(most, cells.length);
  }
  return most;
}

describe('the seam bound', () => {
  it('is the best marking with loops when one strip covers the board', () => {
    forAll(60, boards({ min: 2, width: 4, height: 3, density: 0.2 }), (board) => {
      expect(seamBounds(board, 4).at(-1)).toBe(mostWithLoops(board));
    });
  });

  it('is never passed by any path, whatever the prices', () => {
    const board = boards({ min: 4, width: 6, density: 0.3 });
    forAll(300, board, fc.nat(), fc.constantFrom(0.01, 0.3, 3), (each, seed, spread) => {
      const grid = paddedGridOf(each);
      const random = new Random(seed);
      const shaken = (prices) =>
        prices.map((price) => price + spread * (2 * random.fraction() - 1));
      const { room, crossing } = wastePrices(grid);
      const prices = { room: shaken(room), crossing: shaken(crossing) };
      const bound = finish(boundAtPrices(grid, cutStrips(grid, openBox(grid), 3), prices));
      expect(bound).toBeGreaterThanOrEqual(longestPath(each));
    });
  });

  it('is never below a proved length at tuned prices, and whole strips only tighten it', () => {
    forAll(150, boards({ min: 4, width: 12, density: 0.35 }), widths, (board, widest) => {
      const { cells, lengthProved } = maximize(board, { work: 1e7 });
      const [halves, whole] = seamBounds(board, widest);
      expect(lengthProved).toBe(true);
      expect(whole).toBeGreaterThanOrEqual(cells);
      expect(halves).toBeGreaterThanOrEqual(whole);
    });
  });

  it('numbers the states of the widest strip on an open board', () => {
    const board = bareBoard({ width: 10, height: 10 });
    expect(seamBounds(board, 10).at(-1)).toBeGreaterThanOrEqual(
      maximize(board, { work: 1e7 }).cells,
    );
  });

  it('falls as its prices are tuned', () => {
    const board = rockyBoard(30, 0.1);
    const grid = paddedGridOf(board);
    const halves = cutStrips(grid, openBox(grid), 8).flatMap(halvesOf);
    const untuned = finish(boundAtPrices(grid, halves, wastePrices(grid)));
    expect(seamBounds(board, 8)[0]).toBeLessThan(0.98 * untuned);
  });
});

it('covers a box with tiles that stay within it', () => {
  const size = fc.record({
    width: fc.integer({ min: 1, max: 40 }),
    height: fc.integer({ min: 1, max: 40 }),
  });
  forAll(100, size, size, fc.nat(), (whole, tile, seed) => {
    const cellsOf = ({ x, y, width, height }) =>
      Array.from(
        { length: width * height },
        (_, at) => `${x + (at % width)},${y + Math.floor(at / width)}`,
      );
    const box = { x: 2, y: 3, ...whole };
    expect(new Set(tiles(box, tile, new Random(seed)).flatMap(cellsOf))).toEqual(
      new Set(cellsOf(box)),
    );
  });
});

it.runIf(IS_LONG).each(['rocks', 'rooms'])(
  'ends within 4 percent of its bound on %s at 100×100',
  (name) => {
    const { cells, upperBound } = maximize(paintedBoards(100)[name], { work: 25e6 });
    expect(cells).toBeGreaterThan(0.96 * upperBound);
  },
  120_000,
);

it('ends within 8 percent of its bound among rocks at 40×40', () => {
  const { cells, upperBound } = maximize(paintedBoards(40).rocks, { work: 3e6 });
  expect(cells).toBeGreaterThan(0.92 * upperBound);
});
