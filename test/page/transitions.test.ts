import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { sameBytes } from '../../src/core/arrays.ts';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { writeText } from '../../src/core/formats/write-text.ts';
import { IDLE_MS } from '../../src/core/jobs/thread-pool.ts';
import { hasGained } from '../../src/core/maximize/incumbent.ts';
import { clearWalls, draw, erase } from '../../src/core/model/edits.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { moveMarker, onlyMarker } from '../../src/core/model/level-edits.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import {
  DEFAULT_RULES,
  obstaclesOf,
  wallsThatStay,
  withRules,
} from '../../src/core/model/puzzle.ts';
import { GOAL_TILE, tileOf } from '../../src/core/model/tiles.ts';
import { countWalls, wallsAdded } from '../../src/core/model/towers.ts';
import { challengeOn } from '../../src/core/play/challenge.ts';
import { count } from '../../src/core/words.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { linkContentShared, linkOf } from '../../src/state/session/links.ts';
import { isRunning, pendingJobs } from '../../src/state/session/runs.ts';
import { editedHistory, sessionOf } from '../../src/state/session/session.ts';
import { pausedPosition, puzzleShown, shownOf } from '../../src/state/session/shown.ts';
import { transition } from '../../src/state/session/transition.ts';
import { gesturesOn, openTab, startApp } from '../support/app.ts';
import { effort } from '../support/effort.ts';
import { cellsByTable, patheryCode, tileRows } from '../support/levels.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { bruteMaximize, plainLength, walkerLength } from '../support/oracles.ts';

// The searches need a clock that moves, so only timers are faked.
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const CHALLENGE = challengeOn(puzzleOf(art('S...', '.#..', '...F'), { budget: 2 }));
const LEVELS = [
  tileRows('s1 . . c1', '. . . .', '. . z5 .', 'p1 . . f1'),
  tileRows('u1 . . t1', 's1 . . .', '. . . f1', '. . . .'),
  tileRows('s1 . . x2', '. . . f1', '. . . #', 's2 . c1 .'),
].map((rows) => readPathery(patheryCode(rows, 3)).puzzle);
const PAINTED = ['rock', 'checkpoint', 'entrance', 'exit', 'ice'].map((kind) => tileOf(kind));
const pointFor = (n) => [n % 4, (n >> 2) % 4];
const send = (type, fields) => (n, tab) =>
  tab.send(type, typeof fields === 'function' ? fields(n, tab.session()) : fields);
const open = (make) => send('open', (n) => ({ content: linkContentOf(make(n)) }));
const setRules = (make) => send('setRules', (n) => ({ rules: make(n) }));
const setView = (make) => send('setView', (n) => ({ changes: make(n) }));

/** What the user does to change their own walls, or the maze that those are on. */
const EDITS = {
  ...Object.fromEntries(['keep', 'cancel', 'undo', 'redo'].map((type) => [type, send(type)])),
  openMaze: open((n) => puzzleOf(bareBoard({ width: 4, height: 3 + (n % 2) }))),
  openLevel: open((n) => LEVELS[n % 3]),
  press: (n, tab) => tab.gestures.press(pointFor(n)),
  release: (_, tab) => tab.gestures.finish(),
  click: (n, tab) => tab.gestures.click(pointFor(n)),
  editLevel: send('edit', (n) => ({
    change: [
      (puzzle) => moveMarker(puzzle, onlyMarker(puzzle.level, GOAL_TILE), pointFor(n)),
      (puzzle) => draw(puzzle, [pointFor(n)], { kind: 'tile', tile: PAINTED[n % PAINTED.length] }),
      (puzzle) => erase(puzzle, [pointFor(n)]),
    ][n % 3],
  })),
  clear: send('edit', { change: clearWalls }),
};

