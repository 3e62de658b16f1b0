import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BoardSweeper, deepen } from '../../src/core/maximize/induced-path/board-sweeper.ts';
import { fewestWalls } from '../../src/core/maximize/induced-path/fewest-walls/fewest-walls.ts';
import { EDGES } from '../../src/core/maximize/induced-path/frontier-dp/region.ts';
import { scanStrips, stripsWithin } from '../../src/core/maximize/induced-path/frontier-dp/scan.ts';
import {
  assignSlots,
  MOST_DIGITS,
} from '../../src/core/maximize/induced-path/frontier-dp/slots.ts';
import { solveStrips } from '../../src/core/maximize/induced-path/frontier-dp/strip-bounds.ts';
import { sweep } from '../../src/core/maximize/induced-path/frontier-dp/sweep.ts';
import { InducedPathSearch } from '../../src/core/maximize/induced-path/induced-path-search.ts';
import { walkPath } from '../../src/core/maximize/induced-path/marked-path.ts';
import { ringBound } from '../../src/core/maximize/induced-path/ring/ring-bound.ts';
import {
  SLOTS_FOR_SWEEP_AT_ALL,
  wholeBoardStrategy,
} from '../../src/core/maximize/induced-path/whole-board.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { finish } from '../../src/core/steps.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { inducedPaths, plainLength } from '../support/oracles.ts';

function searchOf(board, threadIndex = 0, memory = 1e8) {
  return new InducedPathSearch(puzzleOf(board), questionOf(puzzleOf(board)).first, {
    ...DEFAULT_SETTINGS,
    threadIndex,
    threadCount: 8,
    memory,
  });
}

function sweepBoard(
  board,
  { threadIndex = 0, stripCount = 2, beamWidth = Infinity, cells = 0 } = {},
) {
  const search = searchOf(board, threadIndex);
  const { scan, region } = search.wholeBoard;
  const strips = finish(solveStrips(region, scanStrips(search.grid, scan, region, stripCount)));
  const options = {
    beamWidth,
    wasteLimit: region.capacity - 3 * cells,
    keepTies: true,
    random: search.random,
  };
  return { search, region, strips, ...finish(sweep(region, strips, options)) };
}

const hasRoom = (board) => plainLength(board) > 2;

describe('the sweep', () => {
  // OEIS A357234 and A357516.
  it.each([
    [2, 3, 2],
    [3, 5, 6],
    [4, 7, 20],
    [5, 17, 2],
    [6, 23, 64],
    [7, 31, 44],
    [8, 39, 512],
    [9, 51, 28],
    [10, 63, 4],
    [11, 75, 64],
    [12, 89, 520],
    [13, 105, 480],
  ])('finds the published count of longest paths at %d', (n, cells, count) => {
    const { solutions } = sweepBoard(bareBoard({ width: n, height: n }), { cells });
    expect([solutions.cells, solutions.count()]).toEqual([cells, count]);
  });

  it('finds every longest path from any corner, with any strips', () => {
    const boards = mazes({ min: 3, width: 6, density: 0.3 }).filter(hasRoom);
    forAll(
      150,
      boards,
      fc.nat(7),
      fc.integer({ min: 1, max: 3 }),
      (board, threadIndex, stripCount) => {
        const lengths = [...inducedPaths(board)].map((path) => path.length);
        const longest = Math.max(...lengths);
        const { solutions, search } = sweepBoard(board, {
          threadIndex,
          stripCount,
          cells: longest,
        });
        expect([solutions.cells, solutions.count()]).toEqual([
          longest,
          lengths.filter((cells) => cells === longest).length,
        ]);
        const marks = new Uint8Array(search.grid.rock.length);
        solutions.mark(marks, search.random);
        expect(walkPath(search.grid, marks)).toHaveLength(longest);
      },
    );
  });
});

