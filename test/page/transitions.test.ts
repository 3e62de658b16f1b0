import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/board/scene-of.ts';
import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { linkContentOf } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { IDLE_MS } from '../../src/core/jobs/thread-pool.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/classic.ts';
import { clearWalls, draw, erase, paint } from '../../src/core/model/edits.ts';
import { isClassic } from '../../src/core/model/level.ts';
import { moveMarker, onlyMarker } from '../../src/core/model/tile-edits.ts';
import { GOAL_TILE, tileOf } from '../../src/core/model/tiles.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { challengeOn } from '../../src/core/play/new-challenge.ts';
import { count } from '../../src/core/words.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { resultWords } from '../../src/state/result-words.ts';
import { isRunning, pendingJobs } from '../../src/state/session/jobs.ts';
import { atEnd } from '../../src/state/session/playback.ts';
import { editedHistory, sessionOf } from '../../src/state/session/session.ts';
import { transition } from '../../src/state/session/transition.ts';
import { linkContentShared, linkOf, shownOf } from '../../src/state/shown.ts';
import { startApp } from '../support/app.ts';
import { cellsByTable, patheryCode, tileRows } from '../support/levels.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { bruteMaximize, plainLength, walkerLength } from '../support/oracles.ts';

// The searches pace themselves by the real clock, so only timers are faked.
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
const plain = (type) => () => ({ type });

/** Everything that a user can do, each from a random number and the session. */
const ACTIONS = {
  ...Object.fromEntries(
    'solve maximize stop hideSearch compare keep discard keepGoing traceCurve commit cancel undo redo togglePlayback playFromStart playOwnMaze watch toggleBuildOrder'
      .split(' ')
      .map((type) => [type, plain(type)]),
  ),
  play: (n) => ({ type: 'play', seed: n }),
  reveal: (n) => ({ type: 'reveal', isRevealed: n % 4 > 0 }),
  pickPoint: (n, { mode }) => ({ type: 'pickPoint', point: mode.run?.curve?.[n % 3] }),
  openMaze: (n) => ({
    type: 'open',
    content: linkContentOf(puzzleOf(bareBoard({ width: 4, height: 3 + (n % 2) }))),
  }),
  openChallenge: (n) => ({
    type: 'open',
    content: linkContentOf(withRules(CHALLENGE, { budget: 1 + (n % 2) })),
  }),
  openLevel: (n) => ({ type: 'open', content: linkContentOf(LEVELS[n % 3]) }),
  openLevelChallenge: (n) => ({ type: 'open', content: linkContentOf(challengeOn(LEVELS[n % 3])) }),
  footprint: (n) => ({ type: 'setRules', rules: { footprint: n % 3 === 0 ? 2 : 1 } }),
  improve: (n) => ({ type: 'setRules', rules: { isImproving: n % 4 > 0 } }),
  challengeKind: (n) => ({
    type: 'setOptions',
    options: { hasCheckpoints: n % 2 === 0, hasTeleports: n % 4 < 2 },
  }),
  stroke: (n, session) => ({
    type: 'preview',
    puzzle: paint(
      session.mode.name === 'play' ? session.mode.attempt.puzzle : shownOf(session).puzzle,
      [pointFor(n)],
      Number(n % 3 > 0),
    ),
  }),
  editLevel: (n) => ({
    type: 'edit',
    change: [
      (puzzle) => moveMarker(puzzle, onlyMarker(puzzle.level, GOAL_TILE), pointFor(n)),
      (puzzle) => draw(puzzle, [pointFor(n)], { kind: 'tile', tile: PAINTED[n % PAINTED.length] }),
      (puzzle) => erase(puzzle, [pointFor(n)]),
    ][n % 3],
  }),
  clear: () => ({ type: 'edit', change: clearWalls }),
  breaks: (n) => ({ type: 'setRules', rules: { breaks: n % 3 } }),
  budget: (n) => ({ type: 'setRules', rules: { budget: [null, 1, 2, 9][n % 4] } }),
  against: (n) => ({ type: 'setRules', rules: { against: n % 2 } }),
  method: (n) => ({
    type: 'setOptions',
    options: {
      method: ['bfs', 'dijkstra', 'two-sided', 'astar'][n % 4],
      showsSteps: n >= 24,
    },
  }),
  overlay: (n) => ({
    type: 'setOptions',
    options: { [['showsPlanes', 'showsWhatIf', 'showsGains', 'hidesDistances'][n % 4]]: n % 3 > 0 },
  }),
  depthFirst: (n) => ({ type: 'setOptions', options: { isDepthFirst: n % 2 === 0 } }),
  seek: (n, { mode }) =>
    mode.run?.asked.withSteps
      ? { type: 'stride', stride: n % 2 ? 'state' : 'layer', by: n % 3 ? 1 : -1 }
      : { type: 'seek', position: n % 3 },
  advance: (n) => ({ type: 'advance', ms: 50 * n }),
  point: (n) => ({ type: 'point', pointed: { point: pointFor(n), plane: 0, by: 'pointer' } }),
  closeDialog: () => ({ type: 'showDialog', dialog: null }),
};
/** These come up more often, so that the actions that need a result or a challenge find one. */
const FREQUENT = [
  'maximize',
  'maximize',
  'maximize',
  'play',
  'reveal',
  'traceCurve',
  'toggleBuildOrder',
  'toggleBuildOrder',
  'improve',
  'closeDialog',
];

