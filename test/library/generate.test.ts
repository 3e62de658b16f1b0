import { expect, it } from 'vitest';
import { generate, InputError, readMaze, solve } from '../../src/index.ts';
import { command, jsonOf } from '../support/cli.ts';
import { art } from '../support/mazes.ts';
import { plainLength, walkerLength } from '../support/oracles.ts';

it.each([
  {},
  { breaks: 0 },
  { breaks: 2, size: [11, 9] },
  { kind: 'braided', size: [15, 15] },
  { trap: 'one-flag', seed: 4 },
])('makes thirty different mazes with spread answers for %j', (options) => {
  const { breaks = 1 } = options;
  const set = generate({ count: 30, ...options });
  expect(new Set(set.map(({ maze }) => maze.join())).size).toBe(30);
  for (const { maze, cells, link } of set) {
    const board = art(...maze);
    expect(readMaze(link)).toMatchObject({ maze: board, breaks });
    expect(walkerLength(board, breaks)).toBe(cells);
    expect(Math.sign(plainLength(board) - cells)).toBe(Math.sign(breaks));
    const mistaken = solve(link, { method: 'one-flag' }).cells;
    expect(!options.trap || mistaken !== cells).toBe(true);
  }
  const answers = set.map(({ cells }) => cells);
  for (const answer of answers)
    expect(answers.filter((other) => other === answer).length).toBeLessThanOrEqual(10);
  expect(Math.max(...answers)).toBeLessThanOrEqual(1.5 * Math.min(...answers));
});

it('traps a search that only goes right and down', () => {
  for (const { maze, cells } of generate({ count: 5, trap: 'never-up-or-left' }))
    expect(cells).toBeGreaterThan(maze.length + maze[0].length - 1);
});

it('gives the same set for a seed, in the library and on the command line', async () => {
  const set = generate({ count: 3, seed: 7, size: [9, 6] });
  expect(await jsonOf('generate --count 3 --seed 7 --size 9x6')).toEqual(set);
  expect(generate({ count: 3, seed: 8, size: [9, 6] })).not.toEqual(set);
  const { stdout, stderr } = await command('generate --count 3 --seed 7 --size 9x6 --to judge');
  expect(stdout.split('\n\n').map((text) => solve(text).cells)).toEqual(
    set.map(({ cells }) => cells),
  );
  expect(stderr).toContain(`Maze 3: ${set[2].cells} cells`);
});

it.each([
  [{ size: [2, 2] }, 'whose route a break shortens'],
  [{ trap: 'sides-swapped', size: [40, 40] }, 'only where the width and the height differ'],
  [{ size: [200, 200], count: 30 }, 'cells in all'],
  [{ trap: 'one-flat' }, 'one of one-flag'],
  [{ size: [8] }, 'size'],
])('refuses %j by name', (options, cause) => {
  let error;
  try {
    generate(options);
  } catch (thrown) {
    error = thrown;
  }
  expect([error instanceof InputError, error?.message]).toEqual([
    true,
    expect.stringContaining(cause),
  ]);
});
