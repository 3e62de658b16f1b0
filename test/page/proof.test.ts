import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countEdges } from '../../src/core/explain/waste.ts';
import { isLengthProved } from '../../src/core/maximize/incumbent.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { pathOf } from '../../src/core/route/route.ts';
import { readPuzzle } from '../../src/library/puzzles.ts';
import { explainProof } from '../../src/ui/maximize/proof.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { cellsWhere, plainLength, sides } from '../support/oracles.ts';

function proved(puzzle, settings) {
  const question = questionOf(puzzle);
  const maximizer = new Maximizer(question, settings);
  while (maximizer.step());
  expect(isLengthProved(maximizer.incumbent)).toBe(true);
  return { board: question.board, best: maximizer.incumbent };
}

function proofOf(puzzle, changes = {}, settings = {}) {
  const { board, best } = proved(puzzle, settings);
  return explainProof(board, { ...best, ...changes }, 'cell');
}

/** The sides of some cells, each named by its midpoint in half cells. */
function edgesOf({ width }, cells) {
  return new Set(
    [...cells].flatMap((cell) => {
      const [x, y] = [2 * (cell % width) + 1, 2 * Math.floor(cell / width) + 1];
      return [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`];
    }),
  );
}

const midpoints = (boxes) =>
  boxes.map(({ x, y, width, height }) => `${2 * x + width},${2 * y + height}`).toSorted();

/** A cell is in a dead end if closing one other cell parts it from both ends. */
function usableCells(maze) {
  const open = cellsWhere(maze, (cell) => !maze.walls[cell]);
  const reached = (closed) => {
    const seen = new Set([maze.start, maze.goal].filter((end) => end !== closed));
    for (const cell of seen)
      for (const next of sides(maze, cell))
        if (!maze.walls[next] && next !== closed) seen.add(next);
    return seen.add(closed);
  };
  const all = open.map(reached);
  return open.filter((cell) => all.every((seen) => seen.has(cell)));
}

/** One side of an equation, such as "2×5×4 + 5 − 1". */
function valueOf(side) {
  const terms = side.replaceAll('− ', '+ -').split('+');
  return terms.reduce((sum, term) => sum + term.split('×').reduce((a, b) => a * b, 1), 0);
}

/** By parity, a longer route would need two more cells. */
function expectNoRoomLeft(lines, usable, cells) {
  expect(lines[1]).toContain(`has ${usable.length} cells`);
  expect([cells, cells + 1]).toContain(usable.length);
}

describe('the arithmetic of a proof', () => {
  it('counts the edges of the example in the manual', () => {
    const { edges, waste } = countEdges(bareBoard({ width: 3, height: 3 }), [0, 1, 2, 5, 8, 7, 6]);
    expect([edges, midpoints(waste)]).toEqual([24, ['0,3', '2,3']]);
  });

  it('agrees with an independent count, on any board and under any rules', () => {
    const rules = fc.oneof(
      fc.constant({}),
      fc.record({ budget: fc.option(fc.nat(4)), against: fc.nat(1) }),
    );
    const seen = new Set();
    forAll(400, mazes({ min: 2, width: 6, height: 5, density: 0.3 }), rules, (maze, chosen) => {
      fc.pre(plainLength(maze) !== null);
      const { board, best } = proved(puzzleOf(maze, chosen));
      const { lines, equation, marks, topic } = explainProof(board, best, 'cell');
      const { cells } = best.route;
      const usable = usableCells(maze);
      seen.add(equation?.[0]).add(topic);
      expect(lines.join(' ')).not.toContain(cells % 2 ? 'an even' : 'an odd');
      if (topic === 'proofs#dead-ends') expectNoRoomLeft(lines, usable, cells);
      if (!equation) return;
      const [all, touched] = [usable, pathOf(best.route)].map((some) => edgesOf(maze, some));
      const waste = [...all].filter((edge) => !touched.has(edge)).toSorted();
      expect(midpoints(marks.waste)).toEqual(waste);
      expect(equation[1].split('=').map(valueOf)).toEqual([3 * cells, 3 * cells]);
      expect(lines[0]).toMatch(new RegExp(`ha(s|ve) ${all.size} .* wastes ${waste.length}\\.$`));
      const wasteOfLonger = all.size - (3 * (cells + 2) + 1);
      expect(lines[1].replace(/−(?=\d)/, '-')).toMatch(
        new RegExp(`at least ${cells + 2},.* = ${wasteOfLonger}\\.$`),
      );
      expect(lines[2].includes('less than nothing')).toBe(wasteOfLonger < 0);
    });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        '3P = 2WH + W + H − 1 − waste',
        '3P = edges − 1 − waste',
        'proofs#dead-ends',
        'proofs#waste',
      ]),
    );
  });
});

describe('the argument', () => {
  const SQUARE = bareBoard({ width: 8, height: 8 });

  it.each([
    ['sweep', 'A sweep of the board', 'swept', 64],
    ['ring', 'round the rim', 'rim', 28],
    ['strips', 'in strips', undefined, undefined],
  ])('for %s names that search, and shades only what is known', (evidence, words, name, cells) => {
    const { lines, marks } = proofOf(puzzleOf(SQUARE), { lengthEvidence: evidence });
    const area = marks.region?.boxes.reduce((sum, { width, height }) => sum + width * height, 0);
    expect(lines[2]).toContain(words);
    expect([marks.region?.name, area]).toEqual([name, cells]);
  });

  it.each([
    ['no budget', art('S..', '..F'), { budget: 0 }, 'The budget is 0', 4],
    ['ends that touch', art('SF', '..'), {}, 'side by side', 2],
    ['a break for every cell', art('S..F', '....'), { against: 2 }, 'passes 2 cells between', 4],
    ['a small budget', art('S...F', '.....', '.....'), { budget: 1 }, 'with up to 1 wall', 7],
    ['towers', art('S....F', '......', '......'), { budget: 1, footprint: 2 }, 'if a tower', 10],
  ])('for %s is not about waste', (_, maze, rules, words, cells) => {
    const { lines, equation, marks } = proofOf(puzzleOf(maze, rules));
    expect(lines.join(' ')).toContain(words);
    expect(lines[2]).toContain(`${cells} cells`);
    expect([equation, marks]).toEqual([undefined, undefined]);
  });

  it('for depth-first search is that every route was tried', () => {
    const board = puzzleOf(bareBoard({ width: 6, height: 6 }));
    expect(proofOf(board, {}, { method: 'dfs' }).lines[1]).toContain('tried every route');
  });

  it('draws no sweep under a budget, since that may have been of another board', () => {
    const puzzle = puzzleOf(art('S...F', '.....', '.....'), { budget: 1 });
    const { lines, marks } = proofOf(puzzle, { lengthEvidence: 'sweep' });
    expect([lines[0], marks]).toEqual([expect.stringContaining('easier question'), undefined]);
  });

  it('leaves breaks aside before it speaks of dead ends', () => {
    const { lines } = proofOf(puzzleOf(art('S....F'), { against: 1 }));
    expect(lines[0]).toMatch(/only at routes with no break\. .*dead end/);
  });

  it('speaks of cost where steps differ, and of moves where the source does', () => {
    const text = ['Mazebreak level', 'ties: any', 'budget: 1', 'S.F', '...'].join('\n');
    const { puzzle } = readPuzzle(text);
    const diagonal = { ...puzzle, level: { ...puzzle.level, hasDiagonals: true } };
    expect(proofOf(diagonal).lines.join(' ')).toMatch(/costlier route.*more than a cost of 4,/);
    const { board, best } = proved(puzzle);
    const tried = { ...best, lengthEvidence: 'enumeration' };
    expect(explainProof(board, tried, 'move').lines[2]).toContain('more than 4 moves');
  });

  it('for the walls is apart from that for the length', () => {
    const puzzle = puzzleOf(art('S...F', '.....', '.....'), { budget: 1 });
    expect(proofOf(puzzle).walls).toMatch(/Trying every case .* at least 1 wall\.$/);
    expect(proofOf(puzzle, { wallBound: 0 }).walls).toContain('is not proved');
    expect(proofOf(puzzleOf(art('S.F'))).walls).toContain('adds no wall');
  });
});
