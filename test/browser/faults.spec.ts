import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, test } from './fixtures.ts';

test.use({ serviceWorkers: 'block' });

test('a worker that fails to load is reported, and the next one works', async ({ app, site }) => {
  await app.open(art('S#F'));
  site.rewrite = () => null;
  await app.press('Solve');
  await expect(app.alert).toContainText('could not be loaded');
  await expectRows(app, 'S#F');
  site.rewrite = (_, content) => content;
  await app.press('Solve');
  await expect(app.result).toContainText('3 cells');
});

test('a worker that dies leaves the best maze so far', async ({ app, page }) => {
  await app.open(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await page.getByText('Longest-maze options').click();
  await app.enter('Time limit (s)', 600);
  await app.press('Maximize');
  await expect(app.result).toContainText(/^2,\d+ cells/);
  await page.workers()[0].evaluate(() => reportError(new Error('simulated')));
  await expect(app.alert).toContainText('worker failed');
  await page.keyboard.press('Escape');
  await expect(app.result).toContainText(/^2,\d+ cells/);
  await expect(app.button('Keep going')).toBeVisible();
});

test('a storm of Solve, Maximize, Stop and edits ends on the right answer', async ({
  app,
  page,
}) => {
  await app.open(bareBoard({ width: 200, height: 200 }), { breaks: 0 });
  await app.board.press('ArrowDown');
  for (let round = 0; round < 6; round++) {
    for (const key of ['m', 'Control+z', 's', 'Escape', 's', 'Space', 'Space'])
      await page.keyboard.press(key);
  }
  for (const key of ['Shift+C', 'Space', 'ArrowUp', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expect(app.result).toContainText('No route without a break. It takes 1 break.');
  await expect(app.alert).toHaveCount(0);
});

test('a dialog that fails to load says so', async ({ app, site }) => {
  await app.open(art('S#F'));
  site.rewrite = () => null;
  await app.press('Import');
  await expect(app.alert).toContainText('Your maze is safe');
  await app.press('Close');
  await app.click(1, 0);
  await expectRows(app, 'S.F');
});
