// The docs' examples are run as they stand, and must give what the docs say.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBackup } from '../../src/core/formats/backup.ts';
import { readSaved } from '../../src/core/formats/saved.ts';
import { BIN, temporaryFolder } from '../support/cli.ts';
import { ROOT } from '../support/site.ts';
import { wrong } from '../support/solutions.ts';

function examplesIn(language) {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return pages.flatMap((page) =>
    Array.from(
      readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(
        new RegExp(`^\`\`\`${language}\\n([^]*?)\\n\`\`\`$`, 'gm'),
      ),
      ([, code]) => ({ page, code, first: code.split('\n')[0] }),
    ),
  );
}

/** The docs wrap long lines, and end a shortened output with an ellipsis. */
const wordsOf = (text) => text.replace(/ …$/, '').trim().split(/\s+/).join(' ');

it.skipIf(process.platform === 'win32').each(examplesIn('console'))(
  '$page: $first',
  ({ code, first }) => {
    const cwd = temporaryFolder();
    copyFileSync(wrong('foobar.one-flag.py').path, join(cwd, 'solution.py'));
    // A check is limited by cases here, so that a busy machine finds the same maze.
    const line = first.slice('$ '.length).replace(/ check .*/, '$& --cases 1000');
    const script = `mazebreak() { "$NODE" "$BIN" "$@"; }; ${line} || test $? = 1`;
    const env = { ...process.env, NODE: process.execPath, BIN };
    const printed = wordsOf(execFileSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' }));
    const shown = wordsOf(code.slice(first.length));
    expect(code.endsWith('…') ? printed.slice(0, shown.length) : printed).toBe(shown);
  },
);

it.each(examplesIn('js'))('$page: $first', ({ code }) => {
  const stated = [];
  const program = code.replace(/^(.*); \/\/ (\d+|\[.*\]).*$/gm, (_, expression, value) => {
    stated.push(JSON.parse(value));
    return `console.log(JSON.stringify(${expression}));`;
  });
  // In its own folder, a package can import itself by name.
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(
    printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(stated);
});

it('reads the stored maze and the backup that the docs show', () => {
  const [saved, backup] = examplesIn('json').map(({ code }) => code);
  expect(readSaved(saved).name).toBe('Mine');
  expect(readBackup(backup).saved).toHaveLength(1);
});