const steps = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), ...FREQUENT),
  number: fc.nat(47),
  clicks: fc.constantFrom(1, 1, 1, 2),
  // How many of the threads' messages get through before the next action.
  messages: fc.constantFrom(0, 1, 3, 8, 40),
});

/** Plays seeded random sequences, and calls the check that `watch` makes after every action and every delivery. */
function expectAfterEveryStep(watch, runs = 150) {
  forAll(
    runs,
    fc.oneof(
      mazes({ min: 3, width: 4, density: 0.2 }).map((maze) => puzzleOf(maze)),
      fc.constantFrom(...LEVELS),
    ),
    fc.array(steps, { minLength: 10, maxLength: 30 }),
    (puzzle, sequence) => {
      vi.clearAllTimers();
      const world = startApp(CHALLENGE, { cores: 2 });
      world.send('open', { content: linkContentOf(puzzle) });
      const check = watch(world);
      for (const { name, number, clicks, messages } of sequence) {
        const action = ACTIONS[name](number, world.session());
        for (let click = 0; click < clicks; click++) {
          world.app.dispatch(action);
          check(name);
        }
        for (let message = 0; message < messages; message++) world.step();
        check('news');
      }
      world.send('stop');
    },
  );
}

/** What a user can tell apart on the screen, but for what only a search can give. */
function screenOf(session) {
  const { maze, ownWalls, removed } = sceneOf(
    session,
    shownOf(session).run?.build ? Infinity : undefined,
  );
  const { mode, options } = session;
  const shown = shownOf(session);
  const overlays =
    mode.name === 'solve'
      ? [options.method, options.hidesDistances, options.showsPlanes, options.showsWhatIf]
      : [options.showsGains];
  const headline =
    shown.kind === 'maximized'
      ? [shown.incumbent.route.cells, shown.isKept, shown.run.build !== null]
      : null;
  const { isPlaying, position } = session.playback;
  const step =
    (shown.kind === 'search' || shown.run?.build) && !isPlaying && position < Infinity
      ? Math.floor(position)
      : null;
  return {
    step,
    mode: mode.name,
    kind: shown.kind,
    maze,
    ownWalls,
    removed,
    rules: shown.puzzle.rules,
    overlays,
    headline,
  };
}

it('the link opens what is on show, or in a challenge the player’s own attempt', () => {
  const kinds = new Set();
  expectAfterEveryStep(({ session }) => () => {
    const content = readLink(linkOf(linkContentShared(session())));
    const opened = transition(sessionOf(firstPuzzle()), { type: 'open', content });
    // While a replay plays, the link holds the result that it leads to.
    const isReplaying = session().playback.isPlaying && shownOf(session()).kind === 'maximized';
    const sharing = isReplaying ? { ...session(), playback: atEnd(session().playback) } : session();
    const expected = transition(sharing, { type: 'reveal', isRevealed: false });
    const [seen, wanted] = [opened, expected].map(screenOf);
    // A path that is being tried is no part of a link.
    const isFleeting = shownOf(expected).trial;
    expect(isFleeting ? { ...seen, maze: wanted.maze, ownWalls: wanted.ownWalls } : seen).toEqual(
      wanted,
    );
    kinds.add(`${seen.mode} ${shownOf(session()).kind}`);
  });
  expect(kinds.size).toBe(6);
});

