import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse, tsvParse } from 'd3-dsv';
import { strFromU8, unzipSync } from 'fflate';
import { JUDGES } from '../../src/core/check/judges.ts';
import { isCompiled, languageOfFile } from '../../src/core/check/program.ts';
import { OUTCOME_TITLES } from '../../src/core/check/verdict.ts';
import { readMaze } from '../../src/library/puzzles.ts';
import { solve } from '../../src/library/solve.ts';
import { linkTo } from '../support/driver.ts';
import { ROOT } from '../support/site.ts';
import {
  downloaded,
  expect,
  expectNoViolations,
  expectNoWorkers,
  expectRows,
  PHONE,
  test,
} from './fixtures.ts';

const OWN_ROWS = ['S.#.', '..#.', '...F'];
const OWN = readMaze(OWN_ROWS.join('\n')).maze;

/** A foobar solution that marks a state as seen under the given key. */
const searchKeyedBy = (key) => `function solution(map) {
  const seen = new Set();
  const queue = [[0, 0, 0, 1]];
  for (const [row, column, used, cells] of queue) {
    if (row === map.length - 1 && column === map[0].length - 1) return cells;
    for (const [y, x] of [[row + 1, column], [row, column + 1], [row - 1, column], [row, column - 1]]) {
      const spent = used + map[y]?.[x];
      if (spent <= 1 && !seen.has(${key})) {
        seen.add(${key});
        queue.push([y, x, spent, cells + 1]);
      }
    }
  }
  return -1;
}`;
const ONE_FLAG = searchKeyedBy('[y, x].join()');
const RIGHT = searchKeyedBy('[y, x, spent].join()');

async function run(app, source) {
  await app.field('Your solution').fill(source);
  await app.press('Run the tests');
}

async function begin(app, source) {
  await app.open(OWN);
  await app.press('Test my code');
  await run(app, source);
}

/** A check goes by the clock. This puts a script in front of the checker, to change that. */
function alterChecker(site, script) {
  site.rewrite = (name, content) => (name.includes('checker-entry') ? script + content : content);
}
const FAST_CLOCK =
  '{ const now = performance.now.bind(performance); performance.now = () => 10 * now(); }';
const FAST_TIMERS =
  '{ const set = setTimeout; setTimeout = (action, ms) => set(action, ms / 10); }';
const NO_TIME_LIMITS =
  '{ const set = setTimeout; setTimeout = (action, ms) => ms || set(action); }';

const verdict = (page) => page.getByRole('status', { name: 'Verdict' });
const choice = (page, name) => page.getByRole('combobox', { name });
const plot = (page) => page.getByRole('img', { name: /time against a right solution/ });
const program = (name) => readFileSync(join(ROOT, 'test/data/programs', name), 'utf8');

/** Drops files, each given as its name and its text or bytes. */
async function drop(target, files) {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const data = new DataTransfer();
    for (const [name, content] of entries)
      data.items.add(new File([Array.isArray(content) ? Uint8Array.from(content) : content], name));
    return data;
  }, Object.entries(files));
  await target.dispatchEvent('drop', { dataTransfer });
}

