import { strFromU8, unzipSync } from 'fflate';
import { readMaze } from '../../src/library/puzzles.ts';
import { solve } from '../../src/library/solve.ts';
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

/** A check goes by the clock for ten seconds. This puts a script in front of the checker, to change that. */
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
  const [got, expected] = (await card.getByRole('definition').allTextContents()).map(Number);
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

test('a solution dropped on the page is offered to the tester', async ({ app, page }) => {
  await app.open(OWN);
  const dataTransfer = await page.evaluateHandle((source) => {
    const data = new DataTransfer();
    data.items.add(new File([source], 'solution.js'));
    return data;
  }, ONE_FLAG);
  await app.board.dispatchEvent('drop', { dataTransfer });
  await expect(app.button('Test this code')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
  await app.press('Test this code');
  await expect(app.field('Your solution')).toHaveValue(ONE_FLAG);
  await expect(verdict(page)).toBeEmpty();
});

test('a pass counts its cases, and is not called a proof', async ({ app, page, site }) => {
  alterChecker(site, FAST_CLOCK);
  await begin(app, RIGHT);
  await expect(verdict(page)).toContainText(/Passed [\d,]+ cases?.*not a proof.*slowest/);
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
  await expect(app.region('Failed test')).toContainText('endless loop');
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
    await expect(page.locator('mark')).toHaveText('3');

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
  await begin(app, '#include <vector>\nint main() {}');
  await expect(app.alert).toContainText('neither Python nor JavaScript');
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
