import { METHOD_LABELS } from '../../src/core/explain/methods/names.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectIdle, expectNoWorkers, test } from './fixtures.ts';

const TRAP = art('S#...#F', '.#.#.##', '...#.##');

test('every method animates, or says why it cannot run', async ({ app, page }) => {
  await app.open(TRAP);
  for (const method of [
    'each-wall',
    'each-cell',
    'each-cell-pruned',
    'two-sided',
    'astar',
    'dijkstra',
  ]) {
    await app.chooseMethod(method);
    await expect(page.getByText(`${METHOD_LABELS[method]}: `)).toBeVisible();
    await expect(app.result).toContainText('11 cells');
    await expectIdle(app);
    await app.timeline.fill('0');
    await expect.poll(() => app.colour(0, 0, 0.08)).toBe(await app.themeColour('frontier'));
    expect(await app.colour(0, 1)).toBe(await app.themeColour('open'));
  }
  await app.chooseMethod('two-sided');
  await app.enter('Breaks', 2);
  await expect(page.locator('.panel')).toContainText(
    'Two-sided can break at most 1 wall, so breadth-first search was used.',
  );
  await expect(app.result).toContainText('7 cells');
});

test('Compare sets methods side by side, and shows where one flag went wrong', async ({
  app,
  page,
}) => {
  await app.open(TRAP);
  await app.board.press('k');
  await expect(app.region('One flag (wrong)')).toContainText('0 states so far');
  await expect(page.getByRole('dialog')).not.toContainText('Finished');
  await page.getByRole('checkbox', { name: 'Each wall' }).check();
  await page.getByRole('checkbox', { name: 'Dijkstra' }).check();
  await expect(app.region('Dijkstra')).toContainText('0 states so far');
  await page.getByLabel('Progress of every search').press('End');
  await expect(app.region('Each wall')).toContainText(/11 cells.*Searches10States\d+Time/);
  await expect(app.region('A*')).toContainText(/11 cells.*Searches1States/);
  await expect(app.region('One flag (wrong)')).toContainText('loses it at row 2, column 1');
  await expect(app.region('Dijkstra')).toContainText('11 cells');

  // A* has its answer while Each wall is still at work.
  const states = await app.region('A*').getByRole('progressbar').getAttribute('value');
  await page.getByLabel('Progress of every search').fill(states);
  await expect(app.region('A*').getByText('11 cells')).toBeVisible();
  await expect(app.region('Each wall')).toContainText(`${states} states so far`);
  await expect(app.region('Each wall').getByText('11 cells')).toBeHidden();
  await page.getByLabel('Progress of every search').press('End');
  await expect(app.region('Each wall')).toContainText('Finished 5th');
  await expect(app.region('One flag (wrong)')).toContainText(/\d\w\w, but wrong/);
  await expectNoWorkers(page);
});

test('Compare fits a laptop’s screen, before the race and after it', async ({ app, page }) => {
  await app.open(TRAP);
  await app.press('Compare');
  await expect(app.region('A*')).toContainText('0 states so far');
  await page.getByRole('checkbox', { name: 'Each wall' }).check();
  await expect(app.region('Each wall')).toContainText('0 states so far');
  for (const key of ['Home', 'End']) {
    await page.getByLabel('Progress of every search').press(key);
    for (const [width, height] of [
      [1280, 800],
      [1366, 680],
    ]) {
      await page.setViewportSize({ width, height });
      const hidden = await page
        .getByRole('dialog')
        .evaluate((box) => box.scrollHeight - box.clientHeight);
      expect.soft(hidden, `${key} at ${width}×${height}`).toBe(0);
    }
  }
});

test('the depth-first maximizer backtracks in view, and proves a small board', async ({
  app,
  page,
}) => {
  await app.openToMaximize(bareBoard({ width: 5, height: 5 }));
  // The words come and go, so the page looks for them in every frame.
  await Promise.all([
    page.waitForFunction(() => document.body.textContent.includes('Path being tried')),
    page.getByLabel('Method').selectOption('Depth-first'),
  ]);
  await expect(app.result).toContainText(/^17 cells.*proved the longest/);
});
