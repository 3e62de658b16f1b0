import { expect, it } from 'vitest';
import { costShapes } from '../../src/board/draw/cost-marks.ts';
import { visibleCells } from '../../src/board/draw/viewport.ts';
import { bareScene } from '../../src/board/scene/scene.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { withCosts, withDiagonals } from '../../src/core/model/level-edits.ts';
import { emptyMaze, puzzleOf } from '../../src/core/model/maze.ts';
import { TILES } from '../../src/core/model/tiles.ts';
import { instructionsFor } from '../../src/ui/worksheet/instructions.ts';
import { paperViewport, refusalToPrint } from '../../src/ui/worksheet/paper.ts';
import { patheryCode, tileRows } from '../support/levels.ts';

function instructionsWith(code, addsWalls = false) {
  const { puzzle } = readInput(patheryCode(tileRows(`s1 ${code} f1`, '. . .')));
  return instructionsFor(puzzle, addsWalls);
}

/** The ends are always explained, and so is an exit, with its entrance. */
const NEEDS_NO_RULE = new Set(['s1', 'f1']);
const CODES = TILES.filter(({ kind }) => kind !== 'exit')
  .flatMap(({ codes }) => codes)
  .filter((code) => !NEEDS_NO_RULE.has(code));

it('explains every tile that is on the paper', () => {
  expect(CODES.filter((code) => instructionsWith(code) === instructionsWith('.'))).toEqual([]);
});

it('tells how to add walls only where that is the task', () => {
  expect(instructionsWith('.', true)).toContain('leave a route to the goal open');
  expect(instructionsWith('.', false)).not.toContain('add walls');
});

it('states how a wall is broken exactly where the walker may break one', () => {
  const words = (rules, addsWalls, corners = 0) =>
    instructionsFor(withDiagonals(puzzleOf(emptyMaze(3, 3), rules), true, corners), addsWalls);
  const RULE = /step into it, which costs 1\. That step is never diagonal/;
  expect(words({ breaks: 1 }, false)).toMatch(RULE);
  expect(words({ breaks: 0, against: 1 }, true)).toMatch(RULE);
  expect(words({ breaks: 0, against: 1 }, false)).not.toMatch(RULE);
  expect(words({ breaks: 1 }, true)).not.toMatch(RULE);
  expect(words({ breaks: 1 }, false, 1)).toContain('keeps its corners');
  expect(words({ breaks: 1 }, false, 2)).not.toContain('keeps its corners');
});

it('states the order of steps only where a tie can change the answer', () => {
  for (const code of ['t1', 'c1 c1']) expect(instructionsAcross(code)).toContain('prefer up');
  for (const code of ['c1 c2', 'f1', 'z5'])
    expect(instructionsAcross(code)).not.toContain('prefer up');
  expect(instructionsAcross('f1')).toContain('Of several flags');
});

function instructionsAcross(codes) {
  return instructionsFor(readInput(patheryCode(tileRows(`s1 ${codes} f1`))).puzzle, false);
}

function swamp(width, height) {
  return withCosts(puzzleOf(emptyMaze(width, height)), new Uint8Array(width * height).fill(7));
}

it('prints the digit of every cost, or refuses the board', () => {
  for (let side = 2; side <= 60; side++) {
    for (const puzzle of [swamp(side, 2), swamp(2, side), swamp(side, side)]) {
      const viewport = paperViewport(puzzle.level);
      const digits = costShapes(bareScene(puzzle), visibleCells(viewport, 0), viewport.scale, {
        css: {},
      });
      expect(refusalToPrint(puzzle.level)).toBeNull();
      expect(digits).toHaveLength(puzzle.level.costs.filter((cost) => cost > 1).length);
    }
  }
  expect(refusalToPrint(swamp(61, 2).level)).toMatch(/^The costs .* at most 60\.$/);
  expect(refusalToPrint(puzzleOf(emptyMaze(61, 2)).level)).toBeNull();
});
