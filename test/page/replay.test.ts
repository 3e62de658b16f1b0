import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/board/scene-of.ts';
import { puzzleOf } from '../../src/core/model/classic.ts';
import { linkContentShared, linkOf, timelineOf } from '../../src/state/shown.ts';
import { startApp } from '../support/app.ts';
import { bareBoard } from '../support/mazes.ts';

const EIGHT = puzzleOf(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
const LARGE = puzzleOf(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));

function searching(puzzle, cores = 1) {
  const world = startApp(puzzle, { cores, view: { isMaximizing: true } });
  world.send('setOptions', { options: { seconds: 100 } });
  world.send('maximize');
  const run = () => world.session().mode.run;
  const tell = (news) => world.send('news', { job: run().job, news });
  return { ...world, run, tell, link: () => linkOf(linkContentShared(world.session())) };
}

function proved() {
  const world = searching(EIGHT);
  world.settle();
  return world;
}

describe('a replay', () => {
  it('waits to be asked for, and then shows every step while the result stays', () => {
    const { send, session, words, link, shown } = proved();
    const result = [words(), link()];
    expect([session().playback.isPlaying, words()]).toEqual([
      false,
      expect.stringMatching(/^35 cells/),
    ]);
    const [steps, lengths] = [new Set(), new Set()];
    send('playFromStart');
    while (session().playback.isPlaying) {
      expect([words(), link()]).toEqual(result);
      steps.add(Math.floor(session().playback.position));
      lengths.add(sceneOf(session()).route.cells);
      send('advance', { ms: 50 });
    }
    expect(steps.size).toBe(timelineOf(shown()).last);
    expect(lengths.size).toBeGreaterThan(10);
  });

  it.each(['keep', 'stop', 'compare'])('goes back to the result on %s', (type) => {
    const { send, session, shown, run } = proved();
    send('playFromStart');
    send('advance', { ms: 500 });
    send(type);
    expect([shown().incumbent, sceneOf(session()).route.cells]).toEqual([run().best, 35]);
    expect(session().own.puzzle.walls).toEqual(type === 'keep' ? run().best.walls : EIGHT.walls);
  });

  it('says of a paused step that it is not the result', () => {
    const { send, words, run } = proved();
    send('seek', { position: run().moments.findIndex(({ kind }) => kind === 'better') });
    expect(words()).toContain('this was a step on the way to 35');
  });

  it('never goes backward, with two threads and a second search', () => {
    const { send, runUntil, run } = searching(LARGE, 2);
    runUntil(() => run().best.route.cells > 2200);
    send('stop');
    send('keepGoing');
    runUntil(() => run().moments.length > run().earlierMoments + 20);
    const { moments, best } = run();
    expect(moments.filter(({ kind }) => kind === 'start')).toHaveLength(2);
    const incumbents = [...moments.map(({ incumbent }) => incumbent), best];
    for (const rising of [
      incumbents.map(({ route }) => route.cells),
      incumbents.map(({ upperBound }) => -upperBound),
      moments.map(({ ms }) => ms),
    ])
      expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  });

  it('stays on its moment while the timeline is thinned', () => {
    const { send, tell, run, shown } = searching(EIGHT);
    const { best } = run();
    const report = (from, count) => {
      const moments = Array.from({ length: count }, (_, at) => ({
        kind: 'anneal',
        activity: { task: 'anneal', box: null },
        incumbent: best,
        ms: from + at,
      }));
      tell({ type: 'progress', progress: { best, activities: [], moments, elapsedMs: 1000 } });
    };
    report(0, 90);
    send('seek', { position: 41 });
    report(90, 10);
    expect([run().moments.length, shown().moment.ms]).toEqual([53, 40]);
  });
});

describe('Keep going', () => {
  it('doubles the time after a search that used all of its own, until the limit is changed', () => {
    const { send, tell, run } = searching(LARGE);
    const limitAfter = (ending) => {
      ending();
      send('keepGoing');
      return run().job.limit.ms / 1000;
    };
    const runOut = () => tell({ type: 'end', failure: null });
    const fail = () => tell({ type: 'end', failure: { cause: 'thread', message: 'Lost.' } });
    const stop = () => send('stop');
    const change = () => (runOut(), send('setOptions', { options: { seconds: 1000 } }));
    expect([runOut, stop, fail, runOut, change, runOut, runOut].map(limitAfter)).toEqual([
      200, 200, 200, 400, 1000, 2000, 3600,
    ]);
  });
});
