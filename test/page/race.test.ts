import { expect, it } from 'vitest';
import { raceScene } from '../../src/board/scene/race-scene.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { placeOf, raceTimeline, workOf } from '../../src/state/session/comparison.ts';
import { openComparison } from '../../src/state/session/session.ts';
import { startApp } from '../support/app.ts';

it('gives every method the same work, so that the wasteful one finishes last', () => {
  const { send, session, settle } = startApp(firstPuzzle());
  send('compare');
  settle();
  const comparison = openComparison(session());
  const { puzzle, entrants } = comparison;
  for (const { run } of entrants) expect(raceScene(puzzle, run, 17).wave.reached).toBe(17);
  const slowest = entrants.find((entrant) => placeOf(comparison, entrant) === entrants.length);
  expect([slowest.method, workOf(slowest)]).toEqual(['each-wall', raceTimeline(comparison).last]);
});