test('a wrong solution’s maze opens on the board, with its mistake', async ({ app, page }) => {
  await begin(app, ONE_FLAG);
  const card = app.region('Failed test');
  await expect(card).toContainText('one visited flag a cell');
  await expect(card).toBeFocused();
  await expect.poll(app.rows).not.toEqual(OWN_ROWS);

  const input = await card.locator('textarea').inputValue();
  const shown = (await app.puzzle()).maze;
  expect([...shown.walls]).toEqual(JSON.parse(input).flat());
  expect(shown.walls.length).toBeLessThanOrEqual(36);
  const [got, expected] = (await card.getByRole('definition').allTextContents()).map((text) =>
    parseInt(text),
  );
  expect(got).toBe(await page.evaluate(`(${ONE_FLAG})(${input})`));
  expect(expected).toBe(await page.evaluate(`(${RIGHT})(${input})`));
  await expect(app.result).toContainText(`${expected} cells`);

  await app.press('Play the mistake');
  await expect(app.region('The right search')).toContainText(`It answers ${expected}.`);
  await expect(app.region('The mistake')).toContainText(got < 0 ? 'no route' : `answers ${got}`);
  await app.press('Close');

  await app.press('Undo');
  await expectRows(app, ...OWN_ROWS);
  await expect(card).toContainText('another maze');
  await app.press('Show that maze');
  await expect(app.result).toContainText(`${expected} cells`);

  await page.reload();
  await expect(card).toContainText('fails on this maze');
  await expect(card).toContainText('one visited flag a cell');
  await app.press('Dismiss the failed test');
  await page.reload();
  await app.press('Test my code');
  await expect(app.field('Your solution')).toHaveValue(ONE_FLAG);
  await expect(verdict(page)).toBeEmpty();
  await expect(card).toHaveCount(0);
  await expectNoViolations(page);
});

test('code that an offer or a file replaces can be brought back', async ({ app, page }) => {
  const box = app.field('Your solution');
  await app.open(OWN);
  await app.press('Test my code');
  await box.fill(RIGHT);
  await choice(page, 'Judge').selectOption('baekjoon');
  await app.press('Close');

  await drop(app.board, { 'solution.js': ONE_FLAG });
  await expect(app.button('Test this code')).toBeFocused();
  await expect(app.alert).toHaveCount(0);
  await app.press('Test this code');
  await expect(box).toHaveValue(ONE_FLAG);
  await expect(choice(page, 'Judge')).toHaveValue('');
  await expect(verdict(page)).toBeEmpty();

  await drop(box, { 'notepad.py': [...Buffer.from('\ufeff# é\r\nx = 1', 'utf16le')] });
  await expect(box).toHaveValue('# é\nx = 1');
  await expect(choice(page, 'Language')).toHaveValue('python');

  await page.reload();
  await app.press('Test my code');
  for (const source of [ONE_FLAG, RIGHT, '# é\nx = 1']) {
    await app.press('Bring back earlier code');
    await expect(box).toHaveValue(source);
    await expect(choice(page, 'Judge')).toHaveValue(source === RIGHT ? 'baekjoon' : '');
  }
});

test('a chosen judge lasts through an edit, but not into other code', async ({ app, page }) => {
  await app.open(OWN);
  await app.press('Test my code');
  await choice(page, 'Judge').selectOption('baekjoon-k');
  for (const source of [RIGHT, ONE_FLAG]) {
    await app.field('Your solution').fill(source);
    await expect(choice(page, 'Judge')).toHaveValue('baekjoon-k');
  }
  await choice(page, 'Language').selectOption('javascript');
  await app.field('Your solution').fill(program('python2-division.py'));
  await expect(choice(page, 'Judge')).toHaveValue('');
  await expect(choice(page, 'Language')).toHaveValue('');
});

test('the coordinates in a program are not offered as a maze', async ({ app }) => {
  await app.open(OWN);
  await app.press('Import');
  const box = app.page.getByRole('dialog').getByRole('textbox');
  for (const source of [
    'def solution(map):\n    seen = {(0, 0)}',
    'def bfs(grid):\n    queue = [[0, 0, 1]]',
    'function walk(grid) {\n  const steps = [[0, 1], [1, 0]];\n}',
  ]) {
    await box.fill(source);
    await expect(app.button('Test this code')).toBeVisible();
    await expect(app.button('Use this maze')).toHaveCount(0);
  }
  await app.press('Look for a maze in it');
  await expect(app.button('Use this maze')).toBeEnabled();
  await box.fill('def solution(map): pass\nsolution([[0, 1, 0], [0, 1, 0], [0, 1, 0]])');
  await expect(app.button('Test this code')).toBeVisible();
  await expect(app.button('Use this maze')).toBeEnabled();
});

