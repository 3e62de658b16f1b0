import { writeLink } from '../../src/core/formats/link/link.ts';
import { readInput } from '../../src/core/formats/read.ts';
import { EMBED, linkTo } from '../support/driver.ts';
import { patheryCode, tileRows } from '../support/levels.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectNoViolations, longIf, shared, test } from './fixtures.ts';

const DETOUR = art('.....', 'S.#.F', '..#..');

test('the step inspector follows A* both ways, on the board and in a link', async ({
  app,
  page,
}) => {
  const inspector = app.region('Step inspector');
  const line = inspector.locator('[aria-current=step]');
  const rows = (name) => inspector.getByRole('table', { name }).locator('tbody tr');
  await app.open(DETOUR, { breaks: 0 }, { method: 'astar' });
  await app.press('Step through');
  await expect(line).toHaveText('put the start in the heap');

  await app.press('Next state');
  await app.board.press('>');
  await expect(inspector).toContainText(
    'Expanding row 1, column 1, with 0 breaks used.g = 1, h = 3, f = 4',
  );
  await expect(rows('Neighbours')).toHaveText([
    /^UpAdded246$/,
    /^LeftSkipped: already expanded/,
    /^DownAdded246$/,
    /^RightSkipped: a wall/,
  ]);
  await expect(rows(/^Heap/)).toHaveText(['210246', '010246', '200156', '000156']);
  await expect.poll(() => app.colour(1, 2)).toBe(await app.themeColour('frontier'));
  await expectNoViolations(page);

  const link = await shared(app);
  await app.board.press(',');
  await expect(line).toHaveText('add it to the heap');
  await app.board.press('<');
  await expect(inspector).toContainText('Expanding row 1, column 0');
  await expect.poll(() => app.colour(1, 2)).toBe(await app.themeColour('open'));

  await page.goto('about:blank');
  await page.goto(link);
  await expect(line).toHaveText('if wall and no break left: skip');
  // A wall here would seal the goal off, but the inspector's board is only to be looked at.
  await expect(app.button('Brush')).toBeDisabled();
  await app.click(2, 0);
  await app.board.press('Space');
  await app.press('Close');
  await expect(app.button('Brush')).toBeEnabled();
  await expect(app.button('Undo')).toBeDisabled();
  await expect(app.result).toContainText('7 cells');
  await expect(app.region('Settings')).toBeVisible();
});

test('an embed of a step has the pseudocode and the heap in view', async ({ app, page, site }) => {
  await page.setViewportSize({ width: 640, height: 520 });
  const view = { method: 'astar', showsSteps: true, step: 5 };
  await page.goto(site.url + EMBED + linkTo(DETOUR, {}, view));
  await expect(page.getByRole('list', { name: 'Pseudocode' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('table', { name: /^Heap/ })).toBeInViewport({ ratio: 1 });
  await expect(app.result).toHaveCount(1);
  await expect(app.button('Close')).toHaveCount(0);
});

test('printing gives the maze and then its right answer, on two pages', async ({ app, page }) => {
  await app.open(art('S##...', '..#.#.', '..#.#.', '....#F'), {}, { method: 'one-flag' });
  await expect(app.result).toContainText('15 cells');
  await app.press('Export');
  await expect(app.button('Print')).toBeEnabled();
  for (const landscape of [false, true]) {
    const pdf = await page.pdf({ format: 'Letter', landscape });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.page')).toBeHidden();
  await expect(page.locator('.worksheet section')).toHaveText([/^Name:/, /^Answer: 9 cells/]);
  // The student's page has no number but those of the columns and the rows.
  const words = await app.region('Worksheet').textContent();
  expect(words.match(/\d+/g).join(' ')).toBe('0 1 2 3 4 5 0 1 2 3');
});

test('the printed answer is the route on show, of two that are equally short', async ({
  app,
  page,
}) => {
  await app.open();
  for (const [method, wall] of [
    ['astar', 'row 9, column 9'],
    ['bfs', 'row 0, column 4'],
  ]) {
    await page.getByLabel('Method').selectOption(method);
    await expect(app.result).toContainText(wall);
    await app.press('Export');
    await expect(app.button('Print')).toBeEnabled();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('.worksheet [aria-label=Answer]')).toContainText(wall);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await page.keyboard.press('Escape');
  }
});

/** How far the tables reach over each other or the panel's edge, and the most lines in a cell. */
function crowding(inspector) {
  return inspector.evaluate((panel) => {
    const [first, second] = [...panel.querySelectorAll('table')].map((table) =>
      table.getBoundingClientRect(),
    );
    const lines = [...panel.querySelectorAll('td, caption')].map((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return new Set([...text.getClientRects()].map(({ top }) => top)).size;
    });
    return {
      overlap: Math.min(first.right - second.left, first.bottom - second.top),
      overflow: panel.scrollWidth - panel.clientWidth,
      lines: Math.max(...lines),
    };
  });
}

for (const hasDiagonals of [false, true]) {
  test(
    `the inspector’s tables fit any screen, ${hasDiagonals ? 'with' : 'without'} diagonal moves`,
    longIf(!hasDiagonals),
    async ({ app, page }) => {
      const inspector = app.region('Step inspector');
      await app.open(bareBoard({ width: 30, height: 12, x1: 4, y1: 4 }));
      await app.inMenu('Board', () => app.field('Diagonal moves').setChecked(hasDiagonals));
      await app.press('Step through');
      for (const method of ['bfs', 'dijkstra', 'astar', 'astar-euclidean']) {
        await app.chooseMethod(method);
        await expect(app.result).toContainText('cells');
        await app.timeline.press('Home');
        for (let state = 0; state < 3; state++) await app.press('Next state');
        await expect(inspector).toContainText('Skipped');
        for (const [width, height] of [
          [360, 740],
          [1024, 768],
          [1280, 800],
          [1440, 900],
          [1400, 1200],
          [1920, 1080],
        ]) {
          await page.setViewportSize({ width, height });
          const { overlap, overflow, lines } = await crowding(inspector);
          const where = `${method} at ${width}×${height}`;
          expect.soft(overlap, where).toBeLessThanOrEqual(0);
          expect.soft(overflow, where).toBe(0);
          expect.soft(lines, where).toBeLessThanOrEqual(3);
        }
      }
    },
  );
}

test('a tall level with every rule to explain still prints on two pages', async ({ app, page }) => {
  const rows = tileRows('s1 s2 c1 t1 u1', ...Array(12).fill('. . . . .'), 'x1 z5 p1 r1 f1');
  await app.open();
  await page.goto(page.url().split('#')[0] + writeLink(readInput(patheryCode(rows, 2)).puzzle));
  await app.press('Maximize');
  await expect(app.button('Keep this maze')).toBeVisible();
  for (const landscape of [false, true]) {
    const pdf = await page.pdf({ format: 'Letter', landscape });
    expect.soft(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
