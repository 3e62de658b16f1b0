// What only cut corners bring. The tests of weights also run under each rule for corners.
import PF from 'pathfinding';
import { describe, expect, it } from 'vitest';
import { buildOrder } from '../../src/core/maximize/build-order/build-order.ts';
import { areWallsProved } from '../../src/core/maximize/incumbent.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { withDiagonals } from '../../src/core/model/level-edits.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { cellsUnder } from '../../src/core/model/towers.ts';
import { Random } from '../../src/core/random.ts';
import { findRoute, scoredRoute } from '../../src/core/route/find-route.ts';
import { finish } from '../../src/core/steps.ts';
import { emptyMaze, link, maximize, readPuzzle, solve, writeMaze } from '../../src/index.ts';
import { questionKey } from '../../src/state/session/answers.ts';
import { effort } from '../support/effort.ts';
import { subsets, withCells } from '../support/oracles.ts';
import { randomWeighted } from '../support/weighted.ts';

const SQUEEZE = 'S#\n#F';

describe.each([
  [1, PF.DiagonalMovement.IfAtMostOneObstacle],
  [2, PF.DiagonalMovement.Always],
] as const)('with %i corners cut', (cutCorners, diagonalMovement) => {
  it('a route costs what that of PathFinding.js does', () => {
    const random = new Random(cutCorners);
    for (let round = 0; round < effort(300); round++) {
      const [width, height] = [2 + random.below(20), 2 + random.below(20)];
      const share = random.pick([0.1, 0.3, 0.5]);
      const walls = new Uint8Array(width * height).map(() => Number(random.fraction() < share));
      const [start, goal] = random.shuffle([...walls.keys()]);
      walls[start] = walls[goal] = 0;
      const rows = Array.from({ length: height }, (_, y) => [
        ...walls.subarray(y * width, (y + 1) * width),
      ]);
      const ends = [start, goal].flatMap((cell) => [cell % width, Math.floor(cell / width)]);
      const finder = new PF.AStarFinder({ diagonalMovement, heuristic: () => 0 });
      const path = finder.findPath(...ends, new PF.Grid(rows));
      const puzzle = withDiagonals(
        puzzleOf({ width, height, walls, start, goal }),
        true,
        cutCorners,
      );
      expect(finish(findRoute(puzzle, 0))?.cost ?? 0).toBeCloseTo(PF.Util.pathLength(path), 9);
    }
  });

  it('Maximize proves what trying every set of towers gives', () => {
    const random = new Random(cutCorners);
    for (let round = 0; round < effort(40, 1000); round++) {
      const given = randomWeighted(random, 5, 4, random.pick([0, 0.2, 0.4]));
      const [budget, footprint] = [2 + random.below(2), random.pick([1, 1, 2] as const)];
      const against = given.rules.breaks % 2;
      const puzzle = withRules(withDiagonals(given, true, cutCorners), {
        budget,
        footprint,
        against,
      });
      const { level, walls } = puzzle;
      if (!finish(scoredRoute(puzzle))) continue;
      const isFree = (cell) =>
        !walls[cell] && level.markers.every((marker) => marker.cell !== cell);
      const towers = [...walls.keys()]
        .map((cell) => cellsUnder(level, cell, footprint))
        .filter((cells) => cells?.every(isFree));
      let best = [0, 0];
      for (let size = 0; size <= budget; size++) {
        for (const chosen of subsets(towers, size)) {
          const cells = chosen.flat();
          if (new Set(cells).size < cells.length) continue;
          const route = finish(scoredRoute({ ...puzzle, walls: withCells(walls, cells, 1) }));
          if (route && route.score > best[0]) best = [route.score, chosen.length];
        }
      }
      const maximizer = new Maximizer(questionOf(puzzle));
      while (maximizer.step());
      const { incumbent } = maximizer;
      expect([incumbent.route.score, incumbent.added, areWallsProved(incumbent)]).toEqual([
        ...best,
        true,
      ]);
    }
  });

  it('every step of a build order leaves a route of the cost that it states', () => {
    const random = new Random(cutCorners);
    for (let round = 0; round < effort(12, 200); round++) {
      const puzzle = withDiagonals(randomWeighted(random, 10, 9, 0.3), true, cutCorners);
      if (!finish(scoredRoute(puzzle))) continue;
      const maximizer = new Maximizer(questionOf(puzzle));
      maximizer.stepUntil(Infinity, 1e5);
      // With little effort only some steps are measured, and the rest rest on an argument.
      const order = finish(
        buildOrder(puzzle, maximizer.incumbent, { effort: random.pick([2e3, 2e5]) }),
      );
      let { walls } = puzzle;
      for (const [at, { tower, cells }] of order.steps.entries()) {
        walls = walls.with(tower, 1);
        const score = finish(scoredRoute({ ...puzzle, walls }))?.score ?? 0;
        expect([score === 0, cells ?? score]).toEqual([
          order.cut?.steps.includes(at) ?? false,
          score,
        ]);
      }
    }
  });
});

