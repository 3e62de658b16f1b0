import { describe, expect, it } from 'vitest';
import { lowerShapes } from '../../src/board/draw/layers.ts';
import { routeDrawingOf } from '../../src/board/draw/route-drawing.ts';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { readLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { countWalls } from '../../src/core/model/towers.ts';
import { newChallenge } from '../../src/core/play/challenge.ts';
import { linkContentShared, linkOf } from '../../src/state/session/links.ts';
import { pendingJobs } from '../../src/state/session/runs.ts';
import { currentAnswer, timelineOf } from '../../src/state/session/shown.ts';
import { describeResultStep } from '../../src/ui/maximize/describe-step.ts';
import { startApp } from '../support/app.ts';
import { IS_LONG } from '../support/effort.ts';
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
    expect(session().maze.puzzle).toEqual(WASTED);
  });

  it('marks a removed wall on top of the route, which would otherwise hide it', () => {
    const scene = sceneOf(maximized(WASTED).session());
    const range = { left: 0, top: 0, right: 4, bottom: 3 };
    const everyName = (valueOf) => new Proxy({}, { get: (_, name) => valueOf(name) });
    const zeros = everyName(() => 0);
    const palette = { css: everyName(String), pixel: zeros, routeRamp: zeros };
    const route = routeDrawingOf(scene, 0, range, 40, palette);
    const shapes = lowerShapes({ scene, plane: 0, range, scale: 40, palette }, route);
    const topOfRoute = shapes.indexOf(route.shapes.at(-1));
    expect(topOfRoute).toBeGreaterThanOrEqual(0);
    expect(shapes.findIndex(({ stroke }) => stroke === 'danger')).toBeGreaterThan(topOfRoute);
  });

  it('leaves a maze alone that cannot be bettered', () => {
    const best = puzzleOf(art('S.#F', '....', '....'), WASTED.rules);
    const { words, shown } = maximized(best);
    expect(words()).toContain(
      'Maximize has found nothing better than this maze. It is proved the longest with 1 wall.',
    );
    expect(shown().puzzle.walls).toEqual(best.walls);
  });

  it('shows the same changes from a link, and Undo gives the old walls back after Keep', () => {
    const world = maximized(WASTED);
    const { walls } = world.shown().puzzle;
    const friend = reopened(world);
    expect([friend.words(), friend.session().maze.puzzle]).toEqual([world.words(), WASTED]);
    world.send('keep');
    expect(reopened(world).session().maze.puzzle.walls).toEqual(walls);
    world.send('undo');
    expect([world.session().maze.puzzle, world.shown().puzzle.walls]).toEqual([WASTED, walls]);
  });

  it('is another question than adding walls, and each keeps its own result', () => {
    const { send, settle, words, shown } = maximized(withRules(WASTED, { isImproving: false }));
    const added = words();
    expect([countWalls(shown().puzzle), shown().puzzle.walls[11]]).toEqual([2, 1]);
    send('setRules', { rules: { isImproving: true } });
    settle();
    expect([countWalls(shown().puzzle), shown().puzzle.walls[11]]).toEqual([1, 0]);
    send('undo');
    expect(words()).toBe(added);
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
    expect(session().challenge.puzzle.walls).toEqual(WASTED.walls);
    expect(tileRowsOf(session().search.found.board).flat()).not.toContain('r1');
  });
});

it.each(['search', 'budgets'])(
  'does not call a shorter maze the best once it is kept from the timeline of %s',
  (timeline) => {
    const { send, settle, session, incumbent, words } = maximized(TOUR);
    const best = incumbent().route.score;
    send('showTimeline', { timeline });
    settle();
    for (let position = timelineOf(session()).last; incumbent().route.score === best; position--)
      send('seek', { position });
    const { walls } = incumbent();
    send('keep');
    expect(session().maze.puzzle.walls).toEqual(walls);
    expect(words()).toContain('This is the route through your maze as it is now.');
    send('maximize');
    expect(incumbent().route.score).toBe(best);
  },
);

