import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeProof } from '../../src/core/maximize/describe.ts';
import { isLengthProved } from '../../src/core/maximize/incumbent.ts';
import { InducedPathSearch } from '../../src/core/maximize/induced-path/induced-path-search.ts';
import { insideWaste } from '../../src/core/maximize/induced-path/ring/ring-bound.ts';
import { EndRings, ringsRoundEnds } from '../../src/core/maximize/induced-path/ring/end-rings.ts';
import { RingAutomaton } from '../../src/core/maximize/induced-path/ring/ring-automaton.ts';
import { ringSteps } from '../../src/core/maximize/induced-path/ring/ring-order.ts';
import { RingSweep } from '../../src/core/maximize/induced-path/ring/ring-sweep.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { paddedGridOf } from '../../src/core/route/padded-grid.ts';
import { pathOf } from '../../src/core/route/route.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize } from '../../src/index.ts';
import { bareBoard, forAll, mazes } from '../support/mazes.ts';
import { inducedPaths, plainLength } from '../support/oracles.ts';
import { plainCapacity, plainRingWaste } from '../support/plain-ring.ts';

const boxOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

function sweepOf(board, depth, { shift = 0, bytes = 1e8, observer = {} } = {}) {
  const steps = ringSteps(paddedGridOf(board), { box: boxOf(board), depth, shift });
  return new RingSweep(steps, new RingAutomaton(bytes), observer);
}

const fastWaste = (board, depth, options) => finish(sweepOf(board, depth, options).firstLap());

/** The bound of the ring with its cut, and then those of three more laps. */
const lapWastes = (ring) => [
  finish(ring.firstLap()),
  ...[1, 2, 3].map(() => finish(ring.nextLap()).waste),
];

const closedWaste = (board, ring) =>
  finish(new RingSweep(ringSteps(paddedGridOf(board), ring), new RingAutomaton(1e8)).closedWaste());

function cellsOf({ width }, { box, depth }) {
  const cells = [];
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      if (Math.min(x, y, box.width - 1 - x, box.height - 1 - y) < depth)
        cells.push((box.y + y) * width + box.x + x);
    }
  }
  return cells;
}

/** The edges between two walls of a ring, and between a wall of it and the rim, on a bare board. */
function wasteWithin({ width, height }, cells, path) {
  const walls = new Set(cells);
  for (const cell of path) walls.delete(cell);
  let waste = 0;
  for (const cell of walls) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    waste += Number(x === 0) + Number(x === width - 1 || walls.has(cell + 1));
    waste += Number(y === 0) + Number(y === height - 1 || walls.has(cell + width));
  }
  return waste;
}

function longestPath(board) {
  let most = 0;
  for (const { length } of inducedPaths(board)) most = Math.max(most, length);
  return most;
}

const boards = (options) => mazes(options).filter((board) => plainLength(board) > 2);
const shortSide = ({ width, height }) => Math.min(width, height);
const cuts = fc.record({ shift: fc.integer({ min: -2, max: 2 }) });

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
    let [tight, tighter] = [0, 0];
    forAll(
      300,
      boards({ min: 3, width: 7, height: 6, density: 0.3 }),
      fc.nat(2),
      cuts,
      (board, more, cut) => {
        const depth = Math.min(1 + more, shortSide(board) >> 1);
        const least = plainCapacity(board) - 3 * longestPath(board);
        const [waste, ...closed] = lapWastes(sweepOf(board, depth, cut));
        expect(Math.max(waste, ...closed)).toBeLessThanOrEqual(least);
        tighter += Number(Math.max(...closed) > waste);
        expect(plainRingWaste(board, depth, board.width >> 1)).toBeLessThanOrEqual(least);
        tight += Number(waste === least);
      },
    );
    expect(tight).toBeGreaterThan(10);
    expect(tighter).toBeGreaterThan(10);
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
        const ring = new RingSweep(ringSteps(grid, { box, depth, ...cut }), new RingAutomaton(1e8));
        const waste = Math.max(...lapWastes(ring)) + finish(insideWaste(search, depth));
        expect(search.capacity).toBe(search.wholeBoard.region.capacity);
        expect(search.capacity - waste).toBeGreaterThanOrEqual(3 * cells);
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

  it('proves a rectangle that the ring with a cut leaves 2 cells short', () => {
    const board = bareBoard({ width: 41, height: 27 });
    const maximizer = new Maximizer(questionOf(puzzleOf(board)));
    while (!isLengthProved(maximizer.incumbent) && maximizer.work < 2e7) maximizer.step();
    const { route, upperBound } = maximizer.incumbent;
    expect(upperBound).toBe(route.cells);
    expect(plainCapacity(board) - fastWaste(board, 9)).toBeGreaterThanOrEqual(3 * (upperBound + 2));
  });

  it('stops the run if a bound is ever below a real maze', () => {
    const puzzle = puzzleOf(bareBoard({ width: 5, height: 5 }));
    const search = new InducedPathSearch(puzzle, questionOf(puzzle).first, DEFAULT_SETTINGS);
    expect(() => search.proveAtMost(7, 'ring')).toThrow('no maze is longer than a bound');
  });
});

describe('the rings round the ends', () => {
  it('waste no more than any path does there', () => {
    let tight = 0;
    for (const [width, height, depth, x2, y2] of [
      [5, 5, 2, 0, 0],
      [5, 5, 2, 1, 0],
      [6, 5, 2, 5, 2],
      [6, 6, 2, 5, 5],
      [6, 6, 2, 5, 2],
      [7, 7, 3, 0, 0],
    ]) {
      const board = bareBoard({ width, height, x1: depth, y1: depth, x2, y2 });
      const box = boxOf({ width: 2 * depth + 1, height: 2 * depth + 1 });
      const ring = { box, depth, shift: 0, isCrossedOddly: true };
      const cells = cellsOf(board, ring);
      let least = Infinity;
      for (const path of inducedPaths(board))
        least = Math.min(least, wasteWithin(board, cells, path));
      const waste = closedWaste(board, ring);
      expect(waste).toBeLessThanOrEqual(least);
      tight += Number(waste === least);
    }
    expect(tight).toBeGreaterThan(2);
  });

  it('share no cell with each other, with an end, or with the ring round the rim', () => {
    forAll(200, boards({ min: 10, width: 40, density: 0 }), fc.nat(8), (board, more) => {
      const [box, margin] = [boxOf(board), 1 + more];
      const cells = ringsRoundEnds(paddedGridOf(board), box, margin).flatMap((ring) =>
        cellsOf(board, ring),
      );
      const taken = new Set([...cellsOf(board, { box, depth: margin }), board.start, board.goal]);
      expect(new Set([...taken, ...cells]).size).toBe(taken.size + cells.length);
    });
  });

  it('find most of what a good maze wastes there, and never more', () => {
    const board = bareBoard({ width: 40, height: 40, x1: 20, y1: 17, x2: 0, y2: 39 });
    const maximizer = new Maximizer(questionOf(puzzleOf(board)));
    maximizer.stepUntil(Infinity, 1e6);
    const [grid, path] = [paddedGridOf(board), pathOf(maximizer.incumbent.route)];
    const real = ringsRoundEnds(grid, boxOf(board), 5).reduce(
      (sum, ring) => sum + wasteWithin(board, cellsOf(board, ring), path),
      0,
    );
    const waste = finish(new EndRings(grid, boxOf(board)).waste(5));
    expect(waste).toBeLessThanOrEqual(real);
    expect(waste).toBeGreaterThan(real / 2);
  });
});