it('only a squeeze saves a break', () => {
  const needed = [0, 1, 2].map(
    (cutCorners) => solve(SQUEEZE, { diagonal: true, cutCorners, breaks: 0 }).breaksNeeded,
  );
  expect(needed).toEqual([1, 1, 0]);
});

it.each([{}, { budget: 12 }, { footprint: 2 }, { against: 1 }, { costs: true }])(
  'Maximize improves a board whose only route squeezes, with %j',
  (rules) => {
    const rows = ['S#', '#.', ...Array(8).fill('..')].map((row) =>
      row.padEnd(10, rules.costs ? '3' : '.'),
    );
    const text = `${rows.join('\n').slice(0, -1)}F`;
    const { cost } = maximize(text, { ...rules, cutCorners: 2, work: 5e5 });
    expect(cost).toBeGreaterThan(
      1.3 * solve(text, { costs: rules.costs, cutCorners: 2, breaks: 0 }).cost,
    );
  },
);

it('cut corners imply diagonal steps, and go when those are forbidden', () => {
  const { level, walls } = readPuzzle(SQUEEZE).puzzle;
  const inputs = [
    link(SQUEEZE, { cutCorners: 2 }),
    `Mazebreak level\ncut corners: 2\n${SQUEEZE}`,
    { level: { ...level, hasDiagonals: undefined, cutCorners: 2 }, walls },
  ];
  for (const input of inputs) {
    const ruleWith = (options) => {
      const { hasDiagonals, cutCorners } = readPuzzle(input, options).puzzle.level;
      return [hasDiagonals, cutCorners];
    };
    expect([{}, { diagonal: true }, { cutCorners: 0 }, { diagonal: false }].map(ruleWith)).toEqual([
      [true, 2],
      [true, 2],
      [true, 0],
      [false, 0],
    ]);
  }
});

it('what cannot be is refused by name', () => {
  const { level, walls } = readPuzzle(SQUEEZE).puzzle;
  expect(() => solve(SQUEEZE, { diagonal: false, cutCorners: 1 })).toThrow('`cutCorners`');
  expect(() => solve(SQUEEZE, { cutCorners: 3 })).toThrow(/cutCorners.*0, 1, 2/);
  expect(() => solve({ level: { ...level, cutCorners: 1 }, walls })).toThrow('level.cutCorners');
  expect(() => solve('Mazebreak level\ndiagonal: no\ncut corners: 1\nSF')).toThrow('"cut corners"');
  for (const form of ['python', 'pathery'])
    expect(() => writeMaze('S.F', form, { cutCorners: 1 })).toThrow('corner cutting');
});

it('each rule for corners is a question of its own', () => {
  const keys = [0, 1, 2].map((cutCorners) =>
    questionKey(readPuzzle(emptyMaze(4, 4), { diagonal: true, cutCorners }).puzzle),
  );
  expect(new Set(keys).size).toBe(3);
});
