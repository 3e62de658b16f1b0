import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { Crossover } from '../../src/core/maximize/placement/annealing/crossover.ts';
import { ElitePool } from '../../src/core/maximize/placement/annealing/genetic.ts';
import { PlacementSearch } from '../../src/core/maximize/placement/placement-search.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { Random } from '../../src/core/random.ts';
import { columnOf, indexAt, rowOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { patheryCode, walkByTable } from '../support/levels.ts';

const maze = (cells, ...sites) => ({ cells, sites });

function lengthsIn(pool) {
  const random = new Random(1);
  const picks = Array.from({ length: 2000 }, () => pool.pick(random).cells);
  return [...new Set(picks)].sort((a, b) => b - a);
}

describe('the elite pool', () => {
  it('keeps only the longest of mazes that are alike', () => {
    const pool = new ElitePool();
    pool.admit(maze(30, 1, 2, 3, 4));
    pool.admit(maze(20, 1, 2, 7, 8));
    pool.admit(maze(29, 1, 2, 3, 5));
    expect(lengthsIn(pool)).toEqual([30, 20]);
    pool.admit(maze(31, 1, 2, 3, 7));
    expect(lengthsIn(pool)).toEqual([31]);
  });

  it('drops its shortest mazes when it is full', () => {
    const pool = new ElitePool();
    for (let site = 0; site < 100; site++) pool.admit(maze(1 + ((37 * site) % 100), site));
    expect(pool.size).toBeLessThan(100);
    expect(lengthsIn(pool)).toEqual(Array.from({ length: pool.size }, (_, rank) => 100 - rank));
  });
});

describe('crossover', () => {
  const [width, height] = [31, 5];
  /** Walls across the board, with their gaps at the top and the bottom in turn. */
  const baffles = (...columns) =>
    columns.flatMap((x, at) => [0, 1, 2, 3].map((y) => [x, y + (at % 2)]));

  function rowsWith(towers) {
    const rows = Array.from({ length: height }, () => Array(width).fill('.'));
    [rows[0][0], rows[0][width - 1]] = ['s1', 'f1'];
    for (const [x, y] of towers) rows[y][x] = '#';
    return rows;
  }

  it.each([48, 30])(
    'gives lawful children within a budget of %d, some longer than both parents',
    (budget) => {
      const puzzle = withRules(readInput(patheryCode(rowsWith([]))).puzzle, { budget });
      const search = new PlacementSearch(
        puzzle,
        new Maximizer(questionOf(puzzle)).incumbent,
        DEFAULT_SETTINGS,
      );
      const { grid } = search;
      const parents = [baffles(1, 3, 5, 7, 9, 11), baffles(2, 21, 23, 25, 27, 29)].map(
        (towers) => ({
          cells: walkByTable(rowsWith(towers)).moves + 1,
          sites: towers.map(([x, y]) => indexAt(grid, x, y)),
        }),
      );
      const crossover = new Crossover(search);
      let longest = 0;
      for (let tries = 0; tries < 30; tries++) {
        const child = finish(crossover.childOf(...parents));
        if (!child) continue;
        expect(child.length).toBeLessThanOrEqual(budget);
        const walked = walkByTable(
          rowsWith(child.map((site) => [columnOf(grid, site), rowOf(grid, site)])),
        );
        expect(walked).toBeTruthy();
        longest = Math.max(longest, walked.moves + 1);
      }
      expect(longest).toBeGreaterThan(Math.max(...parents.map(({ cells }) => cells)));
    },
  );
});