test('the code box highlights and indents, and Escape leaves it', async ({ app, page }) => {
  await app.open(OWN);
  await app.press('Test my code');
  const box = app.field('Your solution');
  await expect(box).toBeFocused();
  await page.keyboard.type('def solution(map):\nif map:\nreturn 1\n');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('x');
  await page.keyboard.press('Tab');
  await expect(box).toHaveValue('def solution(map):\n    if map:\n        return 1\n    x   ');
  await expect(page.locator('.token.keyword')).toHaveText(['def', 'if', 'return']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(choice(page, 'Judge')).toBeFocused();
  await expectNoViolations(page);
  await page.keyboard.press('Escape');
  await expect(box).toHaveCount(0);
});

test('a failure on LeetCode is told in moves', async ({ app }) => {
  await begin(app, 'var shortestPath = (grid, k) => grid.length > 1 ? 99 : grid[0].length - 1;');
  const right = app.region('Failed test').getByRole('definition').last();
  await expect(right).toHaveText(/^\d+ moves?$/);
  await expect(app.result.locator('strong')).toHaveText(await right.textContent());
});

test('the last release’s draft and failure still open', async ({ app, page }) => {
  const source = 'function solution(map) {\n  throw 1;\n}';
  const failure = {
    kind: 'crash',
    grid: [
      [0, 0],
      [0, 0],
    ],
    breaks: 1,
    expected: 3,
    got: null,
    diagnosis: 'Your code crashed at line 2: 1.',
    mistake: null,
    message: '1',
    line: 2,
    output: '',
    link: linkTo(readMaze('S.\n.F').maze),
  };
  await page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored))
        sessionStorage.setItem(key, JSON.stringify(value));
    },
    {
      'mazebreak.code': { source, language: null, judge: 'foobar' },
      'mazebreak.failure': {
        program: { source, language: 'javascript', judge: 'foobar' },
        failure,
      },
    },
  );
  await app.open(OWN);
  await expect(app.region('Failed test')).toContainText('crashed at line 2');
  await app.press('Edit code');
  await expect(choice(page, 'Judge')).toHaveValue('foobar');
  await expect(page.locator('.failing-line')).toHaveText('throw 1;');
  await app.field('Your solution').fill(RIGHT);
  await app.press('Close');
  await expect(app.region('Failed test')).toContainText('Your earlier code');
});

test('slow code gets a plot, and its worst maze on request', async ({ app, page }) => {
  await begin(app, RIGHT.replace('const seen', 'while (map.length > 12);\n  const seen'));
  await expect(verdict(page)).toContainText(OUTCOME_TITLES.slow, { timeout: 90_000 });
  await expectRows(app, ...OWN_ROWS);
  await expect(plot(page)).toHaveAccessibleName(/stopped after/);
  await expectNoViolations(page);
  await app.press('Show the worst maze');
  await expect(app.region('Failed test')).toContainText('too slow on this maze');
  await expect.poll(async () => (await app.rows()).length).toBeGreaterThan(12);
  await page.reload();
  await expect(plot(page)).toBeVisible();
});

test('a limit of the page is not blamed on the code', async ({ app, page }) => {
  await begin(
    app,
    "require('worker_threads');\nrequire('fs').readFileSync(0, 'utf8');\nconst [n, m] = ''.split(' ');",
  );
  await expect(verdict(page)).toContainText(OUTCOME_TITLES.undecided);
  await expect(verdict(page)).toContainText('says nothing against your code');
  await expectRows(app, ...OWN_ROWS);
});

test('Java and C++ get the command that tests them', async ({ app, page }) => {
  await app.open(OWN);
  await app.press('Test my code');
  for (const [file, command] of [
    ['Right.java', 'mazebreak check Solution.java'],
    ['function-only.cpp', 'mazebreak check solution.cpp'],
    ['large-local-arrays.cpp', 'mazebreak check solution.cpp --judge baekjoon'],
  ]) {
    await app.field('Your solution').fill(program(file));
    await expect(page.getByLabel('Command', { exact: true })).toHaveValue(command);
    await expect(app.button('Run the tests')).toHaveCount(0);
  }
});

