import { readLink } from '../../src/core/formats/link/link.ts';
import { countWalls } from '../../src/core/model/towers.ts';
import { drive } from '../support/driver.ts';
import { art } from '../support/mazes.ts';
import { expect, expectNoWorkers, expectRows, holdPlayback, shared, test } from './fixtures.ts';

const FIELD = art('S....', '..#..', '.....', '....F');

/** Walls left, the player's score and the maximizer's. */
const scores = (app) => app.region('Outcome').getByRole('definition');

test('a challenge holds the player to its rules, and scores an attempt anew', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open(FIELD, { budget: 3 });
  await app.press('Play');
  await app.press('Play my maze');
  await app.click(2, 1);
  await expect(app.alert).toContainText('Rocks are fixed');
  await app.click(1, 0);
  await app.click(0, 1);
  await expect(app.alert).toContainText('would seal the route');
  await app.drag([
    [1, 2],
    [4, 2],
  ]);
  await expect(app.alert).toContainText('The budget is 3 walls');
  await expectRows(app, 'S#...', '..#..', '.##..', '....F');
  await expect(scores(app)).toHaveText(['0', '8', '10']);
  expect([await app.colour(2, 1), await app.colour(1, 0)]).toEqual([
    await app.themeColour('rock'),
    await app.themeColour('added'),
  ]);

  const friend = drive(await context.newPage(), site.url);
  await friend.page.goto(page.url());
  await expect(scores(friend)).toHaveText(['0', '8', '10']);
  await friend.press('Reveal its maze');
  await expect(friend.result).toContainText(/^10 cells.*proved the longest with 3 walls/);
  await friend.click(4, 0);
  await expect(friend.result).toContainText('8 cells (7 moves) The maximizer leads by 2');
  await expect(friend.alert).toHaveCount(0);
  await friend.inMenu('Board', () => friend.press('Clear the walls'));
  await expectRows(friend, 'S....', '..#..', '.....', '....F');
});

test('Share and Export say so when they hold the opponent’s maze', async ({ app, page }) => {
  await app.openChallenge(FIELD, { budget: 3 });
  await app.click(0, 3);
  await app.press('Reveal its maze');
  await expect(app.result).toContainText('proved the longest');
  const { puzzle, view } = readLink(await shared(app));
  await expect(page.getByText('Link to the maximizer’s maze copied.')).toBeVisible();
  expect([puzzle.rules.isChallenge, countWalls({ walls: view.result })]).toEqual([false, 3]);
  await app.press('Export');
  await expect(page.getByRole('dialog')).toContainText(
    'the maximizer’s maze, and not your attempt',
  );
  await expectRows(app, 'S....', '..#..', '.....', '#...F');
});

test('Compare in a challenge moves its slider as it plays, and leaves no worker', async ({
  app,
  page,
}) => {
  await app.openChallenge(FIELD, { budget: 3 });
  await app.board.press('k');
  const slider = page.getByRole('slider', { name: 'Progress of every search' });
  await expect(async () => {
    await slider.press('End');
    expect(await app.region('Breadth-first').textContent()).toContain('8 cells');
  }).toPass();
  const step = async () => Number(await slider.inputValue());
  await slider.fill('0');
  const release = await holdPlayback(page);
  await app.press('Play all');
  await app.press('Pause all');
  await release();
  expect(await step()).toBe(0);
  await app.press('Play all');
  await expect.poll(step).toBeGreaterThan(0);
  await page.getByLabel('Each cell', { exact: true }).check();
  await app.press('Close');
  await expectNoWorkers(page);
  await expect(scores(app)).toHaveText(['3', '8', '10']);
});
