import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { inTemporaryFolder } from '../../dist/lib/runners/confinement.js';
import { sourceRunner } from '../../dist/lib/runners/source-runner.js';
import { emptyMaze } from '../../src/core/model/maze.ts';
import { temporaryFolder } from '../support/cli.ts';

const SMALL = { maze: emptyMaze(3, 2), breaks: 1 };
const NEVER = new AbortController().signal;
const PATIENCE = { timeout: 60_000 };

afterEach(() => void vi.unstubAllEnvs());

function runnerOf(language, judge, source) {
  const runner = sourceRunner({ language, judge, source });
  onTestFinished(() => runner.close());
  return runner;
}

function setTemporaryFolder(folder) {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
}

/** JavaScript that tries each forbidden thing on the test's own folder, and gives what came of it. */
const attempts = (folder) => `(() => {
  const { process } = globalThis, fs = process.getBuiltinModule('fs'), folder = ${JSON.stringify(folder)};
  const codes = [
    () => fs.readFileSync(folder + '/marks.txt'),
    () => fs.readdirSync(folder),
    () => fs.writeFileSync(folder + '/marks.txt', 'changed'),
    () => fs.writeFileSync('new.txt', ''),
    () => fs.unlinkSync(folder + '/marks.txt'),
    () => process.getBuiltinModule('child_process').execFileSync(process.execPath, ['-e', '']),
    () => new (process.getBuiltinModule('worker_threads').Worker)('', { eval: true }),
    () => process.kill(process.pid, 0),
  ].map((attempt) => { try { attempt(); return 'allowed'; } catch (error) { return error.code; } });
  return [...new Set(codes), fs.readdirSync('.').length, process.env.MAZEBREAK_TEST ?? 'unset'].join();
})()`;

it.each([
  ['javascript', 'baekjoon', (code) => `console.log(${code})`],
  ['javascript', 'foobar', (code) => `const solution = () => ${code}`],
  [
    'python',
    'leetcode',
    // The harness hides the bridge to JavaScript, but the process must be confined even if code finds it.
    (code) =>
      `import sys\nsys.meta_path.append(sys.modules['_pyodide._importhook'].jsfinder)\ndel sys.modules['js']\njs = sys.modules['importlib'].import_module('js')\nclass Solution:\n  def shortestPath(self, grid, k): return js.eval(${JSON.stringify(code)})`,
  ],
])('keeps %s for %s from files, programs and the environment', async (language, judge, wrap) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'marks.txt'), 'private');
  vi.stubEnv('MAZEBREAK_TEST', 'set');
  const outcome = await runnerOf(language, judge, wrap(attempts(folder)))(SMALL, 60_000, NEVER);
  expect(outcome).toMatchObject({
    value: expect.stringMatching(/^['"]?ERR_ACCESS_DENIED,0,unset['"]?$/),
  });
  expect(readFileSync(join(folder, 'marks.txt'), 'utf8')).toBe('private');
});

it.each([
  ['baekjoon', 'for (;;);'],
  ['foobar', 'function solution() { for (;;); }'],
])('stops a loop for %s, runs the reference, and leaves no folder', async (judge, source) => {
  const folder = temporaryFolder();
  setTemporaryFolder(folder);
  const runner = runnerOf('javascript', judge, source);
  expect(await runner(SMALL, 50, NEVER)).toEqual({ kind: 'timeout' });
  expect(await runner.reference(SMALL, 60_000, NEVER)).toMatchObject({ value: 4 });
  expect(readdirSync(folder)).not.toEqual([]);
  runner.close();
  await expect.poll(() => readdirSync(folder), PATIENCE).toEqual([]);
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A container may have nothing that collects an orphan once it has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

it.each(['SIGINT', 'SIGKILL', 'exit'])('ends a loop when its parent ends by %s', async (ending) => {
  const folder = temporaryFolder();
  setTemporaryFolder(folder);
  const module = new URL('../../dist/lib/runners/confinement.js', import.meta.url);
  const script = `const { Confinement } = await import(${JSON.stringify(module)});
    const loop = "require('fs').writeSync(1, String(process.pid)); for (;;);";
    new Confinement().startNode(['-e', loop], [], { stdio: ['ignore', 'inherit', 'inherit'] });
    process.stdin.on('data', () => process.exit());`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script]);
  const pid = Number(await once(parent.stdout, 'data'));
  onTestFinished(() => {
    if (isRunning(pid)) process.kill(pid, 'SIGKILL');
  });
  expect(isRunning(pid)).toBe(true);
  if (ending === 'exit') parent.stdin.write('\n');
  else parent.kill(ending);
  await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
  await expect.poll(() => readdirSync(folder), PATIENCE).toEqual([]);
});

it.each(['baekjoon', 'foobar'])('explains a missing temporary folder for %s', async (judge) => {
  setTemporaryFolder(join(temporaryFolder(), 'missing'));
  await expect(runnerOf('javascript', judge, '').prepare()).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/temporary folder .*missing/),
  });
});

it.runIf(process.platform === 'linux')('says that the disk is full', () => {
  expect(() => inTemporaryFolder(() => writeFileSync('/dev/full', '0'))).toThrow('disk is full');
});