describe('Build order', () => {
  function building() {
    const world = maximized(TOUR);
    world.send('showTimeline', { timeline: 'build' });
    world.settle();
    return world;
  }

  it('adds one numbered tower at each step, and draws the route of that step', () => {
    const { send, session, incumbent, words } = building();
    const { walls, added } = incumbent();
    expect([session().playback.isPlaying, timelineOf(session()).last]).toEqual([true, added]);
    for (let built = 0; built <= added; built++) {
      send('seek', { position: built });
      const { puzzle, route, buildOrder } = sceneOf(session());
      expect([countWalls(puzzle), buildOrder.length]).toEqual([built, built]);
      expect(buildOrder.filter((tower) => !puzzle.walls[tower])).toEqual([]);
      expect([route.cells, Number(words().match(/(\d+) cells/)[1])]).toEqual(
        Array(2).fill(cellsByTable(puzzle)),
      );
    }
    expect(sceneOf(session()).puzzle.walls).toEqual(walls);
  });

  it('holds the whole maze in a link and in Keep, while it is paused on a step', () => {
    const world = building();
    const { walls } = world.incumbent();
    world.send('seek', { position: 1 });
    const friend = reopened(world);
    expect([friend.words(), friend.incumbent().walls]).toEqual([world.words(), walls]);
    world.send('keep');
    expect(world.session().maze.puzzle.walls).toEqual(walls);
  });

  it('gives each step in the unit of the headline', () => {
    const { send, session, words } = building();
    send('seek', { position: 1 });
    const [moves] = words().match(/^\d+ moves/);
    expect(describeResultStep(session(), 1, '')).toMatch(new RegExp(`: ${moves}$`));
  });

  it('hands the timeline back to the replay', () => {
    const { send, session } = building();
    send('showTimeline', { timeline: 'search' });
    expect([sceneOf(session()).buildOrder, session().playback.isPlaying]).toEqual([null, false]);
    expect(timelineOf(session()).last).toBe(session().search.moments.length);
  });

  it('leaves the result on show when it is stopped, or its worker dies', () => {
    for (const interrupt of [({ send }) => send('stop'), ({ alive }) => alive()[0].die('lost')]) {
      const world = maximized(TOUR);
      const result = world.words();
      world.send('showTimeline', { timeline: 'build' });
      interrupt(world);
      expect([world.words(), world.session().build]).toEqual([result, null]);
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
    const { send, settle, shown, incumbent, session, words } = maximized(board);
    send('setRules', { rules: { footprint: 2 } });
    settle();
    const { added } = incumbent();
    expect([countWalls(shown().puzzle), added > 0]).toEqual([4 * added, true]);
    expect(words()).toContain('the longest with 2 towers');
    send('showTimeline', { timeline: 'budgets' });
    settle();
    const answers = [...session().answers.values()].filter(
      ({ board }) => board.rules.footprint === 2,
    );
    expect(answers.map(({ board }) => board.rules.budget).toSorted((a, b) => a - b)).toEqual([
      0, 1, 2,
    ]);
    for (const { board, best } of answers)
      expect(countWalls(best)).toBeLessThanOrEqual(4 * board.rules.budget);
  });

  it('make another challenge of the same level, and Undo leads back', () => {
    const challenge = newChallenge(3);
    const { send, session } = startApp(challenge);
    send('setRules', { rules: { footprint: 2 } });
    expect(session().search.found.board).toEqual(withRules(challenge, { footprint: 2 }));
    send('undo');
    expect(session().search.found.board).toEqual(challenge);
  });
});

// Each opponent works for seconds, and modes.test.ts shows the same on a classic board.
it.runIf(IS_LONG)(
  'the opponent on a level finds the same maze for a friend with the link and more cores',
  () => {
    const challenge = newChallenge(2, { footprint: 2, hasCheckpoints: true, hasTeleports: true });
    const own = startApp(challenge);
    const friend = startApp(readLink(linkOf(linkContentShared(own.session()))).puzzle, {
      cores: 8,
    });
    for (const { settle } of [own, friend]) settle();
    const { scoreToBeat, best } = currentAnswer(own.session());
    expect(currentAnswer(friend.session()).best.walls).toEqual(best.walls);
    expect(scoreToBeat).toBe(cellsByTable({ ...challenge, walls: best.walls }));
  },
);
