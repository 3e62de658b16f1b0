import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { maximizeInParallel } from '../../src/core/jobs/parallel-maximize.ts';
import { IDLE_MS, ThreadPool } from '../../src/core/jobs/thread-pool.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { paintedBoards } from '../support/boards.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';
import { standInWorkers } from '../support/workers.ts';

// The searches pace themselves by the real clock, so only timers are faked.
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const spies = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
const solveJob = (maze) => ({
  type: 'solve',
  puzzle: puzzleOf(maze),
  method: null,
  withLayers: true,
});

describe('the pool', () => {
  function run(threads, job) {
    const stopping = new AbortController();
    const handlers = spies('onSnapshot', 'onEnd');
    threads.pool.run(job, stopping.signal, handlers);
    return { ...handlers, abort: () => stopping.abort() };
  }

  it('says nothing more of an aborted job, and gives its thread to the next', () => {
    const threads = standInWorkers();
    const first = run(threads, solveJob(bareBoard({ width: 500, height: 500 })));
    threads.runUntil(() => first.onSnapshot.mock.calls.length === 1);
    first.abort();
    const second = run(threads, solveJob(art('S#F')));
    threads.settle();
    expect(first.onSnapshot).toHaveBeenCalledOnce();
    expect(first.onEnd).not.toHaveBeenCalled();
    expect(second.onSnapshot.mock.calls[0][0].answer.route.cells).toBe(3);
    expect(second.onEnd.mock.calls).toEqual([[null]]);
    expect(threads.workers).toHaveLength(1);
  });

  it('gives a thread that only solves no other job', () => {
    const { start, workers, settle, alive } = standInWorkers();
    const pool = new ThreadPool((listener, { type }) => ({
      ...start(listener),
      onlySolves: type === 'solve',
    }));
    const solve = solveJob(art('S.F'));
    for (const job of [solve, solve, { type: 'gains', puzzle: solve.puzzle }, solve]) {
      run({ pool }, job);
      settle();
    }
    const jobsOf = ({ requests }) => requests.flatMap(({ job }) => job?.type ?? []);
    expect(workers.map(jobsOf)).toEqual([
      ['solve', 'solve'],
      ['gains', 'solve'],
    ]);
    expect(alive()).toEqual([workers[1]]);
  });

  it('keeps at most one thread waiting, and not for long', () => {
    const threads = standInWorkers();
    for (let job = 0; job < 3; job++) run(threads, solveJob(art('S#F')));
    threads.settle();
    expect([threads.workers.length, threads.alive().length]).toEqual([3, 1]);
    vi.advanceTimersByTime(IDLE_MS);
    expect(threads.alive()).toEqual([]);
  });

  it('starts nothing for a signal that is aborted already', () => {
    const { pool, workers } = standInWorkers();
    pool.run(solveJob(art('S#F')), AbortSignal.abort(), spies('onSnapshot', 'onEnd'));
    expect(workers).toEqual([]);
  });

  it.each([true, false])('replaces a thread that dies (while it has a job: %s)', (isBusy) => {
    const threads = standInWorkers();
    const first = run(threads, solveJob(art('S#F')));
    if (!isBusy) threads.settle();
    threads.workers[0].die('out of memory');
    const lost = { cause: 'thread', message: expect.stringContaining('out of memory') };
    expect(first.onEnd.mock.calls).toEqual([[isBusy ? lost : null]]);
    const second = run(threads, solveJob(art('S#F')));
    threads.settle();
    expect(second.onEnd.mock.calls).toEqual([[null]]);
    expect(threads.workers.map(({ isAlive }) => isAlive)).toEqual([false, true]);
  });
});

