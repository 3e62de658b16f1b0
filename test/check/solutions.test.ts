// The harnesses run in this process, so that Python loads once. test/cli/check.test.ts has the real sandbox.
import { loadPyodide } from 'pyodide';
import { describe, expect, it } from 'vitest';
import { checkSolution } from '../../src/core/check/check.ts';
import { javascriptHarness } from '../../src/core/check/harness/javascript.ts';
import { pythonHarness } from '../../src/core/check/harness/python.ts';
import { guessBaekjoon, inferJudge, inferLanguage } from '../../src/core/check/program.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';
import { effort } from '../support/effort.ts';
import { judgedAnswer, RIGHT, WRONG } from '../support/solutions.ts';

const python = await loadPyodide();
const harnessOf = (program) =>
  program.language === 'python' ? pythonHarness(python, program) : javascriptHarness(program);

function verdictOn(solution, cases, mostCells = Infinity) {
  const harness = harnessOf(solution);
  const runner = (testCase, limitMs) =>
    testCase.maze.walls.length > mostCells ? { kind: 'timeout' } : harness.run(testCase, limitMs);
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
  // A case of 1000×1000 would take seconds.
  const cases = effort(160, 400);
  const verdict = await verdictOn(solution, cases, 200 * 200);
  expect(verdict).toMatchObject({ passed: true, failure: null });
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
