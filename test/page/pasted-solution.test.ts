import { expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { writeSolutionCode } from '../../src/core/formats/write-pathery.ts';
import { takeSolution } from '../../src/state/pasted-solution.ts';
import { editedHistory } from '../../src/state/session/session.ts';
import { startApp } from '../support/app.ts';

const MAP = '5.3.2.Simple...:,s1.3,c1.1,r2.3,f1.';

function opened(text) {
  const { puzzle } = readInput(text);
  const world = startApp(puzzle);
  const walls = () => writeSolutionCode(puzzle.level, editedHistory(world.session()).puzzle.walls);
  return { ...world, walls };
}

it.each(['.0,2.1,2.:', 'Pathery solution: .0,2.1,2.:\r\n'])(
  '%j takes the place of the walls, in one step',
  (text) => {
    const { app, send, session, walls } = opened(`${MAP}\n.2,3.:`);
    expect(takeSolution(app, text)).toBe(true);
    expect([walls(), session().notice.kind]).toEqual(['.0,2.1,2.:', 'note']);
    send('undo');
    expect(walls()).toBe('.2,3.:');
  },
);

it('a solution is an attempt in a challenge', () => {
  const { app, send, session, walls } = opened(MAP);
  send('playOwnMaze');
  takeSolution(app, '.0,2.1,2.:');
  expect([walls(), session().view.mode]).toEqual(['.0,2.1,2.:', 'play']);
});

it.each([
  [MAP, '.0,2.1,2.2,4.:', 'has 3 walls, but the map allows 2'],
  [MAP, '.7,2.:', 'off the 5×3 map'],
  [MAP, '.1,1.:', 'no wall can stand on the rock'],
  [MAP, '.0,2.1,', 'cut short'],
  [MAP, '.0,2.: or .1,2.:', 'several Pathery solutions'],
  ['Mazebreak level\nbudget: 2\nfootprint: 2\nS...\n...F', '.0,2.:', '2×2 towers'],
  ['S.#\n..F', '.0,1.:', 'no map is open'],
])('on %j, %j changes nothing and says why', (map, text, cause) => {
  const { app, session } = opened(map);
  const before = session().maze;
  expect(takeSolution(app, text)).toBe(true);
  expect(session().notice).toMatchObject({ kind: 'error', text: expect.stringContaining(cause) });
  expect(session().maze).toBe(before);
});

it.each([`${MAP}\n.0,2.:`, '#v1xAb\n.0,2.:', '0,1\n0,0'])('%j is left to Import', (text) =>
  expect(takeSolution(opened(MAP).app, text)).toBe(false),
);