describe('threads that maximize together', () => {
  const ROCKS = paintedBoards(79).rocks;

  function start(maze, order = {}) {
    const threads = standInWorkers();
    const stopping = new AbortController();
    const handlers = spies('onProgress', 'onThreadLost', 'onEnd');
    const settings = { method: 'best', seed: 1, threadCount: 3, memory: 3e8 };
    maximizeInParallel(
      threads.pool,
      { question: questionOf(puzzleOf(maze)), settings, ...order },
      stopping.signal,
      handlers,
    );
    const best = () => handlers.onProgress.mock.lastCall?.[0].best;
    return { ...threads, ...handlers, best, abort: () => stopping.abort() };
  }
  const lengths = (messages) => messages.flatMap(({ incumbent }) => incumbent?.route.cells ?? []);

  it('relay what each finds to the others, and not back to itself', () => {
    const { workers, settle, best, onEnd } = start(ROCKS, { work: 6e5 });
    settle();
    expect(onEnd.mock.calls).toEqual([[null]]);
    expect(workers.map(({ requests }) => requests[0].job.settings)).toMatchObject(
      [0, 1, 2].map((threadIndex) => ({ threadIndex, memory: 1e8 })),
    );
    for (const worker of workers) {
      const found = workers
        .filter((other) => other !== worker)
        .flatMap(({ replies }) => lengths(replies));
      const relayed = lengths(worker.requests);
      expect(relayed.length).toBeGreaterThan(2);
      for (const cells of relayed) expect(found.splice(found.indexOf(cells), 1)).toEqual([cells]);
    }
    expect(best().route.cells).toBe(
      Math.max(...workers.flatMap(({ replies }) => lengths(replies))),
    );
    expect(plainLength(ROCKS, best().walls)).toBe(best().route.cells);
  });

  it('take up a maze and a bound that reach them', () => {
    const puzzle = puzzleOf(ROCKS);
    const finder = new Maximizer(questionOf(puzzle));
    finder.stepUntil(Infinity, 1e6);
    const { pool, settle } = standInWorkers();
    const handlers = spies('onSnapshot', 'onEnd');
    const job = {
      type: 'maximize',
      question: questionOf(puzzle),
      settings: DEFAULT_SETTINGS,
      work: 0,
    };
    pool.run(job, new AbortController().signal, handlers).merge(finder.incumbent);
    settle();
    expect(handlers.onSnapshot.mock.lastCall[0].incumbent).toEqual(finder.incumbent);
  });

  it('all end once one has proved everything', () => {
    const { settle, alive, best, onEnd } = start(bareBoard({ width: 8, height: 8 }));
    settle();
    expect(best()).toMatchObject({ route: { cells: 39 }, upperBound: 39 });
    expect([onEnd.mock.calls, alive()]).toEqual([[[null]], []]);
  });

  it('start the clock when the first has loaded', () => {
    const { runUntil, alive, best, onEnd } = start(ROCKS, { limitMs: () => 60_000 });
    vi.advanceTimersByTime(600_000);
    runUntil(best);
    vi.advanceTimersByTime(59_999);
    expect(onEnd).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect([onEnd.mock.calls, alive()]).toEqual([[[null]], []]);
  });

  it('all end at once when aborted', () => {
    const { runUntil, alive, best, abort, onEnd } = start(ROCKS, { limitMs: () => 60_000 });
    runUntil(() => best()?.added > 0);
    abort();
    expect([onEnd.mock.calls, alive(), vi.getTimerCount()]).toEqual([[], [], 0]);
  });

  it('go on without a thread that dies, until the last one does', () => {
    const { workers, runUntil, best, onThreadLost, onEnd } = start(ROCKS);
    workers[0].die('out of memory');
    workers[2].die('out of memory');
    runUntil(() => best()?.added > 0);
    expect([onThreadLost.mock.calls.length, onEnd.mock.calls.length]).toEqual([2, 0]);
    workers[1].die('out of memory');
    expect(onEnd.mock.calls).toMatchObject([[{ cause: 'thread' }]]);
  });

  it('stop at a bound that is below a real maze', () => {
    const board = bareBoard({ width: 30, height: 30 });
    const resume = { ...questionOf(puzzleOf(board)).first, upperBound: 61 };
    const { settle, onEnd } = start(board, { question: { board: puzzleOf(board), first: resume } });
    settle();
    expect(onEnd.mock.calls).toMatchObject([
      [{ cause: 'bug', message: expect.stringContaining('longer than a bound') }],
    ]);
  });
});
