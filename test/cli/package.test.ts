import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { temporaryFolder } from '../support/cli.ts';
import { IS_LONG } from '../support/effort.ts';
import { ROOT } from '../support/site.ts';
import { right } from '../support/solutions.ts';

const INSTALL = 'npm install --prefer-offline --no-audit';
const SHIPPED = [
  'LICENSE',
  'dist/lib/index.d.ts',
  'dist/site/index.html',
  'dist/site/licenses.txt',
];

// The settings of the npm that runs these tests must not steer the npm that they run.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|git_|node_env$)/i.test(name),
  ),
);

/** Goes through the shell, since on Windows npm and the commands it installs are batch files. */
function run(cwd, command, input = '') {
  return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a fresh clone would hold it. */
function freshCopy() {
  const folder = temporaryFolder();
  const names = readdirSync(ROOT).filter((name) => !/^(node_modules|dist|test|\.git$)/.test(name));
  for (const name of names) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return folder;
}

function packed(folder) {
  run(folder, 'npm pack');
  return join(folder, `${manifest.name}-${manifest.version}.tgz`);
}

function freshGitUrl() {
  const copy = freshCopy();
  const settings = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
  run(copy, `git init && git add . && git ${settings} commit -m Copy`);
  return `git+${pathToFileURL(copy).href}`;
}

function expectToSolve(commandFolder) {
  const command = `"${join(commandFolder, 'mazebreak')}" solve -`;
  expect(run(commandFolder, command, 'S#F')).toContain('3 cells');
}

function expectToCheckPython(commandFolder) {
  const { path } = right('leetcode.states.py');
  const command = `"${join(commandFolder, 'mazebreak')}" check "${path}" --cases 3`;
  expect(run(commandFolder, command)).toContain('Passed 3 cases');
}

/** Gives the folder of installed packages. */
function expectToWorkFrom(source) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, `${INSTALL} "${source}"`);
  expectToSolve(join(folder, 'node_modules/.bin'));
  const program = "import { solution } from 'mazebreak'; console.log(solution([[0, 1], [1, 0]]))";
  expect(run(folder, 'node --input-type=module', program)).toContain('3');
  for (const file of SHIPPED) {
    expect(existsSync(join(folder, 'node_modules/mazebreak', file)), file).toBe(true);
  }
  return join(folder, 'node_modules');
}

it('installs from a tarball of the build, with one Python that the command can run', () => {
  const copy = temporaryFolder();
  for (const name of ['LICENSE', ...manifest.files])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  // Without its scripts, npm packs the build that is there and does not make another.
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const modules = expectToWorkFrom(packed(copy));
  const pythons = readdirSync(modules, { recursive: true }).filter((path) =>
    path.endsWith('pyodide.asm.wasm'),
  );
  expect(pythons).toHaveLength(1);
  expectToCheckPython(join(modules, '.bin'));
});

it('checks Python where node_modules is a link', () => {
  const copy = temporaryFolder();
  for (const name of ['package.json', ...manifest.files])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const { path } = right('leetcode.states.py');
  expect(run(copy, `node ${manifest.bin.mazebreak} check "${path}" --cases 3`)).toContain(
    'Passed 3 cases',
  );
});

// Each of these installs every tool and builds the package anew.
describe.runIf(IS_LONG)('a fresh clone', () => {
  it('installs from its tarball', () => void expectToWorkFrom(packed(freshCopy())));

  it('installs from git', () => void expectToWorkFrom(freshGitUrl()));

  it('installs globally from git, with the flags that the README gives', () => {
    const prefix = temporaryFolder();
    run(prefix, `${INSTALL} --global --install-links --prefix "${prefix}" "${freshGitUrl()}"`);
    const commandFolder = process.platform === 'win32' ? prefix : join(prefix, 'bin');
    expectToSolve(commandFolder);
    expectToCheckPython(commandFolder);
  });
});
