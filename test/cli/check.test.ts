import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { check } from '../../dist/lib/index.js';
import { mazebreak, temporaryFolder } from '../support/cli.ts';
import { ENDLESS, right, wrong } from '../support/solutions.ts';

function fileOf(name, source) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, source);
  return path;
}

const node = (code) => ['--', process.execPath, '-e', code];

// Python takes seconds to start, so only package.test.ts runs it through the command.
it('names the mistake in a file, and exits 1', () => {
  const run = mazebreak(['check', wrong('foobar.table.js').path, '--cases', '500', '--json']);
  expect(run.status).toBe(1);
  const { passed, failure } = run.json();
  expect(passed).toBe(false);
  expect(failure.mistake.name).toBe('never-up-or-left');
  expect(mazebreak(['solve', failure.link, '--json']).json().cells).toBe(failure.expected);
});

it('says that a pass is no proof, and exits 0', () => {
  const run = mazebreak(['check', right('leetcode.changes-grid.js').path, '--cases', '30']);
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(/^Passed 30 cases\..*not a proof.*The slowest/);
});

it('shows a crash with its line, its maze and its prints, as plain text', () => {
  const source = "function solution(map) {\n  console.log('\\x1b[2J');\n  return map[5][0];\n}";
  const { stdout } = mazebreak(['check', fileOf('a.js', source), '--seconds', '0']);
  expect(stdout).toContain('crashed at line 3: TypeError');
  expect(stdout).toMatch(/00 {4}S.\n {2}00 {4}.F/);
  expect(stdout).toContain('\ufffd[2J');
});

it('stops an endless loop, and gives its maze', async () => {
  const { failure } = await check(ENDLESS.source, { judge: ENDLESS.judge, cases: 200 });
  expect(failure).toMatchObject({ kind: 'timeout', got: null, expected: -1, grid: [[0, 1, 1, 0]] });
});

it('runs a command on each case', () => {
  const program = node(right('baekjoon.read-file.js').source.replace("'/dev/stdin'", '0'));
  const run = mazebreak(['check', '--judge', 'baekjoon', '--cases', '4', '--json', ...program]);
  expect(run.json()).toMatchObject({ passed: true, cases: 4, failure: null });
});

it("reports a command's crash", () => {
  const program = node("throw new RangeError('too far')");
  const run = mazebreak(['check', '--judge', 'baekjoon', '--seconds', '0', '--json', ...program]);
  expect(run.status).toBe(1);
  expect(run.json().failure).toMatchObject({
    got: null,
    message: 'RangeError: too far (exit status 1)',
  });
});

it('writes a pack', () => {
  const path = join(temporaryFolder(), 'pack.zip');
  expect(mazebreak(['check', '--judge', 'foobar', '--pack', path]).status).toBe(0);
  expect(Object.keys(unzipSync(readFileSync(path)))).toContain('001-edge.out');
});

it.each([
  ['check', 'Give one of these'],
  ['check missing.py', 'no such file'],
  ['check Main.java', '-- COMMAND'],
  ['check -- ./a.out', 'needs --judge'],
  ['check --judge foobar -- ./no-such-program', 'no such program'],
  [['check', right('baekjoon.layers.py').path], 'name its judge'],
  [['check', right('baekjoon.read-file.js').path, '--judge', 'leetcode'], 'named shortestPath'],
])('refuses %j', (args, message) => {
  expect(mazebreak(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
