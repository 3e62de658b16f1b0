// What the inspector prints and the board draws, held against what each search did.
import { expect, it } from 'vitest';
import { detailShapes } from '../../src/board/draw/details.ts';
import { routeInPlane } from '../../src/board/draw/route-line.ts';
import { raceScene } from '../../src/board/scene/race-scene.ts';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { limitOf, usesHeap } from '../../src/core/explain/methods/names.ts';
import { logSteps } from '../../src/core/explain/step-log.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { METHOD_NAMES } from '../../src/core/model/methods.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { Random } from '../../src/core/random.ts';
import { pathOf } from '../../src/core/route/route.ts';
import { finish } from '../../src/core/steps.ts';
import { firstPuzzle } from '../../src/state/first-puzzle.ts';
import { inspectionAt, priorityOf } from '../../src/state/session/inspection.ts';
import { openComparison } from '../../src/state/session/session.ts';
import { pseudocodeOf } from '../../src/ui/inspector/pseudocode.ts';
import { explainMeasures, TIE_RULES } from '../../src/ui/inspector/words.ts';
import { noteOnPlanes } from '../../src/ui/solve/solve-notes.ts';
import { startApp } from '../support/app.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { randomWeighted } from '../support/weighted.ts';

function scattered(random, width, height, breaks) {
  const maze = bareBoard({ width, height });
  for (let cell = 1; cell < maze.walls.length - 1; cell++)
    maze.walls[cell] = Number(random.fraction() < 0.3);
  return puzzleOf(maze, { breaks });
}

/** Seeded mazes that a method takes, plain and weighted. */
function puzzlesFor(method, count) {
  const random = new Random(23);
  return Array.from({ length: count }, (_, at) => [
    scattered(random, 6, 5, at % 3),
    withRules(randomWeighted(random, 5, 5, 0.3), { breaks: at % 3 }),
  ])
    .flat()
    .filter((puzzle) => kindOf(puzzle).hasClassicTiles && !(method && limitOf(method, puzzle)));
}

const rounded = (value) => Math.round(value * 1e9);

it.each(METHOD_NAMES.filter(usesHeap))('%s orders its heap as the inspector says', (method) => {
  for (const puzzle of puzzlesFor(method, 30)) {
    const log = finish(logSteps(method, puzzle));
    const priority = (step) => rounded(priorityOf(log, step));
    const sourceOf = (entry) => inspectionAt(log, log.steps.indexOf(entry)).current;
    const meanings = {
      [TIE_RULES.fewestBreaks]: ({ breaks }) => breaks,
      [TIE_RULES.readingOrder]: ({ cell }) => cell,
      [TIE_RULES.newest]: (entry) => -log.steps.indexOf(entry),
      [TIE_RULES.notPutOff]: (entry) => {
        const from = sourceOf(entry);
        return Number(!!from && entry.breaks > from.breaks && priority(entry) === priority(from));
      },
    };
    const printed = /A tie goes to ([^.]+)\./.exec(explainMeasures(method, puzzle.level))[1];
    const keys = [priority, ...printed.split(', then to ').map((rule) => meanings[rule])];
    const order = (a, b) => keys.reduce((sign, key) => sign || key(a) - key(b), 0);
    const faults = log.steps.filter(({ kind }, at) => {
      if (kind !== 'take' && kind !== 'drop') return false;
      const { queue } = inspectionAt(log, at - 1);
      return (
        queue[0].leavesAt !== at ||
        queue.some((entry, place) => place > 0 && order(queue[place - 1], entry) >= 0)
      );
    });
    expect(faults).toEqual([]);
  }
});

