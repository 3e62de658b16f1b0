import { describe, expect, it } from 'vitest';
import { lowerShapes } from '../../src/board/layers.ts';
import { routeDrawingOf } from '../../src/board/route-drawing.ts';
import { sceneOf } from '../../src/board/scene-of.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { puzzleOf } from '../../src/core/model/classic.ts';
import { countWalls } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { newChallenge } from '../../src/core/play/new-challenge.ts';
import { pendingJobs } from '../../src/state/session/jobs.ts';
import { linkContentShared, linkOf, timelineOf } from '../../src/state/shown.ts';
import { startApp } from '../support/app.ts';
import { cellsByTable, patheryCode, tileRows, tileRowsOf } from '../support/levels.ts';
import { art, bareBoard } from '../support/mazes.ts';

/** Its one wall is of no use. Moved, it makes the route 6 cells long. */
const WASTED = puzzleOf(art('S..F', '....', '...#'), { budget: 1, isImproving: true });
const TOUR = readPathery(
  patheryCode(tileRows('s1 . . . .', '. . . . .', '. . c1 . .', '. . . . f1'), 4),
).puzzle;

function maximized(puzzle) {
  const world = startApp(puzzle, { view: { isMaximizing: true } });
  world.send('maximize');
  world.runUntil(() => world.words().includes('proved'));
  world.send('stop');
  return world;
}

function reopened({ session }) {
  const { puzzle, view } = readLink(linkOf(linkContentShared(session())));
  const world = startApp(puzzle, { view });
  world.settle();
  return world;
}

describe('Improve mine', () => {
  it('moves a wall, and shows and says what changed', () => {
    const { words, session } = maximized(WASTED);
    expect(words()).toBe(
      '6 cells (5 moves) With 1 wall added and 1 removed, this is 2 cells longer than yours. It is proved the longest with 1 wall.',
    );
    expect(sceneOf(session()).removed).toEqual(WASTED.walls);
    expect(session().own.puzzle).toEqual(WASTED);
  });

  it('marks a removed wall on top of the route, which would otherwise hide it', () => {
    const scene = sceneOf(maximized(WASTED).session());
    const range = { left: 0, top: 0, right: 4, bottom: 3 };
    const everyName = (valueOf) => new Proxy({}, { get: (_, name) => valueOf(name) });
    const zeros = everyName(() => 0);
    const palette = { css: everyName(String), pixel: zeros, routeRamp: zeros };
    const route = routeDrawingOf(scene, 0, range, 40, palette);
    const shapes = lowerShapes(scene, route, range, 40, palette);
    const topOfRoute = shapes.indexOf(route.shapes.at(-1));
    expect(topOfRoute).toBeGreaterThanOrEqual(0);
    expect(shapes.findIndex(({ stroke }) => stroke === 'danger')).toBeGreaterThan(topOfRoute);
  });

  it('leaves a maze alone that cannot be bettered', () => {
    const best = puzzleOf(art('S.#F', '....', '....'), WASTED.rules);
    const { words, shown } = maximized(best);
    expect(words()).toContain('Nothing better than your own maze was found.');
    expect(shown().puzzle.walls).toEqual(best.walls);
  });

  it('shows the same changes from a link, kept or not, and Undo gives the old walls back', () => {
    const world = maximized(WASTED);
    const { walls } = world.shown().puzzle;
    for (const isKept of [false, true]) {
      if (isKept) world.send('keep');
      const friend = reopened(world);
      expect(friend.words()).toContain('1 wall added and 1 removed, this is 2 cells longer');
      expect(friend.session().own.puzzle.walls).toEqual(isKept ? walls : WASTED.walls);
    }
    world.send('undo');
    expect(world.session().own.puzzle).toEqual(WASTED);
    expect([world.shown().puzzle.walls, world.shown().isKept]).toEqual([walls, false]);
  });

  it('is another question than adding walls, and each keeps its own result', () => {
    const { send, settle, words, shown } = maximized(WASTED);
    const improved = words();
    send('setRules', { rules: { isImproving: false } });
    settle();
    expect([countWalls(shown().puzzle), shown().puzzle.walls[11]]).toEqual([2, 1]);
    send('undo');
    expect(words()).toBe(improved);
  });

  it('says so when the user’s own walls are over the budget', () => {
    const { send, session } = startApp(withRules(WASTED, { budget: 0 }));
    send('maximize');
    expect(session().notice.text).toContain('The maze has 1 wall, but the budget is 0');
  });

  it('refuses a link whose result the rules could not have made', () => {
    const faultOf =
      (rules, ...rows) =>
      () =>
        readLink(linkOf(linkContentOf(withRules(WASTED, rules), { result: art(...rows).walls })));
    expect(faultOf({}, 'S.#F', '....', '...#')).toThrow('more walls than its budget');
    expect(faultOf({ isImproving: false }, 'S.#F', '....', '....')).toThrow('walls that must stay');
    expect(faultOf({ footprint: 2 }, 'S.#F', '....', '...#')).toThrow('no whole tower');
  });

  it('takes the user’s walls into Play as the first attempt', () => {
    const { send, session } = startApp(WASTED);
    send('playOwnMaze');
    expect(session().mode.attempt.puzzle.walls).toEqual(WASTED.walls);
    expect(tileRowsOf(session().mode.run.board).flat()).not.toContain('r1');
  });
});