/** Everything that a user can do, each from a random number and the tab. One that returns a tab goes on in that. */
const ACTIONS = {
  ...EDITS,
  ...Object.fromEntries(
    'solve maximize stop hideSearch compare discard searchLonger commit togglePlayback playOwnMaze'
      .split(' ')
      .map((type) => [type, send(type)]),
  ),
  reload: (_, tab) => tab.reload(),
  secondTab: (_, tab) => {
    tab.send('commit');
    const second = tab.duplicate();
    tab.close();
    return second;
  },
  play: send('play', (n) => ({ seed: n })),
  showAnswer: send('showAnswer', (n) => ({ isShown: n % 4 > 0 })),
  buildOrder: send('showTimeline', (n) => ({ timeline: n % 4 > 0 ? 'build' : 'search' })),
  pauseBuild: (n, tab) => {
    for (const action of [ACTIONS.maximize, ACTIONS.buildOrder]) {
      action(1, tab);
      for (let message = 0; message < 12; message++) tab.step();
    }
    tab.send('seek', { position: n % 2 });
  },
  budgets: send('showTimeline', { timeline: 'budgets' }),
  openChallenge: open((n) => withRules(CHALLENGE, { budget: 1 + (n % 2) })),
  openLevelChallenge: open((n) => challengeOn(LEVELS[n % 3])),
  footprint: setRules((n) => ({ footprint: n % 3 === 0 ? 2 : 1 })),
  improve: setRules((n) => ({ isImproving: n % 4 > 0 })),
  breaks: setRules((n) => ({ breaks: n % 3 })),
  budget: setRules((n) => ({ budget: [null, 1, 2, 9][n % 4] })),
  against: setRules((n) => ({ against: n % 2 })),
  method: setView((n) => ({
    method: ['bfs', 'dijkstra', 'two-sided', 'astar'][n % 4],
    showsSteps: n >= 24,
  })),
  overlay: setView((n) => ({
    [['showsPlanes', 'showsWhatIf', 'showsGains', 'hidesDistances'][n % 4]]: n % 3 > 0,
  })),
  depthFirst: setView((n) => ({ isDepthFirst: n % 2 === 0 })),
  seek: (n, tab) =>
    tab.session().solve?.asked.withSteps
      ? tab.send('stepOver', { unit: n % 2 ? 'state' : 'layer', by: n % 3 ? 1 : -1 })
      : tab.send('seek', { position: n % 3 }),
  advance: send('advance', (n) => ({ ms: 50 * n })),
  point: send('point', (n) => ({ pointed: { point: pointFor(n), plane: 0, by: 'pointer' } })),
  closeDialog: send('showDialog', { dialog: null }),
};
/** These come up more often, so that the actions that need a result or a challenge find one. */
const FREQUENT =
  'maximize maximize maximize maximize keep play showAnswer budgets buildOrder pauseBuild seek budget improve closeDialog reload'.split(
    ' ',
  );

const steps = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), ...FREQUENT),
  number: fc.nat(47),
  clicks: fc.constantFrom(1, 1, 1, 2),
  // How many of the threads' messages get through before the next action.
  messages: fc.constantFrom(0, 1, 3, 8, 40),
});

/** Plays seeded random sequences, and calls the check that `watch` makes after every action and every delivery. */
function expectAfterEveryStep(watch, runs = 100) {
  forAll(
    effort(runs),
    fc.oneof(
      mazes({ min: 3, width: 4, density: 0.2 }).map((maze) => puzzleOf(maze)),
      fc.constantFrom(...LEVELS),
    ),
    fc.array(steps, { minLength: 10, maxLength: 30 }),
    (puzzle, sequence) => {
      vi.clearAllTimers();
      const withGestures = (opened) => ({ ...opened, gestures: gesturesOn(opened) });
      let tab = withGestures(openTab({ cores: 2, hash: writeLink(CHALLENGE) }));
      tab.send('open', { content: linkContentOf(puzzle) });
      const check = watch();
      for (const { name, number, clicks, messages } of sequence) {
        for (let click = 0; click < clicks; click++) {
          const next = ACTIONS[name](number, tab);
          if (next) tab = withGestures(next);
          check(tab, name);
        }
        for (let message = 0; message < messages; message++) tab.step();
        check(tab, 'news');
      }
      tab.close();
    },
  );
}

