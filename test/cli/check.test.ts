import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { check, solve } from '../../dist/lib/index.js';
import { command, mazebreak, temporaryFolder } from '../support/cli.ts';
import { ROOT } from '../support/site.ts';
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

it('asks for the judge of a program whose first line does not tell it', () => {
  const file = fileOf('a.js', "const all = require('fs').readFileSync(0);");
  expect(mazebreak(['check', file]).stderr).toContain('name its judge');
});

it.skipIf(process.platform === 'win32')(
  'ends a command of the library when Ctrl-C ends the process',
  async () => {
    const pidFile = join(temporaryFolder(), 'pid');
    const script = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setInterval(() => {}, 99);`;
    const call = `import(${JSON.stringify(join(ROOT, 'dist/lib/index.js'))}).then(({ check }) =>
    check({ command: ${JSON.stringify(node(script).slice(1))} }, { judge: 'baekjoon' }))`;
    const parent = spawn(process.execPath, ['-e', call]);
    const pid = await vi.waitUntil(
      () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8')),
      20_000,
    );
    parent.kill('SIGINT');
    expect(await once(parent, 'exit')).toEqual([null, 'SIGINT']);
    // A process that has ended is listed until its new parent collects it.
    const state = () =>
      spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
    await expect.poll(state, { timeout: 20_000 }).toMatch(/^(Z.*)?\s*$/);
  },
);

describe('a folder', () => {
  function classFolder() {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'pupil 2'));
    const files = {
      'pupil 10.js': right('leetcode.changes-grid.js').source,
      'pupil 2/solution.js': wrong('foobar.table.js').source,
      'pupil 3.js': 'function solution(map) {',
      'Pupil4.java': 'class Solution { int solution(int[][] map) { return 0; } }',
      'notes.txt': 'Due on Monday',
    };
    for (const [name, source] of Object.entries(files)) writeFileSync(join(folder, name), source);
    return folder;
  }

  it('gets one mark for each solution, and Java is not run', async () => {
    const folder = classFolder();
    const { status, stdout, stderr } = await command(['check', folder, '--cases', '200', '--json']);
    const marks = JSON.parse(stdout);
    expect(
      marks.map(({ file, outcome, mistake }) => [relative(folder, file), outcome, mistake]),
    ).toEqual([
      [join('pupil 2', 'solution.js'), 'wrong', 'never-up-or-left'],
      ['pupil 3.js', 'wrong', null],
      ['pupil 10.js', 'passed', null],
      ['Pupil4.java', 'undecided', null],
    ]);
    expect(solve(marks[0].link).cells).toBe(marks[0].failure.expected);
    expect(marks[3].message).toContain('--trust');
    expect([status, stderr]).toEqual([1, expect.stringContaining('notes.txt')]);
  });

  it.skipIf(process.platform === 'win32')(
    'lets no name forge a row, and follows no link',
    async () => {
      const folder = temporaryFolder();
      writeFileSync(join(folder, 'a.js  passed\n\x1b[2Jb.java'), '');
      symlinkSync(fileOf('own.js', 'function solution() {}'), join(folder, 'link.js'));
      const { status, stdout, stderr } = await command(['check', folder]);
      expect(stdout).toMatch(
        /^.*a\.js {2}passed\ufffd\ufffd\[2Jb\.java {2}undecided {2}Not run.*\n$/,
      );
      expect([status, stderr]).toEqual([3, expect.stringContaining('link.js')]);
    },
  );
});

it('writes a pack', () => {
  const path = join(temporaryFolder(), 'pack.zip');
  expect(mazebreak(['check', '--judge', 'foobar', '--pack', path]).status).toBe(0);
  expect(Object.keys(unzipSync(readFileSync(path)))).toContain('001-edge.out');
});

it.each([
  ['check', 'Give one of these'],
  ['check missing.py', 'no such file'],
  ['check art.txt', '-- COMMAND'],
  ['check reported', 'no .py, .js, .ts, .java or .cpp file'],
  ['check --judge foobar -- art.txt/program', 'not a folder'],
  [['check', '--judge', 'baekjoon', ...node('function solution() {}')], 'printed nothing'],
  ['check -- ./a.out', 'needs --judge'],
  ['check --judge foobar -- ./no-such-program', 'no such program'],
  [['check', right('baekjoon.read-file.js').path, '--judge', 'leetcode'], 'named shortestPath'],
])('refuses %j', (args, message) => {
  expect(mazebreak(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
