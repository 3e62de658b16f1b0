import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { checkSolution } from '../../src/core/check/check.ts';
import { gridOf, JUDGE_NAMES, JUDGES, solveCase } from '../../src/core/check/judges.ts';
import { statesOf } from '../../src/core/check/ladder.ts';
import { printedAnswer } from '../../src/core/check/runner.ts';
import { stagesOf } from '../../src/core/check/stages.ts';
import { Random } from '../../src/core/random.ts';
import { check, InputError, readMaze, solve, testPack } from '../../src/index.ts';
import { judgedAnswer } from '../support/solutions.ts';

const CONSTRAINTS = {
  foobar: { least: 2, most: 20, breaks: () => 1 },
  leetcode: { least: 1, most: 40, breaks: (cells) => cells },
  baekjoon: { least: 1, most: 1000, breaks: () => 1 },
  'baekjoon-k': { least: 1, most: 1000, breaks: () => 10 },
};

/**
 * A right solution, unless `instead` gives another outcome. No real time is measured: it reports
 * `msOf` the states of a case, beside a reference that takes 0.1 µs for each.
 */
function runnerWith(judge, instead, msOf = (states) => 1e-4 * states, slowness = () => 1) {
  const timed = (ms, outcomeFor) => async (testCase, limitMs) => {
    const taken = slowness() * (0.05 + ms(statesOf(testCase), testCase));
    if (taken > limitMs) return { kind: 'timeout' };
    const value = solveCase(JUDGES[judge], testCase)?.expected;
    return outcomeFor(testCase.maze) || { kind: 'answer', value, output: '', ms: taken };
  };
  const reference = timed(
    (states) => 1e-4 * states,
    () => null,
  );
  return Object.assign(timed(msOf, instead), { reference });
}

/** Enough for the whole ladder. */
const CASES = 230;
const verdictFor = (judge, ...behaviour) =>
  checkSolution(runnerWith(judge, ...behaviour), { judge, cases: CASES });
const always = () => null;
const wallsIn = ({ maze }) => maze.walls.reduce((sum, wall) => sum + wall, 0);

it.each(JUDGE_NAMES)('keeps every case to the constraints of %s', (judge) => {
  const { least, most, breaks: mostBreaks } = CONSTRAINTS[judge];
  const cases = stagesOf(JUDGES[judge], 7).flatMap((stage) => [...stage.cases].filter(Boolean));
  const faulty = cases.filter(
    ({ maze, maze: { width, height, walls }, breaks, expected }) =>
      Math.min(width, height) < least ||
      Math.max(width, height) > most ||
      breaks < 1 ||
      breaks > mostBreaks(walls.length) ||
      walls[0] + walls.at(-1) > 0 ||
      (judge === 'foobar' && expected < 0) ||
      (walls.length <= 1600 && expected !== judgedAnswer(judge, gridOf(maze), breaks)),
  );
  expect(faulty).toEqual([]);
  expect(cases[0].maze).toMatchObject({ width: least, height: least });
  expect(cases.at(-1).maze).toMatchObject({ width: most, height: most });
});

describe('growth', () => {
  const eachWall = (states, testCase) => 0.5e-4 * states * (1 + wallsIn(testCase));

  it.each([0.1, 1, 30])(
    'is too fast with a search for each wall at 1000×1000, on a machine that takes %d times as long',
    async (factor) => {
      const { outcome, passed, failure, growth } = await verdictFor(
        'baekjoon',
        always,
        eachWall,
        () => factor,
      );
      expect([outcome, passed, failure.kind]).toEqual(['slow', false, 'timeout']);
      expect(failure.diagnosis).toContain(`worst on ${growth.family}`);
      expect(growth.points.at(-1).width).toBe(failure.grid.length);
      const factors = growth.points.map(({ ms, referenceMs }) => ms / referenceMs);
      expect(factors.at(-1)).toBeGreaterThan(10 * factors[2]);
    },
  );

  it.each([1, 30])(
    'is fine with the same method at 20×20, on a machine that takes %d times as long',
    async (factor) => {
      expect(await verdictFor('foobar', always, eachWall, () => factor)).toMatchObject({
        outcome: 'passed',
      });
    },
  );

  it('is too fast if it doubles with each break', async () => {
    const doubling = (_, testCase) =>
      1e-4 * 2 ** Math.min(testCase.breaks, wallsIn(testCase), 2 * testCase.maze.width);
    expect(await verdictFor('leetcode', always, doubling)).toMatchObject({
      outcome: 'slow',
      growth: { family: 'nothing but walls' },
    });
  });

  it.each([
    ['leetcode', 20],
    ['baekjoon', 20],
    ['foobar', 16],
    ['baekjoon', 400],
  ])('is too fast for %s with an endless loop past a side of %d', async (judge, side) => {
    const { outcome, growth } = await verdictFor(
      judge,
      ({ height }) => height > side && { kind: 'timeout' },
    );
    expect([outcome, growth.points.at(-1).isStopped]).toEqual(['slow', true]);
  });

  it('never blames linear code, however clumsy, slow to start or disturbed', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const random = new Random(seed);
      const [clumsiness, startMs, machine] = [
        random.pick([1, 5, 15]),
        random.pick([0, 60]),
        random.pick([1, 30]),
      ];
      // Each state gets dearer as the maze outgrows the cache, and other programs take the cores at random.
      const msOf = (states) =>
        startMs + 1e-4 * clumsiness * states * (states > 1e5 ? 2 : 1) * machine;
      const judge = JUDGE_NAMES[seed % 4];
      const runner = runnerWith(judge, always, msOf, () => 1 + 2 * random.fraction());
      const reference = runnerWith(judge, always, msOf, () => machine).reference;
      const verdict = await checkSolution(Object.assign(runner, { reference }), {
        judge,
        cases: 150,
      });
      expect(verdict.outcome, `seed ${seed}`).toBe('passed');
    }
  });
});

