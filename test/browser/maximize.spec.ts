import { art, bareBoard } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';
import { expect, expectRows, test } from './fixtures.ts';

const cellsIn = async (result) =>
  Number(/[\d,]+/.exec(await result.textContent())[0].replace(',', ''));

async function allow(app, seconds) {
  await app.page.getByText('Longest-maze options').click();
  await app.enter('Time limit (s)', seconds);
}

test('a small board is proved, and its maze can be kept, solved and undone', async ({ app }) => {
  const board = bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 });
  await app.open(board, { breaks: 0 });
  await allow(app, 100);
  await app.press('Maximize');
  await expect(app.result).toHaveText(
    '35 cells (34 moves) with 17 added walls. Proved longest, with the fewest walls. Upper bound: 35.',
  );
  await app.press('Keep this maze');
  await expect.poll(async () => plainLength((await app.puzzle()).maze)).toBe(35);
  await app.press('Solve');
  await expect(app.result).toContainText('35 cells (34 moves), with no break');
  await app.press('Undo');
  await expect.poll(async () => (await app.puzzle()).maze).toEqual(board);
});

test('Stop keeps the best so far, and Keep going carries on from it', async ({ app, page }) => {
  await app.open(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await allow(app, 600);
  await app.press('Maximize');
  await expect.poll(() => cellsIn(app.result).catch(() => 0)).toBeGreaterThan(2000);
  await expect(app.result).toHaveAttribute('aria-live', 'off');
  await expect(page.getByRole('img', { name: /Length against time/ })).toBeVisible();
  await app.press('Stop');
  await expect(app.result).not.toContainText('Searching');
  await expect.poll(() => page.workers()).toHaveLength(0);
  const kept = await cellsIn(app.result);
  expect(kept).toBeGreaterThan(2000);

  await app.press('Keep going');
  await expect(app.result).toContainText('Searching');
  expect(await cellsIn(app.result)).toBeGreaterThanOrEqual(kept);
  await app.press('Stop');
  await app.timeline.fill('0');
  await expect(app.result).toContainText('68 cells (67 moves) with no added walls');
});

test('the search ends by itself when its time is up', async ({ app }) => {
  await app.open(bareBoard({ width: 90, height: 70, x1: 20, y1: 31 }));
  await app.press('Maximize');
  await expect(app.button('Keep going')).toBeVisible();
  await expect(app.result).toContainText('Not proved longest');
});

test('one can return to one’s own maze', async ({ app }) => {
  await app.open(art('S...', '.#..', '....', '...F'));
  await app.press('Maximize');
  await expect(app.result).toContainText('Proved longest');
  await app.press('Back to mine');
  await expect(app.result).not.toContainText('cells');
  await expectRows(app, 'S...', '.#..', '....', '...F');
});

test('ends that are cut off get a message', async ({ app }) => {
  await app.open(art('S#F'));
  await app.press('Maximize');
  await expect(app.alert).toContainText('already cut off');
});
