import { art, bareBoard } from '../support/mazes.ts';
import { allowMotion, expect, expectNoWorkers, holdPlayback, test } from './fixtures.ts';

const DETOUR = art('S#...', '.#.#.', '.#.#.', '.#.#.', '...#F');
/** The magenta halfway along the route's ramp. */
const MID_ROUTE = /^#[ab].3.c.$/;

test('a first visit solves itself in a worker, under a line about breaking a wall', async ({
  app,
  page,
}) => {
  await allowMotion(page);
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await app.open();
  await expect(app.result).toHaveText(
    /^\d+ cells \(\d+ moves\) The route breaks the wall at .*\. Without a break it takes \d+ cells\.$/,
  );
  await expect(page.getByRole('heading', { name: 'if one wall may be broken' })).toBeInViewport();
  expect(workers).toHaveLength(1);
  await expectNoWorkers(page);
});

test('Hide the search shows the bare maze, and Solve brings the search back', async ({ app }) => {
  await app.open(DETOUR);
  await expect(app.result).toContainText('9 cells');
  await app.press('Playback options');
  await app.press('Hide the search');
  await expect(app.result).toContainText('Not solved yet');
  expect(await app.colour(0, 1)).toBe(await app.themeColour('open'));
  await app.press('Solve');
  await expect.poll(() => app.colour(0, 1)).not.toBe(await app.themeColour('open'));
});

test('the answer comes first, the layers play, and then the route is drawn', async ({
  app,
  page,
}) => {
  await allowMotion(page);
  await app.open(art('S.#..', '..#..', '.....', '####.', 'F....'));
  const release = await holdPlayback(page);
  await app.press('Solve');
  await expect(app.result).toContainText(
    '5 cells (4 moves) The route breaks the wall at row 3, column 0',
  );
  await expect(app.button('Pause')).toBeVisible();
  expect(await app.colour(0, 2, 0.5)).not.toMatch(MID_ROUTE);

  await app.inMenu('Playback options', () => page.getByLabel('Speed').selectOption('4'));
  await release();
  await expect(app.button('Replay')).toBeVisible();
  await expect(app.timeline).toHaveValue('4');
  expect(await app.colour(0, 2, 0.5)).toMatch(MID_ROUTE);
  expect(await app.colour(0, 3)).toBe(await app.themeColour('frontier-broken'));
});

test('the timeline scrubs and steps both ways', async ({ app, page }) => {
  await app.open(bareBoard({ width: 6, height: 6 }));
  await expect(app.timeline).toHaveValue('10');
  await app.timeline.fill('3');
  await expect(page.getByText('Step 3 of 10', { exact: true })).toBeVisible();
  await expect(app.button('Resume')).toBeVisible();
  expect(await app.colour(2, 1)).toBe(await app.themeColour('frontier'));
  await app.press('Step back');
  await expect(app.timeline).toHaveValue('2');
  expect(await app.colour(2, 1)).toBe(await app.themeColour('open'));
  await app.press('Step forward');
  await expect(app.timeline).toHaveValue('3');
});

test('edits update the route in mid-stroke, with no press of Solve', async ({ app, page }) => {
  await allowMotion(page);
  await app.open(art('S...F', '.....', '.....'), { breaks: 0 });
  await expect(app.result).toContainText('5 cells');
  await page.mouse.move(...(await app.at(2, 0)));
  await page.mouse.down();
  await expect(app.result).toContainText('7 cells');
  await page.mouse.move(...(await app.at(2, 1)));
  await expect(app.result).toContainText('9 cells');
  await page.mouse.up();
  await app.press('Undo');
  await expect(app.result).toContainText('5 cells');
});

test('what if marks all of the equally good walls', async ({ app, page }) => {
  await app.open(art('S#F', '.#.', '.#.', '...'));
  await app.press('What if');
  await expect(page.getByText('The ringed wall saves the most: 6 cells of 9.')).toBeVisible();
  await page.mouse.move(...(await app.at(1, 2)));
  await expect(page.getByText('Row 2, column 1: wall, breaking it saves 2 cells')).toBeVisible();

  await app.open(art('S#.', '.#.', '.#F', '.#.', '...'));
  await app.press('What if');
  await expect(
    page.getByText('Each of the 3 ringed walls saves the most: 4 cells of 9.'),
  ).toBeVisible();
});

test('planes put the wave that has spent a break on a board of its own', async ({ app }) => {
  await app.open(art('S#.F'));
  await expect(app.timeline).toHaveValue('3');
  const open = await app.themeColour('open');
  expect(await app.colour(2, 0)).not.toBe(open);
  await app.press('Planes');
  expect(await app.colour(2, 0)).toBe(open);
});

test('with reduced motion, the search is shown finished', async ({ app, page }) => {
  await app.open(DETOUR);
  await holdPlayback(page);
  await app.press('Solve');
  await expect(app.result).toContainText('9 cells');
  await expect(app.timeline).toHaveValue('8');
  await expect(app.button('Pause')).toHaveCount(0);
});
