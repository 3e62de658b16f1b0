import { expect, it } from 'vitest';
import { mazeOf } from '../../src/core/model/classic.ts';
import { foulIn } from '../../src/core/play/challenge.ts';
import { newChallenge } from '../../src/core/play/new-challenge.ts';
import { readMaze, solve } from '../../src/index.ts';
import { EXAMPLES } from '../../src/state/examples.ts';
import { sample, table } from '../support/mazes.ts';
import { plainLength, walkerLength } from '../support/oracles.ts';

it.each(['Save the break', 'A trap for one flag'])('"%s" traps one flag', (title) => {
  const maze = mazeOf(EXAMPLES.find(({ name }) => name === title).make());
  expect(solve(maze, { method: 'one-flag' }).cells).not.toBe(walkerLength(maze, 1));
});

it('the gallery has every classic maze', () => {
  const classics = table('inputs/expected.tsv').filter(({ file }) => file.startsWith('classic-'));
  const gallery = EXAMPLES.map(({ make }) => mazeOf(make()));
  for (const { file } of classics) expect(gallery).toContainEqual(readMaze(sample(file)).maze);
});

it('a new challenge follows its seed, and can always be played', () => {
  expect(newChallenge(5)).toEqual(newChallenge(5));
  expect(newChallenge(5)).not.toEqual(newChallenge(6));
  for (let seed = 0; seed < 300; seed++) {
    const challenge = newChallenge(seed);
    expect([plainLength(mazeOf(challenge)) > 0, foulIn(challenge)]).toEqual([true, null]);
  }
});