it.each(METHOD_NAMES)('%s skips and drops by the rules of its pseudocode', (method) => {
  const code = pseudocodeOf(method)
    .map(({ text }) => text)
    .join('\n');
  const keyOf = ({ cell, breaks }) =>
    code.includes('visited[cell][breaks]') ? `${cell} ${breaks}` : cell;
  for (const puzzle of puzzlesFor(method, 12)) {
    let known = [];
    const faults = finish(logSteps(method, puzzle)).steps.filter((step) => {
      const { kind, cell, breaks } = step;
      if (kind === 'begin') known = [];
      const isKnown = known.some((other) =>
        usesHeap(method)
          ? other.cell === cell && other.breaks <= breaks
          : keyOf(other) === keyOf(step),
      );
      if (usesHeap(method) ? kind === 'take' : kind === 'begin' || kind === 'add') known.push(step);
      if (kind === 'skipWall')
        return code.includes('no break left') ? breaks <= puzzle.rules.breaks : !puzzle.walls[cell];
      if (kind === 'add') return isKnown || breaks > puzzle.rules.breaks;
      if (kind === 'take') return usesHeap(method) && isKnown;
      return ['drop', 'skipVisited', 'skipFlagged'].includes(kind) && !isKnown;
    });
    expect(faults).toEqual([]);
  }
});

it('shows one flag as breadth-first with one line changed', () => {
  const right = pseudocodeOf('bfs');
  expect(pseudocodeOf('one-flag').filter(({ text }, at) => text !== right[at].text)).toMatchObject([
    { text: 'if visited[cell]: skip', insteadOf: 'if visited[cell][breaks]: skip' },
  ]);
});

/** Whether a route follows the search's parents: from one state, or from two that meet or part on one cell. */
function isFoundBy({ trace, searches }, route) {
  const drawn = [...pathOf(route)];
  const ends = Array.from({ length: trace.length }, (_, state) => state).filter(
    (state) => searches.length > 0 || trace.cells[state] === drawn.at(-1),
  );
  const paths = new Set(ends.map((state) => trace.pathTo(state).join()));
  const has = (cells) => paths.has(cells.join());
  return drawn.some((_, at) => {
    const [before, after] = [drawn.slice(0, at + 1), drawn.slice(at)];
    const meets = has(before) && (after.length === 1 || has(after.toReversed()));
    return meets || (has(before.toReversed()) && has(after));
  });
}

function solved(puzzle, view) {
  const world = startApp(puzzle, { view });
  world.settle();
  world.send('seek', { position: Infinity });
  return world;
}

it.each([null, ...METHOD_NAMES])('draws the route that the search %s found', (method) => {
  const puzzles = [firstPuzzle(), ...puzzlesFor(method, method ? 4 : 30)];
  // So large that the fast kernel answers first.
  if (!method) puzzles.push(scattered(new Random(1), 120, 120, 4));
  for (const puzzle of puzzles) {
    const session = solved(puzzle, { method }).session();
    const { route } = sceneOf(session);
    expect(route === null).toBe(session.solve.solved.answer.route === null);
    expect(!route || isFoundBy(session.solve.recording, route)).toBe(true);
  }
});

it('draws each entrant’s own route in Compare', () => {
  const { send, session, settle } = solved(firstPuzzle());
  send('compare');
  settle();
  const { puzzle, entrants } = openComparison(session());
  for (const { run } of entrants)
    expect(isFoundBy(run.recording, raceScene(puzzle, run, Infinity).route)).toBe(true);
});

it('opens the inspector on the planes, whose parts of the route share only the broken wall', () => {
  const { send, session, settle } = solved(firstPuzzle());
  send('setView', { changes: { showsSteps: true } });
  settle();
  const scene = sceneOf(session(), Infinity);
  expect([scene.planes, scene.inspected.step.kind]).toEqual([2, 'arrive']);
  const [before, after] = [0, 1].map((plane) => routeInPlane(scene, pathOf(scene.route), plane));
  expect(before.cells.filter((cell) => after.cells.includes(cell))).toEqual(
    session().solve.solved.answer.broken,
  );
  send('setView', { changes: { method: 'two-sided' } });
  settle();
  expect(noteOnPlanes(session())).toMatch(/no planes/);
});

it('hides a plane’s numbers only under its own part of the route', () => {
  const scene = sceneOf(solved(puzzleOf(art('S.#.F')), { showsPlanes: true }).session());
  const range = { left: 0, top: 0, right: 5, bottom: 1 };
  const numbersOn = (plane) =>
    detailShapes({ scene, plane, range, scale: 40, density: 1, palette: { css: {} } }).flatMap(
      ({ label }) => label?.text ?? [],
    );
  // The route crosses the second cell before its break, and the search comes back to it after.
  expect([0, 1].map(numbersOn)).toEqual([[], ['3']]);
});