/** What a user can tell apart on the screen, but for what only a search can give. */
function screenOf(session) {
  const { view, solve, playback } = session;
  const isBuild = view.timeline === 'build';
  const position = isBuild ? Infinity : pausedPosition(session);
  const { puzzle, result } = shownOf(session, position);
  const { maze, ownWalls, removed } = sceneOf(session, position);
  const { isImproving: _, isChallenge, ...rules } = (result?.board ?? puzzle).rules;
  const isOpponents = isChallenge && result;
  return {
    mode: isOpponents ? 'maximize' : view.mode,
    // A path that is being tried is no part of a link.
    walls: result?.trial ? mazeOf(puzzle).walls : maze.walls,
    marks: [ownWalls, removed],
    rules: { ...rules, breaks: view.mode === 'solve' && puzzle.rules.breaks },
    overlays:
      view.mode === 'solve'
        ? [view.method, view.hidesDistances, view.showsPlanes, view.showsWhatIf, !solve]
        : [view.showsGains, isBuild],
    cells: result?.incumbent.route.cells,
    step: isBuild || (solve && !playback.isPlaying) ? Math.floor(pausedPosition(session)) : null,
  };
}

it('Share and Export hold what is on show', () => {
  const kinds = new Set();
  expectAfterEveryStep(() => ({ session, shown }) => {
    if (editedHistory(session()).gestureFrom) return;
    const content = readLink(linkOf(linkContentShared(session())));
    const opened = transition(sessionOf(firstPuzzle()), { type: 'open', content });
    const [seen, wanted] = [opened, session()].map(screenOf);
    const { result, puzzle } = shown();
    // A point of the curve is shared as the answer to its own budget, without the user's walls that count.
    const hasOtherMarks = result && (result.trial || result.board !== result.answer.board);
    expect(hasOtherMarks ? { ...seen, marks: wanted.marks } : seen).toEqual(wanted);
    const exported = readInput(writeText(puzzleShown(session()), 'level')).puzzle;
    expect([obstaclesOf(exported), exported.rules.budget]).toEqual([
      obstaclesOf(puzzle),
      puzzle.rules.budget,
    ]);
    expect(
      exported.rules.isChallenge && !sameBytes(exported.walls, session().challenge.puzzle.walls),
    ).toBe(false);
    kinds.add(`${session().view.mode} ${result !== null}`);
  });
  expect(kinds.size).toBe(6);
});

it('the best answer to a question never gets worse, unless the user discards it', () => {
  let recalled = 0;
  expectAfterEveryStep(() => {
    const known = new Map();
    return ({ session, local }, name) => {
      if (name === 'discard') known.clear();
      for (const [key, { best, board }] of session().answers) {
        if (board.rules.isChallenge) continue;
        expect(known.has(key) && hasGained(best, known.get(key))).toBe(false);
        known.set(key, best);
      }
      if (name !== 'reload' && name !== 'secondTab') return;
      for (const [key, best] of known) {
        const { puzzle } = readLink(key);
        const visitor = startApp(puzzle, { local, view: { isMaximizing: true } });
        expect(hasGained(visitor.incumbent(), best)).toBe(false);
        recalled++;
      }
    };
  });
  expect(recalled).toBeGreaterThan(50);
});

it('the user’s walls and their attempt change only by their own action', () => {
  const OPENS_CHALLENGE = ['playOwnMaze', 'openChallenge', 'openLevelChallenge', 'footprint'];
  let compared = 0;
  expectAfterEveryStep(() => {
    let before;
    return ({ session }, name) => {
      const now = [session().maze, session().challenge].map(({ puzzle }) =>
        writeLink({ ...puzzle, rules: DEFAULT_RULES }),
      );
      const fixed = !before || name in EDITS ? 0 : OPENS_CHALLENGE.includes(name) ? 1 : 2;
      expect(now.slice(0, fixed)).toEqual((before ?? now).slice(0, fixed));
      compared += Math.sign(fixed);
      before = now;
    };
  });
  expect(compared).toBeGreaterThan(1000);
});

