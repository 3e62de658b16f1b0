import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/cli.ts';
import { ROOT } from '../support/site.ts';

// The settings of the npm that runs these tests must not steer the npm that they run.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|git_|node_env$)/i.test(name),
  ),
);

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a fresh clone would hold it. */
function freshCopy() {
  const folder = temporaryFolder();
  const filter = (path) => !/^(node_modules|dist|test|\.git$)/.test(relative(ROOT, path));
  cpSync(ROOT, folder, { recursive: true, filter });
  return folder;
}

function expectToWorkFrom(source) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'maze.txt'), 'S#F');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', source);
  expect(run(folder, 'node_modules/.bin/mazebreak', 'solve', 'maze.txt')).toContain('3 cells');
  const program = "import { solution } from 'mazebreak'; console.log(solution([[0, 1], [1, 0]]))";
  expect(run(folder, 'node', '--input-type=module', '--eval', program)).toContain('3');
  for (const file of ['dist/lib/index.d.ts', 'dist/site/index.html']) {
    expect(existsSync(join(folder, 'node_modules/mazebreak', file)), file).toBe(true);
  }
}

it('installs from the tarball', () => {
  const copy = freshCopy();
  run(copy, 'npm', 'pack');
  expectToWorkFrom(
    join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz')),
    ),
  );
});

it('installs from git', () => {
  const copy = freshCopy();
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
  expectToWorkFrom(`git+${pathToFileURL(copy).href}`);
});
