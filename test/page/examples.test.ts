import { expect, it } from 'vitest';
import { warningAbout } from '../../src/core/explain/describe.ts';
import { answerBy } from '../../src/core/explain/methods/methods.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { mazeOf } from '../../src/core/model/maze.ts';
import { finish } from '../../src/core/steps.ts';
import { readMaze, solve } from '../../src/index.ts';
import { EXAMPLES } from '../../src/state/examples.ts';
import { firstAnswer } from '../../src/state/session/answers.ts';
import { sample, table } from '../support/mazes.ts';
import { walkerLength } from '../support/oracles.ts';

it.each(['Save the break', 'A trap for one flag', 'A trap for a judge'])(
  '"%s" traps one flag',
  (title) => {
    const maze = mazeOf(EXAMPLES.find(({ name }) => name === title).make());
    expect(solve(maze, { method: 'one-flag' }).cells).not.toBe(walkerLength(maze, 1));
  },
);

it('the trap for a judge gives its stated answers as a bare matrix', () => {
  const maze = mazeOf(EXAMPLES.find(({ name }) => name === 'A trap for a judge').make());
  expect([maze.start, maze.goal]).toEqual([0, maze.walls.length - 1]);
  expect([solve(maze, { method: 'one-flag' }).cells, walkerLength(maze, 1)]).toEqual([15, 9]);
});

it.each([
  ['Across the swamp', /^Wrong: the cheapest route costs 16\./],
  ['A lure for greedy search', /^Not the best: the shortest route has 17 cells/],
])('"%s" misleads its method', (title, warning) => {
  const { make, view } = EXAMPLES.find(({ name }) => name === title);
  expect(warningAbout(make().level, finish(answerBy(view.method, make())))).toMatch(warning);
});

it('the gallery has every classic maze', () => {
  const classics = table('inputs/expected.tsv').filter(({ file }) => file.startsWith('classic-'));
  const gallery = EXAMPLES.map(({ make }) => make())
    .filter(({ level }) => kindOf({ level }).isClassic)
    .map(mazeOf);
  for (const { file } of classics) expect(gallery).toContainEqual(readMaze(sample(file)).maze);
});

it.each(EXAMPLES.filter(({ mode }) => mode))(
  '"$name" has a route that can be made longer',
  ({ make }) => {
    const { board, best } = firstAnswer(make());
    const maximizer = new Maximizer({ board, first: best });
    while (
      maximizer.incumbent.route.cells === best.route.cells &&
      maximizer.work < 4e6 &&
      maximizer.step()
    );
    expect(maximizer.incumbent.route.cells).toBeGreaterThan(best.route.cells);
  },
);
