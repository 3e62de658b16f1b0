import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { linkContentShared, linkOf } from '../../src/state/session/links.ts';
import { timelineOf } from '../../src/state/session/shown.ts';
import { startApp } from '../support/app.ts';
import { bareBoard } from '../support/mazes.ts';

const EIGHT = puzzleOf(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
const LARGE = puzzleOf(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));

function searching(puzzle, cores = 1) {
  const world = startApp(puzzle, { cores, view: { isMaximizing: true } });
  world.send('maximize');
  const run = () => world.session().search;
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
    const { send, session, words, link } = proved();
    const result = [words(), link()];
    expect([session().playback.isPlaying, words()]).toEqual([
      false,
      expect.stringMatching(/^35 cells/),
    ]);
    const [steps, lengths] = [new Set(), new Set()];
    send('togglePlayback');
    while (session().playback.isPlaying) {
      expect([words(), link()]).toEqual(result);
      steps.add(Math.floor(session().playback.position));
      lengths.add(sceneOf(session()).route.cells);
      send('advance', { ms: 50 });
    }
    expect(steps.size).toBe(timelineOf(session()).last);
    expect(lengths.size).toBeGreaterThan(10);
  });

  it.each(['keep', 'stop', 'compare'])('goes back to the result on %s', (type) => {
    const { send, session, incumbent, run } = proved();
    send('togglePlayback');
    send('advance', { ms: 500 });
    send(type);
    expect([incumbent().walls, sceneOf(session()).route.cells]).toEqual([
      run().found.best.walls,
      35,
    ]);
    expect(session().maze.puzzle.walls).toEqual(
      type === 'keep' ? run().found.best.walls : EIGHT.walls,
    );
  });

  it('says of a paused step that it is not the result', () => {
    const { send, words, run } = proved();
    send('seek', { position: run().moments.findIndex(({ kind }) => kind === 'better') });
    expect(words()).toContain('this is an earlier maze. The best so far gives 35 cells');
  });

  it('never goes backward, with two threads and a second search', () => {
    const { send, runUntil, run } = searching(LARGE, 2);
    runUntil(() => run().found.best.route.cells > 2200);
    send('stop');
    send('searchLonger');
    runUntil(() => run().moments.length > run().earlierMoments + 20);
    const { moments, found } = run();
    expect(moments.filter(({ kind }) => kind === 'start')).toHaveLength(2);
    const incumbents = [...moments.map(({ incumbent }) => incumbent), found.best];
    for (const rising of [
      incumbents.map(({ route }) => route.cells),
      incumbents.map(({ upperBound }) => -upperBound),
      moments.map(({ ms }) => ms),
    ])
      expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  });

  it('stays on its moment while the timeline is thinned', () => {
    const { send, tell, run, shown } = searching(EIGHT);
    const { best } = run().found;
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
    expect([run().moments.length, shown().result.moment.ms]).toEqual([53, 40]);
  });
});
