import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { callFacts, puzzleIn, revive } from './facts.js';
import { RELEASES } from './releases.ts';

const { emptyMaze, link, maximize, readMaze, solve, writeMaze } = library;

const titled = (records, about) => records.map((record) => [JSON.stringify(about(record)), record]);

/** A notice may be added to those that a release gave. Each is listed here by its input. */
const ADDED_NOTICES = new Map([['1,0,0\n0,0,1', expect.stringContaining('Both corners are 1')]]);

function withAddedNotice([name, input], facts) {
  if (name !== 'readMaze' || !ADDED_NOTICES.has(input)) return facts;
  const notices = [...facts.returns.notices, ADDED_NOTICES.get(input)];
  return { returns: { ...facts.returns, notices } };
}

describe.each(RELEASES)('$name', ({ folder, calls, texts, links }) => {
  it.each(titled(calls, ({ call }) => call))('gives the same for %s', (_, { call, facts }) => {
    expect(callFacts(library, call, folder)).toMatchObject(withAddedNotice(call, facts));
  });

  const aboutText = ({ format, input, options }) => [format, input, options];

  it.each(titled(texts, aboutText))('reads the text written for %s', (_, { text, puzzle }) => {
    expect(puzzleIn(readMaze(text))).toMatchObject(puzzle);
  });

  // A format may learn to hold the breaks, so only a text without them is pinned to the letter.
  const [exact, free] = [true, false].map((isDefault) =>
    texts.filter(({ options }) => (options.breaks === undefined) === isDefault),
  );

  it.each(titled(exact, aboutText))('writes the same for %s', (_, record) => {
    expect(writeMaze(revive(record.input), record.format, record.options)).toBe(record.text);
  });

  it.each(titled(free, aboutText))('loses no more than it did of %s', (_, record) => {
    const { input, format, options, puzzle } = record;
    const { maze, breaks } = puzzleIn(readMaze(writeMaze(revive(input), format, options)));
    expect(maze).toMatchObject(puzzle.maze);
    expect([puzzle.breaks, options.breaks]).toContain(breaks);
  });

  it.each(Object.values(links))('reads the link $name whole, and passes it on', (record) => {
    expect(puzzleIn(readMaze(record.link))).toMatchObject(record.puzzle);
    expect(puzzleIn(readMaze(link(record.link)))).toMatchObject(record.puzzle);
  });

  const classic = Object.values(links).filter(({ puzzle }) => !puzzle.rocks);

  it.each(classic)('writes the link $name as it did', (record) => {
    const { maze, breaks, budget, against } = readMaze(record.link);
    const { width, height, walls, start, goal } = maze;
    const written = link({ width, height, walls, start, goal }, { breaks, budget, against });
    expect(written).toBe(record.link);
  });
});

describe('maximize, where a recording cannot hold the maze', () => {
  const board = emptyMaze(24, 24);

  it('gives the same maze for the same seed and work', () => {
    const mazeOf = () => maximize(board, { work: 2e5, seed: 7 }).maze;
    expect(mazeOf()).toEqual(mazeOf());
  });

  it('gives rows and a path that agree with its numbers', () => {
    const { maze, path, cells, moves, walls } = maximize(board, { work: 2e5 });
    expect(solve(maze.join('\n'), { breaks: 0 })).toMatchObject({ cells, moves });
    expect(path.map(([x, y]) => maze[y][x]).join('')).toBe(`S${'.'.repeat(cells - 2)}F`);
    expect(maze.join('').replace(/[.SF]/g, '')).toBe('#'.repeat(walls));
  });

  it('reports its progress up to the result', () => {
    const reports = [];
    const result = maximize(board, { work: 2e5, onProgress: (best) => reports.push(best) });
    expect(reports.at(-1)).toEqual({ ...result, ms: expect.any(Number) });
  });
});
