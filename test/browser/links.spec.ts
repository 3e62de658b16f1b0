import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/classic.ts';
import { art } from '../support/mazes.ts';
import { expect, expectRows, test } from './fixtures.ts';

const MAZE = art('S#.', '.#.', '..F');

test('Share copies a link that opens the same maze and settings', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(MAZE);
  await app.enter('Breaks', 3);
  await app.click(2, 0);
  await app.press('Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(readLink(link)).toEqual(puzzleOf(art('S##', '.#.', '..F'), { breaks: 3 }));

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByLabel('Breaks', { exact: true })).toHaveValue('3');
  await expect(other.getByLabel('Width')).toHaveValue('3');
});

test('without a clipboard, Share shows the link', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(MAZE);
  await app.press('Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(page.url());
});

test('a link pasted into the open tab replaces the maze, and Undo brings it back', async ({
  app,
  page,
}) => {
  await app.open(MAZE);
  await page.evaluate((hash) => (location.hash = hash), writeLink(puzzleOf(art('S..#F'))));
  await expect(page.getByLabel('Width')).toHaveValue('5');
  await app.press('Undo');
  await expectRows(app, 'S#.', '.#.', '..F');
});

test('a damaged link gets a message and leaves the maze alone', async ({ app, page }) => {
  await app.open(MAZE);
  await page.evaluate(
    (hash) => (location.hash = hash),
    writeLink(puzzleOf(art('S..#F'))).slice(0, -2),
  );
  await expect(app.alert).toContainText('This link is damaged');
  await expect(page.getByLabel('Width')).toHaveValue('3');
});

test('a burst of edits stays under Safari’s limit on address changes', async ({ app, page }) => {
  await page.clock.install();
  await app.open(MAZE);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => (window.writes++, replace(...args));
  });
  await app.board.press('ArrowDown');
  for (let edit = 0; edit < 101; edit++) {
    await page.keyboard.press('Space');
    await page.clock.runFor(10);
  }
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(10);
  await expectRows(app, 'S#.', '##.', '..F');
});

test('an embedded view plays the search and cannot be edited', async ({ app, page }) => {
  await app.open(MAZE, {}, '?embed=1');
  await expect(app.result).toContainText('5 cells');
  const board = await app.board.boundingBox();
  expect([board.y, board.width]).toEqual([0, 1280]);
  expect((await app.timeline.boundingBox()).y).toBeGreaterThan(board.height);
  await expect(app.button('Solve')).toHaveCount(0);
  await app.click(2, 0);
  await page.keyboard.press('Shift+C');
  const link = await page.getByRole('link', { name: 'Open in Mazebreak' }).getAttribute('href');
  expect(mazeOf(readLink(link))).toEqual(MAZE);
  expect(link).not.toContain('embed');
});
