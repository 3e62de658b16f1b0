import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/board/scene-of.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { ThreadPool } from '../../src/core/jobs/thread-pool.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/classic.ts';
import { generate } from '../../src/core/model/generators.ts';
import { countWalls } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { challengeOn, newChallenge } from '../../src/core/play/new-challenge.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { isRunning, pendingJobs } from '../../src/state/session/jobs.ts';
import { linkContentShown, linkOf } from '../../src/state/shown.ts';
import { startApp } from '../support/app.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { plainLength, walkerLength } from '../support/oracles.ts';

const EIGHT = puzzleOf(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
const FIELD = challengeOn(puzzleOf(art('S....', '..#..', '.....', '....F'), { budget: 3 }));

function maximized(puzzle) {
  const world = startApp(puzzle);
  world.send('setOptions', { options: { seconds: 1000 } });
  world.send('maximize');
  world.settle();
  return world;
}

describe('Solve', () => {
  it('shows the search with all the breaks that are allowed', () => {
    const maze = generate(mazeOf(firstPuzzle()), 'noise', { seed: 1, density: 0.45 });
    const { settle, shown } = startApp(puzzleOf(maze, { breaks: 5 }));
    settle();
    const { first, distances } = shown().run.recording;
    expect(distances[first[14]]).toBe(walkerLength({ ...maze, goal: 14 }, 5) - 1);
  });

  it('uses a method that can take the breaks, where the chosen one cannot', () => {
    const { send, settle, words, session } = startApp(puzzleOf(art('S##F')), {
      view: { method: 'two-sided' },
    });
    send('setRules', { rules: { breaks: 2 } });
    settle();
    expect([words(), session().notice]).toEqual([expect.stringMatching(/^4 cells/), null]);
  });

  it('shows both the wave and What if during playback', () => {
    const { send, settle, session } = startApp(firstPuzzle(), { view: { showsWhatIf: true } });
    settle();
    send('seek', { position: 5 });
    expect(sceneOf(session())).toMatchObject({
      wave: { reached: expect.any(Number) },
      whatIf: { best: 24 },
    });
  });
});

describe('Maximize', () => {
  it('leaves a kept result on show, and Solve says why it disagrees', () => {
    const { send, settle, words, shown } = maximized(EIGHT);
    const before = words();
    send('keep');
    expect([words(), shown().isKept]).toEqual([before, true]);
    send('solve');
    settle();
    expect(words()).toMatch(
      /^5 cells.*Solve may break one wall, but Maximize counted 35 for a walker who breaks no wall/,
    );
    send('setRules', { rules: { breaks: 0 } });
    settle();
    expect(words()).toMatch(/^35 cells/);
  });

  it('goes back to the user’s own walls after Solve has looked at a result', () => {
    const { send, settle, words, session } = maximized(withRules(EIGHT, { breaks: 0 }));
    const before = words();
    send('solve');
    settle();
    expect(words()).toMatch(/^35 cells/);
    send('maximize');
    expect([words(), countWalls(session().own.puzzle)]).toEqual([before, 0]);
  });

  it('brings a result back with Undo and Redo', () => {
    const { send, words } = maximized(EIGHT);
    const before = words();
    send('setRules', { rules: { budget: 0 } });
    const after = words();
    send('undo');
    expect(words()).toBe(before);
    send('redo');
    expect([words(), after === before]).toEqual([after, false]);
  });

  it('begins with the best maze that a new budget allows, and claims no old proof for it', () => {
    const { send, shown, words } = maximized(withRules(EIGHT, { budget: 4 }));
    const { cells } = shown().incumbent.route;
    expect(words()).toContain('proved the longest with 4 walls');
    send('setRules', { rules: { budget: 9 } });
    expect(shown().incumbent.route.cells).toBe(cells);
    expect(words()).not.toContain('proved');
    send('setRules', { rules: { budget: 1 } });
    expect(shown().incumbent.added).toBe(0);
  });

  it('takes the best maze that Length by walls finds, and names each point’s budget', () => {
    const board = puzzleOf(bareBoard({ width: 5, height: 5 }));
    const poor = art('S#...', '.#.#.', '.#.##', '.#.##', '....F').walls;
    const { send, settle, shown, words } = startApp(board, { view: { result: poor } });
    expect(words()).toMatch(/^9 cells/);
    send('traceCurve');
    settle();
    expect(shown().incumbent.route.cells).toBe(
      Math.max(...shown().run.curve.map(({ incumbent }) => incumbent.route.cells)),
    );
    expect(shown().incumbent.route.cells).toBeGreaterThan(9);
    send('pickPoint', { point: shown().run.curve[4] });
    expect(words()).toContain('the longest with 4 walls');
  });

  it('measures a result from a link again, and takes no proof from it', () => {
    const { session } = maximized(EIGHT);
    const { puzzle, view } = readLink(linkOf(linkContentShown(session())));
    expect(countWalls(puzzle)).toBe(0);
    expect(startApp(puzzle, { view }).words()).toMatch(
      /^35 cells.*17 added walls.*the longest found; a longer one may exist/,
    );
  });

  it('keeps the best maze when its worker dies, and goes on with a new one', () => {
    const board = bareBoard({ width: 30, height: 30, x1: 11, y1: 9 });
    const { send, runUntil, shown, session, workers, alive } = startApp(puzzleOf(board), {
      view: { isMaximizing: true },
    });
    send('setOptions', { options: { seconds: 1000 } });
    send('maximize');
    runUntil(() => shown().incumbent.route.cells > 400);
    workers[0].die('out of memory');
    expect(session().notice.text).toContain('worker failed (out of memory)');
    expect(isRunning(session())).toBe(false);
    expect(plainLength(mazeOf(shown().puzzle))).toBeGreaterThan(400);
    send('keepGoing');
    expect(alive()).toEqual([workers[1]]);
  });
});

describe('Play', () => {
  it('gives the opponent the same maze on any machine, whatever the time limit', () => {
    const [slow, fast] = [1, 8].map((cores) => {
      const { send, settle, session } = startApp(puzzleOf(art('S.F')), { cores });
      send('setOptions', { options: { seconds: cores } });
      send('play', { seed: 3 });
      if (cores === 1) for (const type of ['stop', 'keepGoing']) send(type);
      settle();
      return session().mode;
    });
    expect(slow.run.best.walls).toEqual(fast.run.best.walls);
    expect([slow.opponentScore, slow.run.best.added > 0]).toEqual([
      fast.run.best.route.cells,
      true,
    ]);
  });

  it('gives a stopped opponent no score', () => {
    const { send, runUntil, session, words } = startApp(newChallenge(3));
    runUntil(() => session().mode.run.best.added > 0);
    send('stop');
    expect([session().mode.opponentScore, words()]).toEqual([
      null,
      expect.stringContaining('stopped before it had a score'),
    ]);
  });

  it('keeps a better maze from Keep going, and leaves the score as it was', () => {
    const challenge = newChallenge(3);
    const { send, runUntil, session, shown } = startApp(challenge);
    const { job, best } = session().mode.run;
    send('news', { job, news: { type: 'end', failure: null } });
    for (const [type, fields] of [['reveal', { isRevealed: true }], ['keepGoing']])
      send(type, fields);
    runUntil(() => shown().incumbent.route.cells > best.route.cells);
    const better = shown().incumbent;
    for (const [type, fields] of [
      ['reveal', { isRevealed: false }],
      ['solve'],
      ['play', { seed: 9 }],
      ['reveal', { isRevealed: true }],
    ])
      send(type, fields);
    expect([shown().incumbent, session().mode.opponentScore]).toEqual([better, best.route.cells]);
  });

  it('leaves nothing of its rules behind', () => {
    const { send, shown } = startApp(EIGHT);
    send('open', { content: linkContentOf(FIELD) });
    send('maximize');
    expect(shown().board).toEqual(EIGHT);
  });
});

it.each(['solve', 'maximize', 'playOwnMaze'])(
  '%s says so when it cannot start a worker',
  (type) => {
    const pool = new ThreadPool(() => {
      throw new Error('blocked by policy');
    });
    const { send, session } = startApp(EIGHT, { threads: { pool } });
    send(type);
    expect([session().notice.text, pendingJobs(session())]).toEqual([
      expect.stringContaining('blocked by policy'),
      [],
    ]);
  },
);
