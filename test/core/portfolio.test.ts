import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { BOUNDS, wasteBound, withParity } from '../../src/core/maximize/bounds.ts';
import { FIRST, runPortfolio } from '../../src/core/maximize/portfolio.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { finish } from '../../src/core/steps.ts';
import { patheryCode, tileRows } from '../support/levels.ts';
import { art, forAll, mazes } from '../support/mazes.ts';
import { bruteMaximize, plainLength } from '../support/oracles.ts';

describe('a portfolio', () => {
  /** The names of the strategies in the order that they took their steps. */
  function turnsOf(makePortfolio) {
    let turns = '';
    const strategy = (name, share, steps, supports = true) => ({
      supports: () => supports,
      share: typeof share === 'function' ? share : () => share,
      *run() {
        for (let step = 0; step < steps; step++) {
          turns += name;
          yield 10;
        }
      },
    });
    finish(runPortfolio({ puzzle: puzzleOf(art('S.F')) }, makePortfolio(strategy)));
    return turns;
  }

  it('never runs a strategy that does not support the puzzle, or that has no share', () => {
    expect(
      turnsOf((make) => [make('a', FIRST, 2, false), [make('b', 0, 2), make('c', 1, 2)]]),
    ).toBe('cc');
  });

  it('shares the work in proportion', () => {
    expect(turnsOf((make) => [make('a', 1, 3), make('b', 2, 6)])).toBe('abbabbabb');
  });

  it('runs an inner list in turn, and a head start before all else', () => {
    const headStart = (_, work) => (work < 30 ? FIRST : 1);
    expect(turnsOf((make) => [[make('a', 1, 2), make('b', 1, 1)], make('c', headStart, 5)])).toBe(
      'cccacacb',
    );
  });
});

describe('the bounds that take no search', () => {
  const rules = fc.record({ budget: fc.option(fc.nat(3)), against: fc.nat(3) });

  it('are never passed by any set of walls in a classic maze', () => {
    const used = new Set();
    forAll(
      300,
      mazes({ width: 4, height: 3, density: 0.25 }),
      rules,
      (board, { budget, against }) => {
        fc.pre(plainLength(board) !== null);
        const puzzle = puzzleOf(board, { budget, against });
        const best = bruteMaximize(board, { budget, breaks: against }).cells;
        for (const bound of BOUNDS.filter((each) => each.supports(kindOf(puzzle), puzzle))) {
          used.add(bound);
          const cells = bound.mostScore(puzzle);
          expect(withParity(puzzle, cells)).toBeGreaterThanOrEqual(best);
        }
      },
    );
    expect(used.size).toBe(BOUNDS.length);
  });

  it('keep out of a level where they would be false', () => {
    const { puzzle } = readInput(patheryCode(tileRows('c2 s1 . . f1 . c1'), 2));
    const { route, upperBound } = questionOf(puzzle).first;
    expect(route.cells).toBeGreaterThan(wasteBound.mostScore(puzzle));
    expect(upperBound).toBe(Infinity);
  });
});
