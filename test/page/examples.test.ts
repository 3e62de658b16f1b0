import { expect, it } from 'vitest';
import { isClassic } from '../../src/core/model/level.ts';
import { maximizeRunOf } from '../../src/state/session/maximize-run.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { mazeOf } from '../../src/core/model/classic.ts';
import { readMaze, solve } from '../../src/index.ts';
import { EXAMPLES } from '../../src/state/examples.ts';
import { sample, table } from '../support/mazes.ts';
import { walkerLength } from '../support/oracles.ts';

it.each(['Save the break', 'A trap for one flag'])('"%s" traps one flag', (title) => {
  const maze = mazeOf(EXAMPLES.find(({ name }) => name === title).make());
  expect(solve(maze, { method: 'one-flag' }).cells).not.toBe(walkerLength(maze, 1));
});

it('the gallery has every classic maze', () => {
  const classics = table('inputs/expected.tsv').filter(({ file }) => file.startsWith('classic-'));
  const gallery = EXAMPLES.map(({ make }) => make())
    .filter(({ level }) => isClassic(level))
    .map(mazeOf);
  for (const { file } of classics) expect(gallery).toContainEqual(readMaze(sample(file)).maze);
});

it.each(EXAMPLES.filter(({ mode }) => mode))(
  '"$name" has a route that can be made longer',
  ({ make }) => {
    const { board, best } = maximizeRunOf(make());
    const maximizer = new Maximizer(board, {}, best);
    while (
      maximizer.incumbent.route.cells === best.route.cells &&
      maximizer.work < 4e6 &&
      maximizer.step()
    );
    expect(maximizer.incumbent.route.cells).toBeGreaterThan(best.route.cells);
  },
);
