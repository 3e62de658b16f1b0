// The harnesses run in this process, so that Python loads once. test/cli/check.test.ts has the real sandbox.
import { loadPyodide } from 'pyodide';
import { describe, expect, it } from 'vitest';
import { checkSolution } from '../../src/core/check/check.ts';
import { javascriptHarness } from '../../src/core/check/harness/javascript.ts';
import { pythonHarness } from '../../src/core/check/harness/python.ts';
import { guessBaekjoon, inferJudge, inferLanguage } from '../../src/core/check/program.ts';
import { sandboxHarness } from '../../src/core/check/sandbox.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';
import { effort } from '../support/effort.ts';
import { judgedAnswer, RIGHT, WRONG } from '../support/solutions.ts';

const python = await loadPyodide();
const harnessOf = (program) =>
  program.language === 'python' ? pythonHarness(python, program) : javascriptHarness(program);

const TOO_LARGE = 'Too large for a quick test.';

/** A case of 1000×1000 would take seconds, so the check ends before the largest. */
function verdictOn(solution, cases) {
  const harness = sandboxHarness(solution, harnessOf);
  const runnerOf = (isReference) => async (testCase, limitMs) =>
    testCase.maze.walls.length > 400 * 400 && !isReference
      ? { kind: 'unsupported', message: TOO_LARGE }
      : harness.run({ testCase, limitMs, isReference });
  const runner = Object.assign(runnerOf(false), { reference: runnerOf(true) });
  return checkSolution(runner, { judge: solution.judge, cases });
}

/** Runs code on an open board of 2 rows and 3 columns. */
const outcomeOf = (language, judge, source, limitMs = 60_000) =>
  harnessOf({ language, judge, source }).run({ maze: emptyMaze(3, 2), breaks: 1 }, limitMs);

it.each(WRONG)('catches $name', async (solution) => {
  const { passed, failure } = await verdictOn(solution, 1000);
  expect(passed).toBe(false);
  expect(failure.grid.flat().length).toBeLessThanOrEqual(solution.mostCells ?? 36);
  expect(failure.expected).toBe(judgedAnswer(solution.judge, failure.grid, failure.breaks));
  expect(failure.got).not.toBe(failure.expected);
  expect(failure.mistake?.name ?? null).toBe(solution.mistake);
  expect(failure.diagnosis.includes('right on this maze alone')).toBe(!!solution.isSecondCall);
});

it.each(RIGHT)('passes $name', async (solution) => {
  const cases = effort(160, 400);
  const verdict = await verdictOn(solution, cases);
  expect(verdict.failure).toBeNull();
  expect(verdict.passed || verdict.reason.message === TOO_LARGE).toBe(true);
  expect(verdict.cases).toBeGreaterThan(cases / 2);
});

it.each([...RIGHT, ...WRONG])('tells the language and the judge of $name', (solution) => {
  expect(inferLanguage(solution.source)).toBe(solution.language);
  expect(inferJudge(solution.source)).toBe(
    solution.judge.startsWith('baek') ? null : solution.judge,
  );
  expect(inferJudge(solution.source) ?? guessBaekjoon(solution.source)).toBe(solution.judge);
});

it.each([
  ['dx, dy = [0, 1], [1, 0]\nN, M, K = [int(x) for x in input().split()]', 'baekjoon-k'],
  ['(n, m), *rows = map(str.split, open(0))', 'baekjoon'],
  ["const [[n, m, k], ...rows] = fs.readFileSync(0, 'utf8').split('\\n').map(f);", 'baekjoon-k'],
  ['data = sys.stdin.read().split()', null],
  ['a, b = text.split()', null],
])('guesses the Baekjoon problem of %j', (source, judge) => {
  expect(guessBaekjoon(source)).toBe(judge);
});

it('does not take a comment for code that reads its input', () => {
  expect(inferJudge('def solution(m):\n  """input (list): a maze"""  # not stdin')).toBe('foobar');
});

