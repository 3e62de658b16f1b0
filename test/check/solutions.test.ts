// The harnesses run in this process, so that Python loads once. test/cli/check.test.ts has the real sandbox.
import { loadPyodide } from 'pyodide';
import { expect, it } from 'vitest';
import { checkSolution } from '../../src/core/check/check.ts';
import { javascriptHarness } from '../../src/core/check/harness/javascript.ts';
import { pythonHarness } from '../../src/core/check/harness/python.ts';
import { guessBaekjoon, inferJudge, inferLanguage } from '../../src/core/check/program.ts';
import { sandboxHarness } from '../../src/core/check/sandbox.ts';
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