it('the walls never pass the budget, and the user’s own move only to be improved on', () => {
  const checked = { map: 0, improving: 0, adding: 0 };
  expectAfterEveryStep(() => ({ session, shown }) => {
    const { puzzle, result } = shown();
    const { budget, footprint, isChallenge } = puzzle.rules;
    const own = editedHistory(session()).puzzle;
    const isMap = puzzle.mapCode !== undefined || isChallenge;
    const fixed = isMap ? 0 : countWalls({ walls: wallsThatStay(own) });
    expect(countWalls(puzzle) - fixed).toBeLessThanOrEqual((budget ?? Infinity) * footprint ** 2);
    if (!result) return;
    const { best, first } = result.answer;
    expect(!isChallenge && wallsAdded(best.walls, wallsThatStay(own)).includes(1)).toBe(false);
    expect(best.route.cells).toBeGreaterThanOrEqual(first.route.cells);
    checked[isMap ? 'map' : first.added > 0 ? 'improving' : 'adding']++;
  });
  expect(Math.min(...Object.values(checked))).toBeGreaterThan(20);
});

it('Stop stops everything, and is on offer whenever anything runs', () => {
  const stoppedJobs = new Set();
  expectAfterEveryStep(() => ({ session, alive, settle, workers }, name) => {
    const after = transition(session(), { type: 'stop' });
    expect([pendingJobs(after), isRunning(after)]).toEqual([[], false]);
    for (const { type } of pendingJobs(session())) stoppedJobs.add(type);
    if (name !== 'stop') return;
    const [before, started] = [session(), workers.length];
    settle();
    vi.advanceTimersByTime(IDLE_MS);
    expect([session() === before, alive(), workers.length]).toEqual([true, [], started]);
  });
  expect(stoppedJobs.size).toBe(5);
});

it('no worker outlives its job, but for one that waits a moment for the next', () => {
  expectAfterEveryStep(() => ({ session, alive }) => {
    const jobs = pendingJobs(session()).length;
    expect(alive().length - jobs).toBeOneOf([0, 1]);
    if (jobs > 0) return;
    vi.advanceTimersByTime(IDLE_MS);
    expect(alive()).toEqual([]);
  });
});

it('every number and every bound on show is true of the maze on show', () => {
  const checked = { solved: 0, maximized: 0, own: 0, level: 0, bound: 0 };
  const optima = new Map();
  let stages = 0;
  expectAfterEveryStep(() => ({ session, shown, words }) => {
    const { puzzle, result } = shown();
    const { view, solve } = session();
    const isSolving = view.mode === 'solve';
    if ((isSolving && (!solve || solve.isBusy)) || words().startsWith('Searching…')) return;
    const maze = kindOf(puzzle).isClassic ? mazeOf(puzzle) : null;
    // The oracle for levels has room for one tile a cell, so not for a start on a goal.
    const marked = puzzle.level.markers.map(({ cell }) => cell);
    if (!maze && new Set(marked).size < marked.length) return;
    const breaks = isSolving ? puzzle.rules.breaks : puzzle.rules.against;
    const hasRoute = maze && (isSolving || plainLength(maze));
    const cells = maze ? (hasRoute ? walkerLength(maze, breaks) : null) : cellsByTable(puzzle);
    expect(words().match(/^No route|\d+ cells?/)[0]).toBe(
      cells === null ? 'No route' : count(cells, 'cell'),
    );
    checked[isSolving ? 'solved' : result ? 'maximized' : 'own']++;
    if (!maze) checked.level++;
    if (result && result.built !== null) stages++;
    if (!result || !maze || puzzle.rules.footprint > 1 || maze.walls.length > 16) return;
    const { board, incumbent } = result;
    const { budget, against } = board.rules;
    const question = writeLink(board);
    if (!optima.has(question))
      optima.set(question, bruteMaximize(mazeOf(board), { budget, breaks: against }));
    const best = optima.get(question);
    expect([incumbent.upperBound >= best.cells, incumbent.wallBound <= best.walls]).toEqual([
      true,
      true,
    ]);
    checked.bound++;
  });
  expect(stages).toBeGreaterThan(0);
  expect(Math.min(...Object.values(checked))).toBeGreaterThan(100);
});