describe('what this runner lacks', () => {
  it('leaves a crash for lack of room on a large maze undecided', async () => {
    const overflow = {
      kind: 'crash',
      message: 'MemoryError',
      line: null,
      output: '',
      isExhausted: true,
    };
    const verdict = await verdictFor('leetcode', ({ walls }) => walls.length >= 1600 && overflow);
    expect(verdict).toMatchObject({
      outcome: 'undecided',
      passed: false,
      failure: null,
      unfinished: { width: 40 },
    });
    expect(verdict.reason.message).toContain('not counted against it');
  });

  it('leaves a missing module undecided', async () => {
    const verdict = await verdictFor('foobar', () => ({
      kind: 'unsupported',
      message: 'No numpy.',
    }));
    expect(verdict).toMatchObject({
      outcome: 'undecided',
      failure: null,
      reason: { message: 'No numpy.' },
    });
  });
});

it('blames no maze for a crash outside the function', async () => {
  const crash = {
    kind: 'crash',
    message: 'NameError',
    line: 9,
    output: '',
    isOutsideFunction: true,
  };
  expect(await verdictFor('foobar', () => crash)).toMatchObject({
    outcome: 'wrong',
    failure: null,
    reason: { line: 9 },
  });
});

it('refuses a program that prints nothing, but fails one that is silent only on a single cell', async () => {
  const silence = printedAnswer('', 1);
  await expect(verdictFor('baekjoon', () => silence)).rejects.toThrow('printed nothing');
  const { failure } = await verdictFor('baekjoon', ({ walls }) => walls.length === 1 && silence);
  expect(failure.grid).toEqual([[0]]);
});

it.each([
  ['baekjoon', 'wrong'],
  ['foobar', 'passed'],
])('takes other prints for %s as %s', async (judge, outcome) => {
  const chatty = (maze) =>
    maze.width + maze.height <= 4 &&
    !maze.walls.includes(1) &&
    printedAnswer(`size\n${maze.width + maze.height - 1}`, 1);
  expect(await verdictFor(judge, chatty)).toMatchObject({ outcome });
});

it('fails code that is quick on the ladder but never ends on some other middling maze', async () => {
  const isHard = ({ width, height }) => width > height && height > 6;
  const { outcome, failure } = await verdictFor(
    'leetcode',
    (maze) => isHard(maze) && { kind: 'timeout' },
  );
  expect([outcome, failure.grid.length, failure.grid[0].length]).toEqual(['slow', 7, 8]);
});

it('reports a stack overflow on a small maze at once, since each costs a new sandbox', async () => {
  let runs = 0;
  const overflow = {
    kind: 'crash',
    message: 'Overflow',
    line: null,
    output: '',
    isExhausted: true,
  };
  const runner = runnerWith('foobar', () => ++runs && overflow);
  const { failure } = await checkSolution(runner, { judge: 'foobar', cases: 10 });
  expect([failure.message, runs]).toEqual(['Overflow', 1]);
});

it('does not accuse a solution that was held up once', async () => {
  let runs = 0;
  const runner = runnerWith('foobar', () => ++runs === 3 && { kind: 'timeout' });
  expect(await checkSolution(runner, { judge: 'foobar', cases: 10 })).toMatchObject({
    passed: true,
  });
});

it('goes through the stages in order, and stops when it is aborted', async () => {
  const [stages, stop] = [new Set(), new AbortController()];
  const onProgress = ({ stage }) => stages.add(stage).has('largest') && stop.abort();
  const solution = (grid) => judgedAnswer('foobar', grid, 1);
  await expect(check(solution, { cases: 50, signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect([...stages]).toEqual(['edge', 'traps', 'growth', 'random', 'largest']);
});

it('links to the failing maze with its breaks, the same for the same seed', async () => {
  const shortestPath = (grid, k) => judgedAnswer('leetcode', grid, Math.min(k, 2));
  const { failure } = await check(shortestPath, { cases: 300, seed: 5 });
  expect(readMaze(failure.link).breaks).toBe(3);
  expect(gridOf(readMaze(failure.link).maze)).toEqual(failure.grid);
  expect(solve(failure.link).moves).toBe(failure.expected);
  expect((await check(shortestPath, { cases: 300, seed: 5 })).failure).toEqual(failure);
});

it.each([
  [3, {}],
  ['', {}],
  [{ command: [] }, { judge: 'foobar' }],
  [{ command: ['node'] }, {}],
  [() => 1, {}],
  [() => 1, { judge: 'codeforces' }],
  [() => 1, { judge: 'foobar', cases: 0 }],
])('refuses the solution %j with the options %j', async (solution, options) => {
  await expect(check(solution, options)).rejects.toThrow(InputError);
});

it('packs inputs with their right outputs', () => {
  const files = unzipSync(testPack('leetcode'));
  const inputs = Object.keys(files).filter((name) => name.endsWith('.in'));
  expect(inputs.length).toBeGreaterThan(200);
  for (const name of inputs) {
    const [size, ...rows] = strFromU8(files[name]).trim().split('\n');
    const [height, width, breaks] = size.split(' ').map(Number);
    const grid = rows.map((row) => Array.from(row, Number));
    expect([grid.length, grid[0].length]).toEqual([height, width]);
    const output = strFromU8(files[name.replace('.in', '.out')]);
    expect(output).toBe(`${judgedAnswer('leetcode', grid, breaks)}\n`);
  }
});