describe('Build order', () => {
  function building() {
    const world = maximized(TOUR);
    world.send('toggleBuildOrder');
    world.settle();
    return world;
  }

  it('adds one numbered tower at each step, and draws the route of that step', () => {
    const { send, session, shown, words } = building();
    const { walls, added } = shown().incumbent;
    expect([session().playback.isPlaying, timelineOf(shown()).last]).toEqual([true, added]);
    for (let built = 0; built <= added; built++) {
      send('seek', { position: built });
      const { puzzle, route, buildOrder } = sceneOf(session());
      expect([countWalls(puzzle), buildOrder.length]).toEqual([built, built]);
      expect(buildOrder.filter((tower) => !puzzle.walls[tower])).toEqual([]);
      expect([route.cells, parseInt(words())]).toEqual(Array(2).fill(cellsByTable(puzzle)));
    }
    expect(sceneOf(session()).puzzle.walls).toEqual(walls);
  });

  it('holds the whole maze in a link and in Keep, while it is paused on a step', () => {
    const world = building();
    const { walls } = world.shown().incumbent;
    world.send('seek', { position: 1 });
    const friend = reopened(world);
    expect([friend.words(), friend.shown().puzzle.walls]).toEqual([world.words(), walls]);
    world.send('keep');
    expect(world.session().own.puzzle.walls).toEqual(walls);
  });

  it('hands the timeline back to Watch', () => {
    const { send, session, shown } = building();
    send('watch');
    expect([sceneOf(session()).buildOrder, session().playback.isPlaying]).toEqual([null, true]);
    expect(timelineOf(shown()).last).toBe(shown().run.moments.length);
  });

  it('leaves the result on show when it is stopped, or its worker dies', () => {
    for (const interrupt of [({ send }) => send('stop'), ({ alive }) => alive()[0].die('lost')]) {
      const world = maximized(TOUR);
      const result = world.words();
      world.send('toggleBuildOrder');
      interrupt(world);
      expect([world.words(), world.shown().run.build]).toEqual([result, null]);
      expect([pendingJobs(world.session()), world.session().playback.isPlaying]).toEqual([
        [],
        false,
      ]);
    }
  });
});

describe('Towers of 2×2', () => {
  it('are what the budget, the words and the curve count', () => {
    const board = puzzleOf(bareBoard({ width: 6, height: 5, y1: 2, y2: 2 }), { budget: 2 });
    const { send, settle, shown, words } = maximized(board);
    send('setRules', { rules: { footprint: 2 } });
    settle();
    const { added } = shown().incumbent;
    expect([countWalls(shown().puzzle), added > 0]).toEqual([4 * added, true]);
    expect(words()).toContain('the longest with 2 towers');
    send('traceCurve');
    settle();
    for (const { budget, incumbent } of shown().run.curve)
      expect(countWalls(incumbent)).toBeLessThanOrEqual(4 * budget);
  });

  it('make another challenge of the same level, and Undo leads back', () => {
    const challenge = newChallenge(3);
    const { send, session } = startApp(challenge);
    send('setRules', { rules: { footprint: 2 } });
    expect(session().mode.run.board).toEqual(withRules(challenge, { footprint: 2 }));
    send('undo');
    expect(session().mode.run.board).toEqual(challenge);
  });
});

it('the opponent on a level finds the same maze for a friend with the link and more cores', () => {
  const challenge = newChallenge(2, { footprint: 2, hasCheckpoints: true, hasTeleports: true });
  const own = startApp(challenge);
  const friend = startApp(readLink(linkOf(linkContentShared(own.session()))).puzzle, { cores: 8 });
  for (const { settle } of [own, friend]) settle();
  const { opponentScore, run } = own.session().mode;
  expect(friend.session().mode.run.best.walls).toEqual(run.best.walls);
  expect(opponentScore).toBe(cellsByTable({ ...challenge, walls: run.best.walls }));
});
