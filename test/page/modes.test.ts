import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { ThreadPool } from '../../src/core/jobs/thread-pool.ts';
import { generate } from '../../src/core/model/generators.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { countWalls } from '../../src/core/model/towers.ts';
import { challengeOn, newChallenge } from '../../src/core/play/challenge.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { linkContentEdited, linkContentShown, linkOf } from '../../src/state/session/links.ts';
import { isRunning, pendingJobs } from '../../src/state/session/runs.ts';
import { PATIENCE_MS } from '../../src/state/session/searching.ts';
import { currentAnswer } from '../../src/state/session/shown.ts';
import { startApp } from '../support/app.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { bruteMaximize, plainLength, walkerLength } from '../support/oracles.ts';

const EIGHT = puzzleOf(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
const FIELD = challengeOn(puzzleOf(art('S....', '..#..', '.....', '....F'), { budget: 3 }));

/** 13 cells, where 17 are possible with fewer walls. */
const POOR = art('S#...', '.#.#.', '...#.', '####.', '####F').walls;

function maximized(puzzle) {
  const world = startApp(puzzle);
  world.send('maximize');
  world.settle();
  return world;
}

describe('Solve', () => {
  it('shows the search with all the breaks that are allowed', () => {
    const maze = generate(mazeOf(firstPuzzle()), 'noise', { seed: 1, density: 0.45 });
    const { settle, session } = startApp(puzzleOf(maze, { breaks: 5 }));
    settle();
    const { first, distances } = session().solve.recording;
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
  it('leaves a kept result proved, and Solve says why it disagrees', () => {
    const { send, settle, words } = maximized(EIGHT);
    send('keep');
    expect(words()).toBe(
      '35 cells (34 moves) Maximize has found nothing better than this maze. It is proved the longest.',
    );
    send('solve');
    settle();
    expect(words()).toMatch(
      /^5 cells.*Solve may break one wall, but Maximize counted 35 cells for a walker who breaks no wall/,
    );
    send('setRules', { rules: { breaks: 0 } });
    settle();
    expect(words()).toMatch(/^35 cells/);
  });

  it('lets Solve look at a result, which stays apart from the user’s own walls', () => {
    const { send, settle, words, session } = maximized(withRules(EIGHT, { breaks: 0 }));
    const before = words();
    send('solve');
    settle();
    expect([words(), countWalls(session().maze.puzzle)]).toEqual([
      expect.stringMatching(/^35 cells/),
      0,
    ]);
    send('showAnswer', { isShown: false });
    settle();
    expect(words()).toMatch(/^5 cells/);
    send('maximize');
    expect(words()).toBe(before);
  });

  it('shows the old result, with no search, when a setting is changed back or undone', () => {
    const { send, settle, words, session } = maximized(EIGHT);
    const free = words();
    send('setRules', { rules: { budget: 2 } });
    settle();
    const limited = words();
    expect(limited).toContain('with 2 walls');
    for (const [type, fields, expected] of [
      ['undo', {}, free],
      ['redo', {}, limited],
      ['setRules', { rules: { budget: null } }, free],
    ]) {
      send(type, fields);
      expect([words(), pendingJobs(session())]).toEqual([expected, []]);
    }
  });

  it('begins with the best maze that a new budget allows, and claims no old proof for it', () => {
    const { send, incumbent, words } = maximized(withRules(EIGHT, { budget: 4 }));
    const { cells } = incumbent().route;
    expect(words()).toContain('proved the longest with 4 walls');
    send('setRules', { rules: { budget: 9 } });
    expect(incumbent().route.cells).toBe(cells);
    expect(words()).not.toContain('proved');
    send('setRules', { rules: { budget: 1 } });
    expect(incumbent().added).toBe(0);
  });

  it('takes the best maze that Length by walls finds, and names each point’s budget', () => {
    const board = puzzleOf(bareBoard({ width: 5, height: 5 }));
    const { send, settle, incumbent, words, session } = startApp(board, { view: { result: POOR } });
    expect(words()).toMatch(/^13 cells/);
    send('showTimeline', { timeline: 'budgets' });
    settle();
    expect(incumbent().route.cells).toBe(bruteMaximize(mazeOf(board), { budget: 11 }).cells);
    send('seek', { position: 1 });
    const { added, route } = incumbent();
    expect(route.cells).toBe(bruteMaximize(mazeOf(board), { budget: added }).cells);
    expect(words()).toContain(`the longest with ${added} walls`);
    const link = readLink(linkOf(linkContentShown(session())));
    expect([link.puzzle.rules.budget, link.view.claimsLongest]).toEqual([added, true]);
    expect(linkContentEdited(session()).puzzle).toBe(session().maze.puzzle);
    send('setRules', { rules: { budget: added } });
    expect([incumbent().route.cells, pendingJobs(session())]).toEqual([route.cells, []]);
  });

  it('measures a result from a link again, and believes its proof only once it has proved it too', () => {
    const { session } = maximized(EIGHT);
    const { puzzle, view } = readLink(linkOf(linkContentShown(session())));
    expect(countWalls(puzzle)).toBe(0);
    const { words, settle } = startApp(puzzle, { view });
    expect(words()).toMatch(/^35 cells.*17 added walls.*the longest found; a longer one may exist/);
    settle();
    expect(words()).toMatch(/^35 cells.*proved the longest, and no fewer walls will do/);
  });

  it('is not fooled by a link that claims too much', () => {
    const view = { result: POOR, claimsLongest: true };
    const { words, settle } = startApp(puzzleOf(bareBoard({ width: 5, height: 5 })), { view });
    expect(words()).not.toContain('proved');
    settle();
    expect(words()).toMatch(/^17 cells.*proved the longest/);
  });

  it('shows the maze of a link, even where a better one is known', () => {
    const board = puzzleOf(bareBoard({ width: 5, height: 5 }));
    const { send, words } = maximized(board);
    send('open', { content: linkContentOf(board, { result: POOR }) });
    expect(words()).toMatch(/^13 cells.*an earlier maze. The best so far gives 17 cells/);
    send('seek', { position: Infinity });
    expect(words()).toMatch(/^17 cells/);
  });

  it('keeps the best maze when its worker dies, and goes on with a new one', () => {
    const board = bareBoard({ width: 30, height: 30, x1: 11, y1: 9 });
    const { send, runUntil, shown, incumbent, session, workers, alive } = startApp(
      puzzleOf(board),
      {
        view: { isMaximizing: true },
      },
    );
    send('maximize');
    runUntil(() => incumbent().route.cells > 400);
    workers[0].die('out of memory');
    expect(session().notice.text).toContain('worker failed (out of memory)');
    expect(isRunning(session())).toBe(false);
    expect(plainLength(mazeOf(shown().puzzle))).toBeGreaterThan(400);
    send('searchLonger');
    expect(alive()).toEqual([workers[1]]);
  });

  it('ends by itself once it has long gained nothing, but not after Search longer', () => {
    const board = puzzleOf(bareBoard({ width: 30, height: 30, y1: 9, y2: 20 }), { budget: 60 });
    const { send, step, runUntil, session, words } = startApp(board, {
      view: { isMaximizing: true },
    });
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + skipped;
    const isRunningAfterWaits = () => {
      runUntil(() => session().search.elapsedMs > session().search.earlierMs);
      for (let wait = 0; wait < 40 && isRunning(session()); wait++) {
        skipped = 3 * skipped + PATIENCE_MS;
        for (let message = 0; message < 6; message++) step();
      }
      return isRunning(session());
    };
    send('maximize');
    expect([isRunningAfterWaits(), words()]).toEqual([
      false,
      expect.stringContaining('the longest found'),
    ]);
    skipped = 0;
    send('searchLonger');
    expect(session().search.job.limit).toEqual({ patienceMs: Infinity });
  });
});

describe('Play', () => {
  it('gives the opponent the same maze on any machine, even if it was stopped on the way', () => {
    const [slow, fast] = [1, 8].map((cores) => {
      const { send, settle, session } = startApp(puzzleOf(art('S.F')), { cores });
      send('play', { seed: 3 });
      if (cores === 1) for (const type of ['stop', 'searchLonger']) send(type);
      settle();
      return currentAnswer(session());
    });
    expect(slow.best.walls).toEqual(fast.best.walls);
    expect([slow.scoreToBeat, slow.best.added > 0]).toEqual([fast.best.route.cells, true]);
  });

  it('gives a stopped opponent no score', () => {
    const { send, runUntil, session, words } = startApp(newChallenge(3));
    runUntil(() => session().search.found.best.added > 0);
    send('stop');
    expect([currentAnswer(session()), words()]).toEqual([
      null,
      expect.stringContaining('stopped before it had a score'),
    ]);
  });

  it('keeps a better maze from Search longer, and leaves the score as it was', () => {
    const { send, runUntil, session, incumbent } = startApp(newChallenge(3));
    const { job, found } = session().search;
    const { cells } = found.best.route;
    send('news', { job, news: { type: 'end', failure: null } });
    send('showAnswer', { isShown: true });
    send('searchLonger');
    runUntil(() => incumbent().route.cells > cells);
    const better = incumbent();
    send('showAnswer', { isShown: false });
    send('solve');
    send('play', { seed: 9 });
    send('showAnswer', { isShown: true });
    expect([incumbent(), currentAnswer(session()).scoreToBeat]).toEqual([better, cells]);
  });

  it('leaves nothing of its rules behind', () => {
    const { send, shown } = startApp(EIGHT);
    send('open', { content: linkContentOf(FIELD) });
    send('maximize');
    expect(shown().result.board).toEqual(EIGHT);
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
