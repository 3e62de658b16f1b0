import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAZE_FORMS } from '../../src/core/formats/write-maze.ts';
import { pointOf } from '../../src/core/model/geometry.ts';
import { InputError, readMaze, writeMaze } from '../../src/index.ts';
import { signedLink } from '../support/links.ts';
import { DATA, forAll, mazes, sample } from '../support/mazes.ts';

function attempt(input) {
  try {
    return readMaze(input);
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

function isSound({ width, height, walls, start, goal }) {
  const areEndsOpen = walls[start] === 0 && walls[goal] === 0;
  return walls.length === width * height && areEndsOpen && walls.every((wall) => wall <= 1);
}

function expectMazeOrMessage(input) {
  const { maze, error } = attempt(input);
  const isClear = /^(?!.*(undefined|NaN))\P{Cc}{15,300}$/u.test(error);
  expect(maze ? isSound(maze) : isClear, error).toBe(true);
}

describe.each(Object.keys(MAZE_FORMS))('%s', (format) => {
  it('reads back as it was written', () => {
    const anyMaze = fc.oneof(mazes({ width: 3, density: 1 }), mazes({ width: 12, density: 1 }));
    forAll(600, anyMaze, fc.nat(12), (maze, breaks) => {
      // A form that cannot hold the ends says so, and they are then given as options.
      const notices = [];
      const text = writeMaze(maze, format, { breaks, onNotice: (notice) => notices.push(notice) });
      const areEndsLost = notices.join().includes('where the start and the goal are');
      const [start, goal] = [maze.start, maze.goal].map((cell) => pointOf(maze, cell));
      const read = readMaze(text, areEndsLost ? { start, goal } : {});
      expect(read.maze).toEqual(maze);
      expect(areEndsLost && MAZE_FORMS[format].holdsEnds).toBe(false);
      expect(read.breaks).toBe(['python', 'java', 'judge'].includes(format) ? breaks : 1);
    });
  });

  it('is never read as another size after one slip of the finger', () => {
    const slip = fc.constantFrom('', '7', 'q', '00', '?');
    forAll(600, mazes({ min: 4, width: 8 }), fc.nat(), slip, (maze, where, typed) => {
      const text = writeMaze(maze, format);
      const cells = [...text.matchAll(/[01.#]/g)];
      const { index } = cells[where % cells.length];
      const read = attempt(text.slice(0, index) + typed + text.slice(index + 1));
      const size = read.maze ?? maze;
      expect([size.width, size.height]).toEqual([maze.width, maze.height]);
    });
  });
});

describe('any input gives a maze or a clear message', () => {
  const pieces = [
    '0',
    '1',
    '0',
    '1',
    '2',
    '10',
    ' ',
    ' ',
    '\n',
    '\n',
    ...',;\t|[]{}()"\'#.SFAx-…█'.split(''),
    'k=',
    '>>>',
    '//',
    'title',
    '```',
    '#v1x',
  ];

  it('from random pieces', () => {
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' });
    forAll(5000, texts, (parts) => expectMazeOrMessage(parts.join('')));
  });

  it('from random bytes', () =>
    forAll(1000, fc.uint8Array(), (bytes) => expectMazeOrMessage(bytes)));

  it('from spliced samples', () => {
    const files = readdirSync(join(DATA, 'inputs'), { recursive: true }).filter((name) =>
      name.includes('.'),
    );
    const samples = fc.constantFrom(...files.map(sample));
    forAll(
      4000,
      samples,
      fc.nat(),
      fc.nat(12),
      fc.constantFrom(...pieces),
      (bytes, where, cut, piece) => {
        const at = where % (bytes.length + 1);
        expectMazeOrMessage(
          Buffer.concat([bytes.subarray(0, at), Buffer.from(piece), bytes.subarray(at + cut)]),
        );
      },
    );
  });

  it('from links that pass their checksum', () => {
    const bytes = fc.array(fc.oneof(fc.nat(4), fc.nat(4), fc.nat(255)), { maxLength: 12 });
    forAll(4000, bytes, (content) => expectMazeOrMessage(signedLink(content)));
  });
});