describe('Python', () => {
  it.each([
    'print(input().split()[1])',
    'import sys\nprint(int(sys.stdin.buffer.readline().split()[1]))',
    'import io, os\nprint(int(io.BytesIO(os.read(0, os.fstat(0).st_size)).read().split()[1]))',
    'import os\nos.write(1, open("/dev/stdin", "rb").read().split()[1])',
    'import sys\nsys.stdout.write("3")\nsys.stdout.close()\nsys.exit(0)',
    'from dataclasses import dataclass\n@dataclass\nclass A:\n  x: int\nprint(A(3).x)',
  ])('runs the program %j', async (source) => {
    expect(await outcomeOf('python', 'baekjoon', source)).toMatchObject({ value: 3 });
  });

  it.each([
    ['def solution(m):\n  print "hi"', /Python 2: line 2/],
    ['def solution(m):\n  return len(xrange(3))', /Python 2: line 2 uses xrange/],
    ['import Queue', /Python 2: line 1 uses Queue/],
    ['def solution(m):\n  return (1 +\n', /does not parse. Line 2/],
    ['def answer(m): pass', /function named solution/],
    ['import numpy', /imports numpy/],
    ['def solution(m):\n  SortedList()', /Line 2 uses SortedList/],
  ])('refuses %j', async (source, message) => {
    const outcome = await outcomeOf('python', 'foobar', source);
    expect(outcome).toEqual({ kind: 'refused', message: expect.stringMatching(message) });
  });

  it("gives a crash's line in the user's code, and what was printed", async () => {
    const source = 'import heapq\ndef solution(m):\n  print("<b>")\n  heapq.heappop([])';
    expect(await outcomeOf('python', 'foobar', source)).toMatchObject({
      kind: 'crash',
      message: 'IndexError: index out of range',
      line: 4,
      output: '<b>',
    });
  });

  it('stops an endless loop, and runs the next case', async () => {
    const source = 'def solution(m):\n  while True: pass';
    expect(await outcomeOf('python', 'foobar', source, 50)).toEqual({ kind: 'timeout' });
    expect(await outcomeOf('python', 'foobar', 'solution = len')).toMatchObject({ value: 2 });
  });

  it('does not take True for 1', async () => {
    const outcome = await outcomeOf('python', 'foobar', 'solution = bool');
    expect(outcome).toMatchObject({ value: 'True' });
  });
});

describe('JavaScript', () => {
  it.each([
    ['leetcode', 'class Solution { shortestPath(g, k) { return this.n + k; } n = 2; }'],
    ['leetcode', 'const shortestPath = (g) => g[0].length // columns'],
    ['foobar', 'module.exports = (g) => g[0].length;'],
    ['foobar', 'export default function solution(g) { return g[0].length; }'],
    ['baekjoon', "import fs from 'node:fs';\nconsole.log(fs.readFileSync(0, 'utf8')[2]);"],
    ['baekjoon', "console.log(require('fs').readFileSync(0)[2] - 48);"],
    [
      'baekjoon',
      "console.log(`${require('fs').readFileSync(require('path').join(__dirname, 'in'))}`[2]);",
    ],
    ['baekjoon', "process.stdin.on('data', (text) => process.stdout.write(text[2]));"],
    [
      'baekjoon',
      "(async () => { let all = ''; for await (const line of require('readline').createInterface({})) all += line; console.log(all[2]); })();",
    ],
  ])('runs for %s: %j', async (judge, source) => {
    expect(await outcomeOf('javascript', judge, source)).toMatchObject({ value: 3 });
  });

  it.each([
    ['function solution(m) {\n  let = = 1;\n  return 1;\n}', /does not parse. Line 2/],
    ['function solution(m) {\n  return 1;\n', /does not parse. Line 2/],
    ['function answer() {}', /function named solution/],
    ["require('lodash')", /needs the module lodash/],
    ['function solution(m: number[][]): number {}', /Line 1.*TypeScript/],
  ])('refuses %j', async (source, message) => {
    const outcome = await outcomeOf('javascript', 'foobar', source);
    expect(outcome).toEqual({ kind: 'refused', message: expect.stringMatching(message) });
  });

  it('does not blame a LeetCode solution for using lodash', async () => {
    const outcome = await outcomeOf(
      'javascript',
      'leetcode',
      'var shortestPath = (g) => _.size(g)',
    );
    expect(outcome).toEqual({ kind: 'refused', message: expect.stringContaining('lodash') });
  });

  it("gives a crash's line", async () => {
    const outcome = await outcomeOf(
      'javascript',
      'foobar',
      'function solution(m) {\n\n  m[9][0];\n}',
    );
    expect(outcome).toMatchObject({ kind: 'crash', line: 3 });
  });

  it('takes the last number as the answer, and notes the other prints', async () => {
    const source = "console.log(7); console.log(3); console.log('done');";
    const outcome = await outcomeOf('javascript', 'baekjoon', source);
    expect(outcome).toMatchObject({ value: 3, output: '7\ndone', hasStrayOutput: true });
  });
});