describe('the choice of strips', () => {
  const digitsOf = (region, stripOf) => assignSlots(region, EDGES, stripOf);

  it('keeps within the digits and the offsets, however much memory there is', () => {
    const { grid, wholeBoard } = searchOf(bareBoard({ width: 28, height: 28 }));
    const { scan, region } = wholeBoard;
    const { count, spanAfter } = digitsOf(region, stripsWithin(grid, scan, region, 1, Infinity));
    expect(count).toBeLessThanOrEqual(MOST_DIGITS);
    expect(spanAfter.reduce((bytes, span) => bytes + 3 ** span, 0)).toBeLessThan(2 ** 31);
  });

  it('copes with many corridors that all end in one column', () => {
    // Each corridor leaves the top row, turns left, and drops into a room on the left side.
    const board = bareBoard({ width: 43, height: 102, x2: 0 });
    const open = (left, top, right, bottom) => {
      for (let y = top; y <= bottom; y++) board.walls.fill(0, y * 43 + left, y * 43 + right + 1);
    };
    board.walls.fill(1);
    open(0, 0, 42, 0);
    open(0, 0, 0, 101);
    for (let x = 4, y = 2; x < 43; x += 2, y += 5) {
      open(x, 0, x, y);
      open(2, y, x, y);
      open(2, y, 2, y + 1);
      open(0, y + 2, 2, y + 3);
    }
    const search = searchOf(board);
    const { scan, region, slots } = search.wholeBoard;
    expect(slots).toBeLessThanOrEqual(SLOTS_FOR_SWEEP_AT_ALL);
    const columns = scanStrips(search.grid, scan, region, board.width);
    expect(digitsOf(region, columns).count).toBeGreaterThan(MOST_DIGITS);

    const steps = wholeBoardStrategy.run(search);
    for (let work = 0; work < 3e5;) work += steps.next().value ?? Infinity;
    expect(search.bestScore).toBeGreaterThan(plainLength(board));
    expect(plainLength(board, search.incumbent.walls)).toBe(search.bestScore);
  });

  it('leaves the sweep exact when no table fits', () => {
    forAll(60, mazes({ min: 3, width: 6, density: 0.3 }).filter(hasRoom), (board) => {
      const { grid, wholeBoard, random } = searchOf(board);
      const { scan, region } = wholeBoard;
      const strips = finish(solveStrips(region, stripsWithin(grid, scan, region, 1, 0)));
      const options = { beamWidth: Infinity, wasteLimit: Infinity, keepTies: false, random };
      const lengths = [...inducedPaths(board)].map((path) => path.length);
      expect(finish(sweep(region, strips, options)).solutions.cells).toBe(Math.max(...lengths));
    });
  });
});

describe('bounds', () => {
  const boards = mazes({ min: 6, width: 10, height: 14, density: 0.25 }).filter(hasRoom);

  it('never fall below the exact sweep, with painted walls', () => {
    forAll(60, boards, (board) => {
      // Strips one cell wide, and no limit, leave nothing for a faulty table to prune.
      const exact = sweepBoard(board, { stripCount: 14 }).solutions.cells;
      const { region, strips, solutions, lowestDropped, search } = sweepBoard(board, {
        stripCount: 1,
        beamWidth: 3,
      });
      expect((region.capacity - strips.leastWaste) / 3).toBeGreaterThanOrEqual(exact);
      expect(
        Math.max(solutions?.cells ?? 0, (region.capacity - lowestDropped) / 3),
      ).toBeGreaterThanOrEqual(exact);
      finish(ringBound.run(search));
      expect(search.incumbent.upperBound).toBeGreaterThanOrEqual(exact);
    });
  });

  it('come down to the exact length by deepening, and no further when memory is short', () => {
    let unproved = 0;
    forAll(60, boards, fc.constantFrom(1e8, 5000), (board, memory) => {
      const exact = sweepBoard(board, { stripCount: 14 }).solutions.cells;
      const search = searchOf(board, 0, memory);
      finish(deepen(search, new BoardSweeper(search, search.wholeBoard)));
      const { route, upperBound } = search.incumbent;
      expect(route.cells === upperBound || memory < 1e8).toBe(true);
      expect(upperBound).toBeGreaterThanOrEqual(exact);
      unproved += Number(upperBound > route.cells);
    });
    expect(unproved).toBeGreaterThan(0);
  });

  it('meet the conjecture at 100×100, where the waste formula gives 6,733', () => {
    const search = searchOf(bareBoard({ width: 100, height: 100 }));
    expect(search.incumbent.upperBound).toBe(6733);
    finish(ringBound.run(search));
    expect(search.incumbent.upperBound).toBe(6543);
  });
});

describe('the fewest walls', () => {
  it('are the same whether candidates merge or are all measured', () => {
    const boards = mazes({ min: 6, width: 9, density: 0.12 }).filter(hasRoom);
    forAll(
      60,
      boards,
      fc.constantFrom(4, 8, 100),
      fc.integer({ min: 1, max: 9 }),
      (board, horizon, stageSize) => {
        const { search, solutions, region } = sweepBoard(board);
        const least = (size) =>
          finish(
            fewestWalls(search.grid, solutions, { stageSize: size, beamWidth: Infinity, horizon }),
          ).leastWalls;
        expect(least(stageSize)).toBe(least(region.indices.length));
      },
    );
  });
});
