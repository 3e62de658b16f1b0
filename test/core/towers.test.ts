import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { describeIncumbent } from '../../src/core/maximize/describe.ts';
import { areWallsProved } from '../../src/core/maximize/incumbent.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { FieldEvaluator } from '../../src/core/route/kernels/fields/field-evaluator.ts';
import { indexAt, paddingOf } from '../../src/core/route/padded-grid.ts';
import { effort, IS_LONG } from '../support/effort.ts';
import { levels, patheryCode, tileRows, walkByTable } from '../support/levels.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { bruteMaximize, plainLength, walkerLength } from '../support/oracles.ts';

const puzzleFrom = (rows, rules = {}) =>
  withRules(readInput(patheryCode(rows)).puzzle, { isImproving: false, ...rules });
const cellsIn = (rows) => {
  const walked = walkByTable(rows);
  return walked ? walked.moves + walked.lanes.length : 0;
};

function maximized(puzzle, work, settings = {}) {
  const maximizer = new Maximizer(questionOf(puzzle), settings);
  maximizer.stepUntil(Infinity, work);
  return maximizer.incumbent;
}

/** The most cells and the fewest towers for them, over every set of towers. */
function bruteTowers(rows, budget, side, from = 0) {
  const width = rows[0].length;
  let best = { cells: cellsIn(rows), towers: 0 };
  for (let at = from; budget > 0 && at < width * rows.length; at++) {
    const [left, top] = [at % width, Math.floor(at / width)];
    const isUnder = (x, y) => x >= left && x < left + side && y >= top && y < top + side;
    const ground = rows.flatMap((row, y) => row.filter((tile, x) => isUnder(x, y) && tile === '.'));
    if (ground.length < side * side) continue;
    const built = rows.map((row, y) => row.map((tile, x) => (isUnder(x, y) ? '#' : tile)));
    const { cells, towers } = bruteTowers(built, budget - 1, side, at + 1);
    if ((cells - best.cells || best.towers - towers - 1) > 0) best = { cells, towers: towers + 1 };
  }
  return best;
}

describe('distance fields', () => {
  /** With rock below it, a level is too large for a bitboard. One that is widened just fills it. */
  const buried = (rows) =>
    [...rows, ...Array(64).fill(rows[0].map(() => 'r1'))].map((row) => [...row]);
  const widened = (rows) => {
    const room = Math.min(61, Math.floor(256 / rows.length) - 2) - rows[0].length;
    return rows.map((row) => [...row.slice(0, 1), ...Array(room).fill('.'), ...row.slice(1)]);
  };

  it.each([
    ['as it is', structuredClone, 200],
    ['on a queue', buried, 150],
    ['across a full bitboard', widened, effort(2, 6)],
  ])('give the score of the oracle through any changes to a level %s', (_, reshape, runs) => {
    const changes = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), {
      minLength: 8,
      maxLength: 8,
    });
    forAll(runs, levels(), changes, (level, series) => {
      const rows = reshape(level);
      const puzzle = puzzleFrom(rows);
      const evaluator = new FieldEvaluator(puzzle);
      const free = rows.flatMap((row, y) =>
        row.flatMap((tile, x) => (tile.length === 1 ? [[x, y]] : [])),
      );
      fc.pre(free.length > 0);
      for (const picks of series) {
        for (const [x, y] of picks.map((pick) => free[pick % free.length])) {
          rows[y][x] = rows[y][x] === '#' ? '.' : '#';
          evaluator.toggle(indexAt(paddingOf(puzzle.level), x, y));
        }
        expect(evaluator.score()).toBe(cellsIn(rows.slice(0, level.length)));
      }
    });
  });
});

describe('proofs', () => {
  const kinds = {
    'checkpoints and two lanes': 's2 c1 c1 c2 r1 p1 x1 x2',
    teleports: 't1 u1 u1 c1',
    'repeated tiles': 'c1 c1 c1 f1 s1',
    ice: 'z5 z5 c1 #',
  };

  it.each(Object.entries(kinds))('agree with every set of walls, with %s', (_, tiles) => {
    const boards = levels([...tiles.split(' '), '.', '.', '.', '.'], 4).filter(walkByTable);
    forAll(40, boards, fc.nat(3), (rows, budget) => {
      const best = maximized(puzzleFrom(rows, { budget }), 1e7);
      const { cells, towers } = bruteTowers(rows, budget, 1);
      expect([best.route.cells, best.upperBound, best.added, best.wallBound]).toEqual([
        cells,
        cells,
        towers,
        towers,
      ]);
    });
  });

  it('agree with every set of 2×2 towers', () => {
    const boards = levels('c1 t1 u1 s2 z5 . . . . . . . . . . . . . . .'.split(' '), 6).filter(
      walkByTable,
    );
    forAll(60, boards, fc.nat(2), (rows, budget) => {
      const best = maximized(puzzleFrom(rows, { budget, footprint: 2 }), 1e7);
      const { cells, towers } = bruteTowers(rows, budget, 2);
      expect([best.route.cells, best.upperBound, best.added]).toEqual([cells, cells, towers]);
    });
  });

  it('agree with every set of walls against a walker who breaks some', () => {
    const boards = mazes({ width: 4, height: 3, density: 0.1 }).filter(
      (board) => plainLength(board) > 1,
    );
    forAll(40, boards, fc.nat(4), fc.nat(2), (board, budget, against) => {
      const classic = puzzleOf(board, { budget, against });
      const best = maximized(
        { ...classic, level: { ...classic.level, tieBreak: 'clockwise' } },
        1e7,
      );
      const { cells } = bruteMaximize(board, { budget, breaks: against });
      expect([best.route.cells, best.upperBound]).toEqual([cells, cells]);
    });
  });

  it('go on past walls that leave no route, where one more steers the walker past a dead end', () => {
    // A wall beside the start sends the walker into the teleport, whose exit is shut in.
    const rows = tileRows(
      '.  .  .  .  .  r1 u1',
      '.  .  .  .  .  r1 r1',
      's1 .  .  f1 .  .  .',
      '.  t1 .  .  .  .  .',
    );
    const best = maximized(puzzleFrom(rows, { budget: 3 }), 1e7);
    expect(areWallsProved(best)).toBe(true);
    expect(best.route.cells).toBe(bruteTowers(rows, 3, 1).cells);
  });
});

