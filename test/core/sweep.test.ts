import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { walkPath } from '../../src/core/maximize/field.ts';
import { DEFAULT_SETTINGS, firstStanding } from '../../src/core/maximize/maximizer.ts';
import { Search } from '../../src/core/maximize/search.ts';
import { tightenBound } from '../../src/core/maximize/strategies/bound.ts';
import { wholeBoard } from '../../src/core/maximize/strategies/whole-board.ts';
import { solveLanes } from '../../src/core/maximize/sweep/lanes.ts';
import { scanLanes } from '../../src/core/maximize/sweep/scan.ts';
import { sweep } from '../../src/core/maximize/sweep/sweep.ts';
import { fewestWalls } from '../../src/core/maximize/walls/fewest.ts';
import { finish } from '../../src/core/steps.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { inducedPaths, plainLength } from '../support/oracles.ts';

function searchOf(board, seat = 0) {
  return new Search(board, firstStanding(board), {
    ...DEFAULT_SETTINGS,
    seat,
    seats: 8,
    memory: 1e8,
  });
}

function sweepBoard(board, { seat = 0, laneCount = 2, width = Infinity, cells = 0 } = {}) {
  const search = searchOf(board, seat);
  const { scan, region } = wholeBoard(search);
  const lanes = finish(solveLanes(region, scanLanes(search.field, scan, region, laneCount)));
  const options = {
    width,
    wasteLimit: region.capacity - 3 * cells,
    keepTies: true,
    random: search.random,
  };
  return { search, region, lanes, ...finish(sweep(region, lanes, options)) };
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

  it('finds every longest path from any corner, with any lanes', () => {
    const boards = mazes({ min: 3, width: 6, density: 0.3 }).filter(hasRoom);
    forAll(150, boards, fc.nat(7), fc.integer({ min: 1, max: 3 }), (board, seat, laneCount) => {
      const lengths = [...inducedPaths(board)].map((path) => path.length);
      const longest = Math.max(...lengths);
      const { solutions, search } = sweepBoard(board, { seat, laneCount, cells: longest });
      expect([solutions.cells, solutions.count()]).toEqual([
        longest,
        lengths.filter((cells) => cells === longest).length,
      ]);
      const marks = new Uint8Array(search.field.rock.length);
      solutions.mark(marks, search.random);
      expect(walkPath(search.field, marks)).toHaveLength(longest);
    });
  });
});

describe('bounds', () => {
  const boards = mazes({ min: 6, width: 10, height: 14, density: 0.25 }).filter(hasRoom);

  it('never fall below the exact sweep, with painted walls', () => {
    forAll(60, boards, (board) => {
      // Lanes one cell wide, and no limit, leave nothing for a faulty table to prune.
      const exact = sweepBoard(board, { laneCount: 14 }).solutions.cells;
      const { region, lanes, solutions, lowestDropped, search } = sweepBoard(board, {
        laneCount: 1,
        width: 3,
      });
      expect((region.capacity - lanes.leastWaste) / 3).toBeGreaterThanOrEqual(exact);
      expect(
        Math.max(solutions?.cells ?? 0, (region.capacity - lowestDropped) / 3),
      ).toBeGreaterThanOrEqual(exact);
      finish(tightenBound(search));
      expect(search.standing.upperBound).toBeGreaterThanOrEqual(exact);
    });
  });

  it('close in on the conjecture at 100×100, where the waste formula gives 6,733', () => {
    const search = searchOf(bareBoard({ width: 100, height: 100 }));
    expect(search.standing.upperBound).toBe(6733);
    finish(tightenBound(search));
    expect(search.standing.upperBound).toBe(6551);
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
          finish(fewestWalls(search.field, solutions, { stage: size, width: Infinity, horizon }))
            .leastWalls;
        expect(least(stage)).toBe(least(region.spots.length));
      },
    );
  });
});
