import { writeLink } from '../../src/core/formats/link/link.ts';
import { PLAIN_VIEW } from '../../src/core/formats/link/view.ts';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { DEADLOCK, patheryCode, tileRows } from '../support/levels.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, test } from './fixtures.ts';

test('Improve mine moves a wall, through a reload, Keep and Undo', async ({ app, page }) => {
  const changes = 'With 1 wall added and 1 removed, this is 2 cells longer than yours.';
  await app.openToMaximize(art('S.F', '...', '..#'), { budget: 1 });
  await page.getByLabel('Improve mine').check();
  await app.press('Improve my maze');
  await expect(app.result).toContainText(`${changes} It is proved the longest`);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Taken away');
  await expectRows(app, 'S#F', '...', '...');
  await page.reload();
  await expect(app.result).toContainText(changes);
  await app.press('Keep this maze');
  await app.press('Undo');
  await app.press('Discard');
  await expectRows(app, 'S.F', '...', '..#');
});

test('the timeline plays a build of towers, and then the search again', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 7, height: 5, y1: 0, y2: 0 }), { budget: 2 });
  await page.getByRole('combobox', { name: 'Tower size' }).selectOption('2×2');
  await app.press('Find the best towers');
  await expect(app.result).toContainText('proved the longest with 2 towers');
  await app.unfoldResult();
  await app.press('Build order');
  await expect(app.region('Playback')).toContainText('Build tower 2 of 2');
  await app.timeline.fill('0');
  await expect(app.result).toContainText(/^7 cells.*with 0 of 2 towers built/);
  await app.press('Build order');
  await expect(app.region('Playback')).toContainText('Step');
  await expect(app.button('Build order')).toHaveAttribute('aria-pressed', 'false');
});

test('a build order says when a step must leave no route', async ({ app, page, site }) => {
  const { puzzle } = readPathery(patheryCode(DEADLOCK, 2));
  await page.goto(site.url + writeLink(puzzle, { ...PLAIN_VIEW, result: puzzle.walls }));
  await app.unfoldResult();
  await app.press('Build order');
  await expect(page.locator('.panel')).toContainText(
    'Step 1 leaves no route. No order avoids that.',
  );
  await app.timeline.fill('1');
  await expect(app.result).toContainText('No route');
});

test('a level disables the settings that do not apply, and can be played', async ({
  app,
  page,
  site,
}) => {
  const { puzzle } = readPathery(patheryCode(tileRows('s1 . . f1', '. . . .', '. t1 u1 c1'), 2));
  await page.goto(site.url + writeLink(puzzle, { ...PLAIN_VIEW, isMaximizing: true }));
  await expect(app.field('Wall budget')).toHaveValue('2');
  await expect(app.field('Walls the walker may break')).toBeDisabled();
  await expect(page.getByRole('option', { name: 'Depth-first' })).toBeDisabled();
  await app.press('Play');
  await app.field('Checkpoints').check();
  await app.press('New challenge');
  const legend = page.getByRole('list', { name: 'Legend' });
  await expect(legend).toContainText('Checkpoint');
  await expect(legend).not.toContainText('Teleport');
  await app.press('Play my maze');
  await expect(legend).toContainText('Teleport in');
  await app.click(1, 0);
  await expect(app.region('Outcome').getByRole('definition').first()).toHaveText('1');
});