describe('the search for towers', () => {
  it('reaches 41 cells on 12×10 with eight 2×2 towers', () => {
    const board = { ...bareBoard({ width: 12, height: 10 }), start: 48, goal: 71 };
    const best = maximized(puzzleOf(board, { budget: 8, footprint: 2 }), 4e6);
    expect([best.route.cells, best.added]).toEqual([41, 8]);
  });

  it('leads every leg through one corridor, and claims no bound', () => {
    const rows = Array.from({ length: 15 }, () => Array(15).fill('.'));
    for (const [tile, x, y] of [
      ['s1', 2, 2],
      ['c1', 2, 7],
      ['c2', 12, 7],
      ['c3', 12, 2],
      ['c4', 7, 12],
      ['f1', 12, 12],
    ])
      rows[y][x] = tile;
    const puzzle = puzzleFrom(rows);
    const best = maximized(puzzle, 4e6);
    const visits = new Uint8Array(225);
    for (const cell of best.route.lanes[0].path) visits[cell]++;
    const movesOnSharedCells = visits.reduce((sum, count) => sum + (count >= 4 ? count : 0), 0);
    expect(visits).toContain(5);
    expect(movesOnSharedCells).toBeGreaterThan(best.route.moves / 2);
    expect(describeIncumbent(puzzle, best)).toMatch(/longest found; a longer one may exist\.$/);
  });

  it.each([
    [['p1'], 0.5],
    [['c1', 'c2', 'c3'], 1.6],
    [['s2', 'c1', 'z5', 'x2', 't1', 'u1'], 1.2],
  ])('fills a large level with %j from its first moments', (tiles, leastShare) => {
    const rows = Array.from({ length: 80 }, () => Array(80).fill('.'));
    ['s1', 'f1', ...tiles].forEach(
      (tile, at) => (rows[(7 + 31 * at) % 80][(3 + 47 * at) % 80] = tile),
    );
    expect(maximized(puzzleFrom(rows), 5e5).route.cells).toBeGreaterThan(leastShare * 80 * 80);
  });

  it('repeats itself for a seed', () => {
    const puzzle = puzzleFrom(tileRows(...Array(6).fill('s1 . . . . c1 . . . . f1')), {
      budget: 12,
    });
    const [first, again] = [1, 1].map((seed) => maximized(puzzle, 2e5, { seed }));
    expect(first.added).toBeGreaterThan(0);
    expect(again.walls).toEqual(first.walls);
  });
});

describe('a small budget on a large board', () => {
  it('is proved on a contracted board, as trying every set of walls would', () => {
    const boards = fc
      .tuple(fc.integer({ min: 2, max: 4 }), fc.nat(), fc.nat(), fc.option(fc.nat()), fc.boolean())
      .map(([narrow, start, goal, wall, isUpright]) => {
        const board = bareBoard(
          isUpright ? { width: narrow, height: 14 } : { width: 14, height: narrow },
        );
        const size = board.walls.length;
        if (wall !== null) board.walls[wall % size] = 1;
        board.walls[start % size] = board.walls[goal % size] = 0;
        return { ...board, start: start % size, goal: goal % size };
      });
    forAll(60, boards, fc.integer({ min: 1, max: 2 }), fc.nat(1), (board, budget, against) => {
      const best = maximized(puzzleOf(board, { budget, against }), 1e8);
      const free = Array.from({ length: board.walls.length }, (_, cell) => cell).filter(
        (cell) => !board.walls[cell] && cell !== board.start && cell !== board.goal,
      );
      const sets = [
        [],
        ...free.flatMap((a) =>
          budget === 1 ? [[a]] : free.filter((b) => b >= a).map((b) => [a, b]),
        ),
      ];
      const lengths = sets.map((set) => {
        const built = {
          ...board,
          walls: board.walls.map((wall, cell) => wall | set.includes(cell)),
        };
        return plainLength(built) === null ? 0 : walkerLength(built, against);
      });
      expect([best.route.cells, best.upperBound]).toEqual(Array(2).fill(Math.max(...lengths)));
    });
  });

  it.each(IS_LONG ? [1, 3] : [1])(
    'gives 201 cells at 100×100 with five walls, for seed %d',
    (seed) => {
      const best = maximized(puzzleOf(bareBoard({ width: 100, height: 100 }), { budget: 5 }), 1e8, {
        seed,
      });
      expect([best.route.cells, best.upperBound]).toEqual([201, 201]);
    },
  );
});
