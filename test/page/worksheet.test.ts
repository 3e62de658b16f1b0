import { expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { TILES } from '../../src/core/model/tiles.ts';
import { instructionsFor } from '../../src/ui/worksheet/instructions.ts';
import { patheryCode, tileRows } from '../support/levels.ts';

function instructionsWith(code, addsWalls = false) {
  const { level } = readInput(patheryCode(tileRows(`s1 ${code} f1`, '. . .'))).puzzle;
  return instructionsFor(level, addsWalls);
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
