import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ThreadPool } from '../../src/core/jobs/thread-pool.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/classic.ts';
import { paint, resize } from '../../src/core/model/edits.ts';
import { createApp } from '../../src/state/app.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { bruteSolve, plainLength } from '../support/oracles.ts';
import { standInWorkers } from '../support/workers.ts';

function start(maze) {
  const pool = standInWorkers();
  const app = createApp({ puzzle: puzzleOf(maze), pool: pool.pool });
  onTestFinished(app.stop);
  return { app, pool, run: () => app.runs.getState().run };
}

describe('runs', () => {
  it('never end on the answer to an older maze, whatever the order of events', () => {
    const actions = {
      solve: ({ app }) => app.solve(),
      maximize: ({ app }) => app.maximize(),
      stop: ({ app }) => app.stop(),
      undo: ({ app }) => app.editor.getState().undo(),
      paint: ({ app }, n) => app.edit((maze) => paint(maze, [[n % 4, n >> 2]], 1)),
      resize: ({ app }, n) => app.edit((maze) => resize(maze, 2 + (n % 3), 3)),
      stroke: ({ app }, n) => {
        const { puzzle, preview } = app.editor.getState();
        preview(paint(mazeOf(puzzle), [[n % 4, n >> 2]], 1));
      },
      deliver: ({ pool }, n) => Array.from({ length: n % 5 }, pool.step),
    };
    const events = fc.array(fc.tuple(fc.constantFrom(...Object.values(actions)), fc.nat(15)), {
      minLength: 3,
      maxLength: 14,
    });
    let checked = 0;
    forAll(400, mazes({ min: 3, width: 4, density: 0.3 }), events, (first, happenings) => {
      const world = start(first);
      for (const [action, number] of happenings) action(world, number);
      world.app.editor.getState().commit();
      world.pool.settle();
      const maze = mazeOf(world.app.editor.getState().puzzle);
      const run = world.run();
      expect(run.busy).toBe(false);
      expect(run.board ? mazeOf(run.board) : maze).toEqual(maze);
      if (run.kind !== 'solve') return;
      checked++;
      expect(run.answer.route?.cells ?? null).toBe(bruteSolve(maze, 1).cells);
    });
    expect(checked).toBeGreaterThan(50);
  });

  it('keep the best maze when a worker dies, and go on with a new one', () => {
    const { app, pool, run } = start(bareBoard({ width: 30, height: 30, x1: 11, y1: 9 }));
    app.view.setState({ seconds: 1000 });
    app.maximize();
    pool.runUntil(() => run().best?.route.cells > 400);
    pool.workers[0].die('out of memory');
    expect(app.notices.getState().error).toContain('worker failed (out of memory)');
    expect(run().busy).toBe(false);
    expect(plainLength(mazeOf({ ...run().board, walls: run().best.walls }))).toBeGreaterThan(400);
    app.keepGoing();
    expect(pool.workers.map(({ isAlive }) => isAlive)).toEqual([false, true]);
  });

  it.each(['solve', 'maximize'])('say so when %s cannot start a worker', (action) => {
    const pool = new ThreadPool(() => {
      throw new Error('blocked by policy');
    });
    const app = createApp({ puzzle: puzzleOf(art('S.F')), pool });
    app[action]();
    expect(app.notices.getState().error).toContain('blocked by policy');
    expect(app.runs.getState().run.kind).toBe('none');
  });
});
