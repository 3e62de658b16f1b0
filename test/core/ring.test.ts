import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeProof } from '../../src/core/maximize/describe.ts';
import { isLengthProved } from '../../src/core/maximize/incumbent.ts';
import { InducedPathSearch } from '../../src/core/maximize/induced-path/induced-path-search.ts';
import { insideWaste } from '../../src/core/maximize/induced-path/ring/ring-bound.ts';
import { RingAutomaton } from '../../src/core/maximize/induced-path/ring/ring-automaton.ts';
import { ringSteps } from '../../src/core/maximize/induced-path/ring/ring-order.ts';
import { ringWaste } from '../../src/core/maximize/induced-path/ring/ring-sweep.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { paddedGridOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize } from '../../src/index.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { inducedPaths, plainLength } from '../support/oracles.ts';
import { plainCapacity, plainRingWaste } from '../support/plain-ring.ts';

function fastWaste(board, depth, { side = 0, shift = 0, bytes = 1e8, observer = {} } = {}) {
  const box = { x: 0, y: 0, width: board.width, height: board.height };
  const columns = ringSteps(paddedGridOf(board), { box, depth, side, shift });
  return finish(ringWaste(columns, new RingAutomaton(bytes), observer));
}

function longestPath(board) {
  let most = 0;
  for (const { length } of inducedPaths(board)) most = Math.max(most, length);
  return most;
}

const boards = (options) => mazes(options).filter((board) => plainLength(board) > 2);
const shortSide = ({ width, height }) => Math.min(width, height);
const cuts = fc.record({ side: fc.nat(3), shift: fc.integer({ min: -2, max: 2 }) });

describe('the ring bound', () => {
  it('equals that of a plain implementation, with any rocks and ends', () => {
    const bytes = fc.constantFrom(0, 1e8);
    forAll(
      120,
      boards({ min: 5, width: 11, density: 0.25 }),
      fc.nat(3),
      bytes,
      (board, more, most) => {
        const depth = Math.min(1 + more, (shortSide(board) - 1) >> 1);
        expect(fastWaste(board, depth, { bytes: most })).toBe(
          plainRingWaste(board, depth, board.width >> 1),
        );
      },
    );
  });

  it('equals it too where whole periods of a side are skipped', () => {
    for (const [width, depth] of [
      [61, 2],
      [62, 3],
      [75, 3],
    ]) {
      const board = bareBoard({ width, height: 11, x1: 3, y1: 1 });
      const repeats = [];
      const observer = { onRepeat: (repeat) => repeats.push(repeat) };
      expect(fastWaste(board, depth, { observer })).toBe(plainRingWaste(board, depth, width >> 1));
      expect(repeats.length).toBeGreaterThan(0);
    }
  });

  it('is never below the longest of all paths, in either implementation', () => {
    let tight = 0;
    forAll(
      300,
      boards({ min: 3, width: 7, height: 6, density: 0.3 }),
      fc.nat(2),
      cuts,
      (board, more, cut) => {
        const depth = Math.min(1 + more, shortSide(board) >> 1);
        const least = plainCapacity(board) - 3 * longestPath(board);
        const waste = fastWaste(board, depth, cut);
        expect(waste).toBeLessThanOrEqual(least);
        expect(plainRingWaste(board, depth, board.width >> 1)).toBeLessThanOrEqual(least);
        tight += Number(waste === least);
      },
    );
    expect(tight).toBeGreaterThan(10);
  });

  it('with the strips inside it, is never below the exact search', () => {
    forAll(
      40,
      boards({ min: 9, width: 12, density: 0.15 }),
      fc.nat(3),
      cuts,
      (board, more, cut) => {
        const { cells, lengthProved } = maximize(board, { work: 1e9 });
        expect(lengthProved).toBe(true);
        const puzzle = puzzleOf(board, { breaks: 0 });
        const search = new InducedPathSearch(puzzle, questionOf(puzzle).first, DEFAULT_SETTINGS);
        const { grid, box } = search;
        const depth = Math.min(2 + more, (shortSide(box) - 1) >> 1);
        fc.pre(depth > 0);
        const ring = finish(
          ringWaste(ringSteps(grid, { box, depth, ...cut }), new RingAutomaton(1e8)),
        );
        const waste = ring + finish(insideWaste(search, depth));
        expect(search.wholeBoard.region.capacity - waste).toBeGreaterThanOrEqual(3 * cells);
      },
    );
  });

  it('proves a size past the reach of the sweep, and says how', () => {
    const maximizer = new Maximizer(questionOf(puzzleOf(bareBoard({ width: 50, height: 50 }))));
    while (!isLengthProved(maximizer.incumbent) && maximizer.work < 1e8) maximizer.step();
    // OEIS A357234 conjectures round((2N² − 4N + 28) / 3).
    expect(maximizer.incumbent).toMatchObject({ route: { cells: 1609 }, upperBound: 1609 });
    expect(describeProof(maximizer.incumbent)).toBe(
      'A sweep round the rim rules out a longer route.',
    );
  });

  it('stops the run if a bound is ever below a real maze', () => {
    const puzzle = puzzleOf(bareBoard({ width: 5, height: 5 }));
    const search = new InducedPathSearch(puzzle, questionOf(puzzle).first, DEFAULT_SETTINGS);
    expect(() => search.proveAtMost(7, 'ring')).toThrow('no maze is longer than a bound');
  });
});