it('no result and no attempt is lost unless the user discards it', () => {
  let recalled = 0;
  expectAfterEveryStep(({ session }) => {
    const results = new Map();
    let attempt = CHALLENGE;
    return (name) => {
      const { mode } = session();
      if (name === 'discard') results.clear();
      if (mode.name === 'play') attempt = mode.attempt.puzzle;
      if (mode.name === 'maximize' && mode.run) {
        const question = writeLink(withRules(mode.run.asked, { breaks: 0 }));
        results.set(question, Math.max(results.get(question) ?? 0, mode.run.best.route.cells));
      }
      for (const [question, cells] of results) {
        const back = [{ type: 'open', content: readLink(question) }, { type: 'maximize' }].reduce(
          transition,
          session(),
        );
        expect(back.mode.run.best.route.cells).toBeGreaterThanOrEqual(cells);
        recalled++;
      }
      expect(editedHistory(transition(session(), { type: 'play', seed: 1 })).puzzle).toEqual(
        attempt,
      );
    };
  }, 80);
  expect(recalled).toBeGreaterThan(1000);
});

it('Stop stops everything, and is on offer whenever anything runs', () => {
  const stoppedJobs = new Set();
  expectAfterEveryStep(({ session, alive, settle, workers }) => (name) => {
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
  expectAfterEveryStep(({ session, alive }) => () => {
    const jobs = pendingJobs(session()).length;
    expect(alive().length - jobs).toBeOneOf([0, 1]);
    if (jobs > 0) return;
    vi.advanceTimersByTime(IDLE_MS);
    expect(alive()).toEqual([]);
  });
});

it('every number on show is true of the maze on show', () => {
  const checked = { search: 0, maximized: 0, scored: 0, level: 0, stage: 0 };
  expectAfterEveryStep(({ session, shown }) => () => {
    const { kind, run, incumbent, board, stage } = shown();
    const { puzzle } = stage ?? shown();
    const { headline } = resultWords(session());
    if (kind === 'maze' || run?.isBusy || headline === 'Searching…') return;
    const maze = isClassic(puzzle.level) ? mazeOf(puzzle) : null;
    // The oracle for levels has room for one tile a cell, so not for a start on a goal.
    const marked = puzzle.level.markers.map(({ cell }) => cell);
    if (!maze && new Set(marked).size < marked.length) return;
    const breaks = kind === 'search' ? puzzle.rules.breaks : puzzle.rules.against;
    const hasRoute = maze && (kind === 'search' || plainLength(maze));
    const cells = maze ? (hasRoute ? walkerLength(maze, breaks) : null) : cellsByTable(puzzle);
    expect(headline).toBe(cells === null ? 'No route' : count(cells, 'cell'));
    const best =
      incumbent && maze && board.rules.footprint === 1 && checked[kind] % 10 === 0
        ? bruteMaximize(mazeOf(board), { budget: board.rules.budget, breaks }).cells
        : 0;
    expect(incumbent?.upperBound ?? 0).toBeGreaterThanOrEqual(best);
    checked[kind]++;
    if (!maze) checked.level++;
    if (stage) checked.stage++;
  });
  expect(checked.stage).toBeGreaterThan(0);
  expect(
    Math.min(checked.search, checked.maximized, checked.scored, checked.level),
  ).toBeGreaterThan(200);
});

it('a result keeps to its budget, and moves the user’s walls only to improve on them', () => {
  const checked = { improving: 0, adding: 0 };
  expectAfterEveryStep(({ session }) => () => {
    const { name, run } = session().mode;
    if (name !== 'maximize' || !run) return;
    const { walls, rules } = run.asked;
    const isRemoved = (wall, cell) => wall > run.best.walls[cell];
    const isAdded = (wall, cell) => wall > run.board.walls[cell];
    const towers = run.best.walls.filter(isAdded).length / rules.footprint ** 2;
    expect([run.best.added, towers <= (rules.budget ?? Infinity)]).toEqual([towers, true]);
    expect(walls.some(isRemoved) && !rules.isImproving).toBe(false);
    expect(run.best.route.cells).toBeGreaterThanOrEqual(run.mine?.route.cells ?? 0);
    checked[run.mine ? 'improving' : 'adding']++;
  });
  expect(Math.min(checked.improving, checked.adding)).toBeGreaterThan(50);
});
