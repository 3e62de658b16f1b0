import { expect, it } from 'vitest';
import { raceScene } from '../../src/board/scene/race-scene.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { placeOf, raceTimeline, workOf } from '../../src/state/session/comparison.ts';
import { openComparison } from '../../src/state/session/session.ts';
import { startApp } from '../support/app.ts';
import { art } from '../support/mazes.ts';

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

it.each([
  [
    ['S#...#F', '.#.#.##', '...#.##'],
    ['bfs', 'astar', 'one-flag'],
  ],
  [
    ['S.#..', '..#..', '....F'],
    ['bfs', 'astar', 'each-wall'],
  ],
])('opens at the starting line, on the methods that differ on %j', (rows, methods) => {
  const { send, session, settle } = startApp(puzzleOf(art(...rows)));
  send('compare');
  settle();
  const { entrants, playback } = openComparison(session());
  expect(entrants.map(({ method }) => method)).toEqual(methods);
  expect(playback).toMatchObject({ position: 0, isPlaying: false });
});
