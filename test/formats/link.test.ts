import fc from 'fast-check';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { packBits } from '../../src/core/formats/bits.ts';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf, VIEW_SWITCHES } from '../../src/core/formats/link/view.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { METHOD_NAMES } from '../../src/core/model/methods.ts';
import { InputError, maximize, readMaze } from '../../src/index.ts';
import { anyPuzzles } from '../support/levels.ts';
import { signedLink } from '../support/links.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';

const settings = fc.record({
  breaks: fc.maxSafeNat(),
  budget: fc.option(fc.nat()),
  against: fc.nat(3),
});
const puzzles = fc
  .tuple(mazes({ width: 30 }), settings)
  .map(([maze, chosen]) => puzzleOf(maze, chosen));

describe('links', () => {
  it('hold the whole puzzle, in letters and digits', () => {
    forAll(200, puzzles, (puzzle) => {
      const hash = writeLink(puzzle);
      expect(hash).toMatch(/^#[0-9A-Za-z]+$/);
      expect(readLink(`https://example.com/maze/${hash}`)).toEqual(linkContentOf(puzzle));
    });
  });

  it('hold every tile and rule of a level', () => {
    forAll(300, anyPuzzles(), (puzzle) => {
      expect(readLink(writeLink(puzzle))).toEqual(linkContentOf(puzzle));
    });
  });

  it('hold an attempt at a level, and a result that moved its walls', () => {
    const { level, walls, rules } = readInput('4.2.2.A...:,s1.2,c1.3,f1. .0,1.:').puzzle;
    const puzzle = { level: { ...level, terrain: null }, walls, rules };
    for (const content of [
      linkContentOf({ ...puzzle, rules: { ...rules, isChallenge: true } }),
      linkContentOf(
        { ...puzzle, rules: { ...rules, isImproving: true } },
        { result: Uint8Array.of(0, 0, 1, 0, 1, 0, 0, 0) },
      ),
    ])
      expect(readLink(writeLink(content.puzzle, content.view))).toEqual(content);
  });

  it('hold the view, and keep added walls apart from the user’s', () => {
    const switches = fc.record({
      ...Object.fromEntries(VIEW_SWITCHES.map((name) => [name, fc.boolean()])),
      method: fc.constantFrom(...METHOD_NAMES),
    });
    const board = art('S...', '.#..', '...F');
    const result = art('S..#', '##.#', '...F').walls;
    forAll(100, switches, (view) => {
      const content = linkContentOf(puzzleOf(board), { ...view, result });
      const hash = writeLink(content.puzzle, content.view);
      expect(readLink(hash)).toEqual(content);
      expect(readMaze(hash).maze.walls).toEqual(result);
      expect(maximize(hash, { work: 0 }).maze).toEqual(
        view.isResultKept ? ['S..#', '##.#', '...F'] : ['S...', '.#..', '...F'],
      );
    });
  });

  it.each([
    [['S#.', '#.F'], null, 'seal the route'],
    [['S##', '..F'], 1, 'more walls than its budget'],
  ])('refuse the result %j under a budget of %s', (rows, budget, cause) => {
    const { puzzle, view } = linkContentOf(puzzleOf(art('S..', '..F'), { budget }), {
      result: art(...rows).walls,
    });
    expect(() => readMaze(writeLink(puzzle, view))).toThrow(cause);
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

  it('hold any 20×20 maze in 100 characters', () => {
    forAll(200, mazes({ min: 20, width: 20, density: 1 }), fc.nat(400), (maze, breaks) => {
      expect(
        writeLink(puzzleOf(maze, { breaks, budget: breaks, against: 9 })).length,
      ).toBeLessThanOrEqual(100);
    });
  });

  it.each(['See URL.', '[my maze](URL)', '**URL**', '<URL>', 'URL\r\n', '_URL_'])(
    'are found in %j',
    (message) => {
      const maze = art('S#F');
      const url = `https://example.com/a_b/${writeLink(puzzleOf(maze))}`;
      expect(readMaze(message.replace('URL', url)).maze).toEqual(maze);
    },
  );

  it.each([
    ['a size past the limit', [1, 255, 255, 3, 255, 255, 3, 0, 0], 'over the limit'],
    ['more walls than its size', [1, 2, 2, 0, 3, ...deflateRawSync(Buffer.alloc(5e7))], 'damaged'],
    ['a tile that is not known yet', [128, 128, 4, 2, 1, 0, 2, 0, 0, 99, 0], 'newer version'],
    ['a level without a start', [128, 128, 4, 2, 1, 0, 2, 0, 0, 8, 0], 'damaged'],
    ['a wall on a marker', [128, 128, 4, 2, 1, 0, 4, 0, 0, 6, 1, 8, 2], 'damaged'],
    ['a marker on a rock', [128, 128, 4, 2, 1, 0, 4, 1, 1, 0, 6, 1, 8, 2], 'damaged'],
    ['towers of a size that is not known yet', [128, 128, 8, 2, 1, 0, 1, 3, 0], 'newer version'],
    ['a setting that is not known yet', [128, 128, 128, 128, 4, 1, 1, 0, 0, 0], 'newer version'],
  ])('are refused with %s', (_, content, cause) => {
    expect(() => readLink(signedLink(content))).toThrow(cause);
  });

  it.each([
    [['S##.', '...F'], 1, 'The budget is 1 wall'],
    [['S#..', '#..F'], 2, 'seal the route'],
  ])('refuse the attempt %j under a budget of %d', (rows, budget, cause) => {
    const maze = art(...rows);
    const link = signedLink([4 + 16, 4, 2, 0, 7, budget, 0, ...packBits(maze.walls)]);
    expect(() => readMaze(link)).toThrow(cause);
    const attempt = puzzleOf(maze, { budget, isChallenge: true });
    expect(() => readMaze(writeLink(attempt))).toThrow(cause);
  });

  it('keep a large plain maze short', () => {
    const puzzle = puzzleOf(bareBoard({ width: 2048, height: 2048 }));
    const hash = writeLink(puzzle);
    expect(hash.length).toBeLessThan(1000);
    expect(readLink(hash).puzzle.level).toEqual(puzzle.level);
  });

  it('say when they are from a newer version', () => {
    expect(() => readLink(writeLink(puzzleOf(art('SF'))).replace('v1', 'v2'))).toThrow(
      'newer version',
    );
  });
});
