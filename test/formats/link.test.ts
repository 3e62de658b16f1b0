import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { puzzleOf } from '../../src/core/maze/puzzle.ts';
import { InputError } from '../../src/index.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';

const puzzles = fc
  .tuple(mazes({ width: 30 }), fc.maxSafeNat())
  .map(([maze, breaks]) => puzzleOf(maze, { breaks }));

describe('links', () => {
  it('hold the whole puzzle, in letters and digits', () => {
    forAll(200, puzzles, (puzzle) => {
      const hash = writeLink(puzzle);
      expect(hash).toMatch(/^#[0-9A-Za-z]+$/);
      expect(readLink(`https://example.com/maze/${hash}`)).toEqual(puzzle);
    });
  });

  it('never give a maze once cut or altered', () => {
    forAll(
      400,
      puzzles,
      fc.nat(),
      fc.constantFrom('', '0', 'z', 'Q', '_'),
      fc.boolean(),
      (puzzle, where, symbol, cut) => {
        const hash = writeLink(puzzle);
        const at = 1 + (where % (hash.length - 1));
        const damaged = hash.slice(0, at) + (cut ? '' : symbol + hash.slice(at + 1));
        fc.pre(damaged !== hash);
        expect(() => readLink(damaged)).toThrow(InputError);
      },
    );
  });

  it('keep a large plain maze short', () => {
    const puzzle = puzzleOf(bareBoard({ width: 2048, height: 2048 }));
    const hash = writeLink(puzzle);
    expect(hash.length).toBeLessThan(1000);
    expect(readLink(hash).maze.goal).toBe(puzzle.maze.goal);
  });

  it('say when they are from a newer version', () => {
    expect(() => readLink(writeLink(puzzleOf(art('SF'))).replace('v1', 'v2'))).toThrow(
      'newer version',
    );
  });
});
