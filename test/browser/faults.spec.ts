import { art, bareBoard } from '../support/mazes.ts';
import { allowMotion, expect, expectNoWorkers, expectRows, test } from './fixtures.ts';

test('a worker that fails to load is reported, and the next one works', async ({ app, site }) => {
  site.rewrite = (name, content) => (name.includes('entry') ? null : content);
  await app.open(art('S#F'));
  await expect(app.alert).toContainText('could not be loaded');
  await expectRows(app, 'S#F');
  site.rewrite = (_, content) => content;
  await app.press('Solve');
  await expect(app.result).toContainText('3 cells');
});

test('a worker that dies leaves the best maze so far', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await app.press('Maximize');
  await expect(app.result).toContainText(/^2,\d+ cells/);
  await page.workers()[0].evaluate(() => reportError(new Error('simulated')));
  await expect(app.alert).toContainText('worker failed');
  await page.keyboard.press('Escape');
  await expect(app.result).toContainText(/^2,\d+ cells/);
  await expect(app.button('Keep this maze')).toBeVisible();
});

test('a storm of Solve, Maximize, Stop and edits ends on the right answer', async ({
  app,
  page,
}) => {
  await allowMotion(page);
  await app.open(bareBoard({ width: 200, height: 200 }), { breaks: 0 });
  await app.board.press('ArrowDown');
  for (let round = 0; round < 6; round++) {
    for (const key of ['m', 'Control+z', 's', 'Escape', 's', 'Space', 'Space'])
      await page.keyboard.press(key);
  }
  for (const key of ['Shift+C', 'Space', 'ArrowUp', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  await expect(app.result).toHaveText(
    'No route The goal cannot be reached without a break; it takes 1 break.',
  );
  await expect(app.alert).toHaveCount(0);
});

test('a dialog that fails to load says so', async ({ app, site }) => {
  await app.openBare(art('S#F'));
  site.rewrite = () => null;
  await app.press('Import');
  await expect(app.alert).toContainText('Your maze is safe');
  await app.press('Close');
  await app.click(1, 0);
  await expectRows(app, 'S.F');
});

test('an opponent that is slow to start can be stopped, and let finish', async ({
  app,
  page,
  site,
}) => {
  site.rewrite = (name, content) => (name.includes('entry') ? '' : content);
  await app.openChallenge(art('S....', '..#..', '.....', '....F'), { budget: 3 });
  await expect(app.result).toContainText('while the maximizer has its turn');
  await app.press('Stop');
  await expect(app.result).toContainText('The maximizer was stopped before it had a score.');
  await expectNoWorkers(page);
  site.rewrite = (_, content) => content;
  await app.press('Let it finish');
  await expect(app.result).toContainText('The maximizer leads by');
});

test('Solve does without the planner, and Maximize says if its controls are lost', async ({
  app,
  site,
}) => {
  site.rewrite = (name, content) => (/assets\/(entry|parts)/.test(name) ? null : content);
  await app.open();
  await expect(app.result).toContainText('cells');
  await app.press('Maximize');
  await expect(app.page.locator('.panel')).toContainText('The controls could not be loaded.');
});

test('the planner’s controls arrive once a lost connection is back', async ({
  app,
  page,
  site,
}) => {
  site.rewrite = (name, content) => (name.includes('parts') ? null : content);
  // The page asks for them ahead of need, and that request fails too.
  await Promise.all([page.waitForResponse(/parts/), app.open()]);
  await app.press('Maximize');
  await expect(app.page.locator('.panel')).toContainText('The controls could not be loaded.');
  site.rewrite = (_, content) => content;
  await app.press('Play');
  await expect(app.button('New challenge')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test('Board says so if its controls are lost', async ({ app, site }) => {
  site.rewrite = (name, content) => (name.includes('parts') ? null : content);
  await app.open();
  await app.press('Board');
  await expect(app.region('Drawing')).toContainText('The controls could not be loaded.');
});
