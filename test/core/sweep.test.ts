import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { firstIncumbent } from '../../src/core/maximize/first-incumbent.ts';
import { fewestWalls } from '../../src/core/maximize/induced-path/fewest-walls/fewest-walls.ts';
import { scanStrips } from '../../src/core/maximize/induced-path/frontier-dp/scan.ts';
import { solveStrips } from '../../src/core/maximize/induced-path/frontier-dp/strip-bounds.ts';
import { sweep } from '../../src/core/maximize/induced-path/frontier-dp/sweep.ts';
import { InducedPathSearch } from '../../src/core/maximize/induced-path/induced-path-search.ts';
import { walkPath } from '../../src/core/maximize/induced-path/marked-path.ts';
import { rimBound } from '../../src/core/maximize/induced-path/rim-bound.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/classic.ts';
import { finish } from '../../src/core/steps.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { inducedPaths, plainLength } from '../support/oracles.ts';

function searchOf(board, threadIndex = 0) {
  return new InducedPathSearch(puzzleOf(board), firstIncumbent(puzzleOf(board)), {
    ...DEFAULT_SETTINGS,
    threadIndex,
    threadCount: 8,
    memory: 1e8,
  });
}

function sweepBoard(board, { threadIndex = 0, stripCount = 2, width = Infinity, cells = 0 } = {}) {
  const search = searchOf(board, threadIndex);
  const { scan, region } = search.wholeBoard;
  const strips = finish(solveStrips(region, scanStrips(search.grid, scan, region, stripCount)));
  const options = {
    width,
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

describe('bounds', () => {
  const boards = mazes({ min: 6, width: 10, height: 14, density: 0.25 }).filter(hasRoom);

  it('never fall below the exact sweep, with painted walls', () => {
    forAll(60, boards, (board) => {
      // StripBounds one cell wide, and no limit, leave nothing for a faulty table to prune.
      const exact = sweepBoard(board, { stripCount: 14 }).solutions.cells;
      const { region, strips, solutions, lowestDropped, search } = sweepBoard(board, {
        stripCount: 1,
        width: 3,
      });
      expect((region.capacity - strips.leastWaste) / 3).toBeGreaterThanOrEqual(exact);
      expect(
        Math.max(solutions?.cells ?? 0, (region.capacity - lowestDropped) / 3),
      ).toBeGreaterThanOrEqual(exact);
      finish(rimBound.run(search));
      expect(search.incumbent.upperBound).toBeGreaterThanOrEqual(exact);
    });
  });

  it('close in on the conjecture at 100×100, where the waste formula gives 6,733', () => {
    const search = searchOf(bareBoard({ width: 100, height: 100 }));
    expect(search.incumbent.upperBound).toBe(6733);
    finish(rimBound.run(search));
    expect(search.incumbent.upperBound).toBe(6551);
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
      (board, horizon, stage) => {
        const { search, solutions, region } = sweepBoard(board);
        const least = (size) =>
          finish(fewestWalls(search.grid, solutions, { stage: size, width: Infinity, horizon }))
            .leastWalls;
        expect(least(stage)).toBe(least(region.indices.length));
      },
    );
  });
});
