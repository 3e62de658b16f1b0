import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { checkSolution } from '../../src/core/check/check.ts';
import { gridOf, JUDGE_NAMES, JUDGES } from '../../src/core/check/judges.ts';
import { stagesOf } from '../../src/core/check/stages.ts';
import { check, InputError, readMaze, solve, testPack } from '../../src/index.ts';
import { judgedAnswer } from '../support/solutions.ts';

const CONSTRAINTS = {
  foobar: { least: 2, most: 20, breaks: () => 1 },
  leetcode: { least: 1, most: 40, breaks: (cells) => cells },
  baekjoon: { least: 1, most: 1000, breaks: () => 1 },
  'baekjoon-k': { least: 1, most: 1000, breaks: () => 10 },
};

/** A right solution, unless `instead` gives another outcome. */
const runnerWith = (judge, instead) => async (testCase) =>
  instead(testCase.maze) || {
    kind: 'answer',
    value: judgedAnswer(judge, gridOf(testCase.maze), testCase.breaks),
    output: '',
    ms: 1,
  };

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

it.each([
  { kind: 'timeout' },
  { kind: 'crash', message: 'MemoryError', line: null, output: '', isExhausted: true },
])('does not call a $kind for lack of room on a large maze wrong', async (outcome) => {
  const runner = runnerWith('baekjoon', ({ walls }) => walls.length > 1600 && outcome);
  const verdict = await checkSolution(runner, { judge: 'baekjoon', cases: 60 });
  expect(verdict).toMatchObject({ passed: true, unfinished: { width: 200, height: 200 } });
  expect(verdict.notes[0]).toContain('not counted as a failure');
});

it('fails code that answers small mazes but never finishes an open one of 20×20', async () => {
  const isHard = ({ walls }) => walls.length >= 400 && !walls.includes(1);
  const runner = runnerWith('leetcode', (maze) => isHard(maze) && { kind: 'timeout' });
  const { failure } = await checkSolution(runner, { judge: 'leetcode', cases: 60 });
  expect(failure).toMatchObject({ kind: 'timeout', expected: 38 });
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

it('reports an endless loop that only a 40×40 maze sets off, and shrinks it', async () => {
  const loops = ({ width, height }) => height > 30 && width > 1 && { kind: 'timeout' };
  const { failure } = await checkSolution(runnerWith('leetcode', loops), {
    judge: 'leetcode',
    cases: 60,
  });
  expect(failure).toMatchObject({ kind: 'timeout', got: null });
  expect([failure.grid.length, failure.grid[0].length]).toEqual([31, 2]);
});

it('goes through the stages in order, and stops when it is aborted', async () => {
  const [stages, stop] = [new Set(), new AbortController()];
  const onProgress = ({ stage }) => stages.add(stage).has('largest') && stop.abort();
  const solution = (grid) => judgedAnswer('foobar', grid, 1);
  await expect(check(solution, { cases: 50, signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect([...stages]).toEqual(['edge', 'traps', 'random', 'largest']);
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