test('several files are marked in a table, which outlasts a look at a maze', async ({
  app,
  page,
}) => {
  await app.open(OWN);
  await drop(app.board, {
    'a <img src=x>.js': ONE_FLAG,
    'b.js': [0, 1, 2],
    'c.java': program('Right.java'),
    'd.js': 'function solution(map) {',
    'e.js': RIGHT,
  });
  const status = page.getByRole('status', { name: 'Marking' });
  await expect(status).toHaveText('Marking file 5 of 5…');
  await app.press('Stop');
  await expect(status).toHaveText('Stopped after 4 of 5 files.');
  await expect(page.locator('iframe')).toHaveCount(0);
  await app.press('Mark the rest');

  await page.getByRole('link', { name: 'Open the maze of a <img src=x>.js' }).click();
  await expect(app.region('Failed test')).toContainText('a <img src=x>.js fails on this maze');
  await app.press('All marks');
  await expect(status).toHaveText('1 of 5 files passed, and 2 could not be judged here.');
  await expect(page.locator('tbody tr')).toHaveText([
    /^a <img src=x>\.jsWrong.*one visited flag a cell/,
    /^b\.jsNot run.*not text/,
    /^c\.javaNot run.*compiler/,
    /^d\.jsWrong/,
    /^e\.jsNo mistake found/,
  ]);
  const rows = csvParse((await downloaded(app, 'Download as CSV')).toString());
  expect(rows.map(({ outcome }) => outcome).join()).toBe('wrong,undecided,undecided,wrong,passed');
  expect(rows[0].maze).toMatch(/^http:.*#v1x\w+$/);
  await expectNoViolations(page);
});

for (const { file, judge, outcome } of tsvParse(program('expected.tsv'))) {
  if (isCompiled(languageOfFile(file))) continue;
  test(`${file} is ${outcome}`, { tag: '@long' }, async ({ app, page }) => {
    await app.open(OWN);
    await app.press('Test my code');
    await app.field('Your solution').fill(program(file));
    await expect(choice(page, 'Judge').locator('option:checked')).toContainText(
      JUDGES[judge].title,
    );
    await app.press('Run the tests');
    const [heading, card] = [verdict(page).locator('strong'), app.region('Failed test')];
    await expect(heading.or(card).or(app.alert)).toBeVisible({ timeout: 100_000 });
    const seen = (await card.count())
      ? OUTCOME_TITLES.wrong
      : await heading.or(app.alert).textContent();
    expect(outcome.split(' or ').map((name) => OUTCOME_TITLES[name])).toContain(seen.trim());
  });
}

test('a pass counts its cases, and is not called a proof', async ({ app, page }) => {
  await begin(app, RIGHT);
  await expect(verdict(page)).toContainText(/Passed [\d,]+ cases?.*not a proof.*slowest/);
  await expect(plot(page)).toHaveAccessibleName(/20×20 with 1 break: .* against/);
  await expectRows(app, ...OWN_ROWS);
  await app.field('Your solution').fill(ONE_FLAG);
  await expect(verdict(page)).toBeEmpty();
});

test('an endless loop can be stopped, and is a failure if it is not', async ({
  app,
  page,
  site,
}) => {
  alterChecker(site, NO_TIME_LIMITS);
  await begin(app, 'function solution(map) { for (;;); }');
  await expect(verdict(page)).toContainText('Trying');
  await app.press('Stop');
  await expect(verdict(page)).toContainText('Stopped');
  await expect(page.locator('iframe')).toHaveCount(0);
  await expectNoWorkers(page);
  alterChecker(site, FAST_CLOCK + FAST_TIMERS);
  await app.press('Run the tests');
  await expect(verdict(page).or(app.region('Failed test'))).toContainText('endless loop');
});

test('the code has no storage and no network, and its output stays text', async ({ app, site }) => {
  const served = [];
  site.rewrite = (name, content) => (served.push(name), content);
  await begin(
    app,
    `function solution(map) {
      const refuses = (attempt) => { try { attempt(); return 'allowed'; } catch { return 'refused'; } };
      console.log('<b>origin</b>', self.origin, typeof document);
      console.log('database', refuses(() => indexedDB.open('notes')));
      console.log('caches', refuses(() => caches.keys()));
      console.log('script', refuses(() => importScripts('${site.url}sandboxed.js')));
      const sent = fetch('${site.url}sandboxed.js', { mode: 'no-cors' });
      return sent.then(() => 'allowed', () => 'refused');
    }`,
  );
  const card = app.region('Failed test');
  await expect(card.getByRole('definition').first()).toHaveText('"refused"');
  await expect(card.locator('textarea').first()).toHaveValue(
    '<b>origin</b> null undefined\ndatabase refused\ncaches refused\nscript refused',
  );
  expect(served).not.toContain('sandboxed.js');
});

test.describe('with the offline cache', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python is fetched on first use, and a crash shows its line', async ({
    app,
    page,
    site,
  }) => {
    const fetched = [];
    site.rewrite = (name, content) => (fetched.push(name), name.endsWith('.wasm') ? null : content);
    await app.open(OWN);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.press('Test my code');
    await app.field('Your solution').waitFor();
    expect(fetched.filter((name) => name.startsWith('python'))).toEqual([]);

    const source = [
      'class Solution:',
      '    def shortestPath(self, grid: List[List[int]], k: int) -> int:',
      '        return grid[len(grid)][0]',
    ].join('\n');
    await run(app, source);
    await expect(app.alert).toContainText('Python could not be loaded');

    site.rewrite = (_, content) => content;
    await app.press('Run the tests');
    await expect(app.region('Failed test')).toContainText('line 3: IndexError', {
      timeout: 90_000,
    });
    await app.press('Edit code');
    await expect(page.locator('.failing-line')).toHaveText('return grid[len(grid)][0]');

    // Python starts while the user edits, and that sandbox ends with the dialog.
    await expect(page.locator('iframe')).toHaveCount(1);
    await run(app, source.replace('grid[len(grid)][0]', '7'));
    await expect(app.region('Failed test')).toContainText('answered 7', { timeout: 90_000 });
    await expect(page.locator('iframe')).toHaveCount(0);

    const runtime = fetched.find((name) => name.endsWith('.wasm'));
    await expect
      .poll(() => page.evaluate(async (name) => !!(await caches.match(name)), runtime))
      .toBe(true);
    site.close();
    expect(await page.evaluate(async (name) => (await fetch(name)).ok, runtime)).toBe(true);
  });
});

test('another language gets a pack of the chosen judge’s cases', async ({ app, page }) => {
  await begin(app, 'package main\nfunc main() {}');
  await expect(app.alert).toContainText('Only Python, JavaScript and TypeScript');
  await page.getByRole('combobox', { name: 'Judge' }).selectOption('foobar');
  await page.getByText('Another language', { exact: true }).click();
  const files = unzipSync(await downloaded(app, 'Download the cases'));
  const last = Object.keys(files).findLast((name) => name.endsWith('.in'));
  const { cells } = solve(readMaze(strFromU8(files[last])).maze, { breaks: 1 });
  expect(strFromU8(files[last.replace('.in', '.out')])).toBe(`${cells}\n`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a failure is shown from its heading down', async ({ app }) => {
    await begin(app, ONE_FLAG);
    const card = app.region('Failed test');
    await expect(card).toBeFocused();
    for (const part of [card.getByText('Your code fails on this maze'), app.button('Edit code')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
