import { art, bareBoard } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';
import { expect, expectNoWorkers, expectRows, test } from './fixtures.ts';

const cellsIn = async (result) =>
  Number(/[\d,]+/.exec(await result.textContent())[0].replace(',', ''));

test('a small board is proved, and its maze can be kept, solved and undone', async ({ app }) => {
  const board = bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 });
  await app.openToMaximize(board);
  await app.enter('Time limit (s)', 100);
  await app.press('Maximize');
  const proof =
    '35 cells (34 moves) With 17 added walls, this is proved the longest, and no fewer walls will do.';
  await expect(app.result).toHaveText(proof);
  await app.press('Keep this maze');
  await expect.poll(app.view).toMatchObject({ isResultKept: true });
  expect(plainLength((await app.puzzle()).maze)).toBe(35);
  await expect(app.result).toHaveText(proof);
  await app.press('Solve');
  await expect(app.result).toContainText('Solve may break one wall, but Maximize counted 35');
  await app.press('Use 0 breaks');
  await expect(app.result).toHaveText(
    '35 cells (34 moves) This is the shortest way that breaks no wall.',
  );
  await app.press('Undo');
  await app.press('Undo');
  await expect.poll(async () => (await app.puzzle()).maze).toEqual(board);
});

test('Stop keeps the best so far, of the search, of Keep going and of Length by walls', async ({
  app,
  page,
}) => {
  await app.openToMaximize(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await app.enter('Time limit (s)', 600);
  await app.press('Maximize');
  await expect.poll(() => cellsIn(app.result).catch(() => 0)).toBeGreaterThan(2000);
  await expect(app.result).toHaveAttribute('aria-live', 'off');
  await expect(page.getByRole('img', { name: /Length against time/ })).toBeVisible();
  await app.press('Stop');
  await expect(app.result).toHaveAttribute('aria-live', 'polite');
  await expectNoWorkers(page);
  const kept = await cellsIn(app.result);
  expect(kept).toBeGreaterThan(2000);

  await app.press('Keep going');
  await expect(app.button('Keep going')).toHaveCount(0);
  expect(await cellsIn(app.result)).toBeGreaterThanOrEqual(kept);
  await app.press('Stop');

  await app.press('Length by walls');
  await expect(page.getByText(/budgets to go/)).toBeVisible();
  await app.press('Stop');
  await expect(app.button('Length by walls')).toBeVisible();
  await expectNoWorkers(page);
  expect(await cellsIn(app.result)).toBeGreaterThanOrEqual(kept);
  await app.timeline.fill('0');
  await expect(app.result).toContainText('68 cells (67 moves) With no added walls');
});

test('the search ends by itself when its time is up', async ({ app }) => {
  await app.open(bareBoard({ width: 90, height: 70, x1: 20, y1: 31 }));
  await app.press('Maximize');
  await expect(app.button('Keep going')).toBeVisible();
  await expect(app.result).toContainText('the best possible is between');
});

test('one can return to one’s own maze', async ({ app }) => {
  await app.open(art('S...', '.#..', '....', '...F'));
  await app.press('Maximize');
  await expect(app.result).toContainText('proved the longest');
  await app.press('Discard');
  await expect(app.result).toHaveText(
    '7 cells (6 moves) This is the way through your maze as it is now.',
  );
  await expectRows(app, 'S...', '.#..', '....', '...F');
});

test('ends that are cut off get a message', async ({ app }) => {
  await app.open(art('S#F'));
  await app.press('Maximize');
  await expect(app.alert).toContainText('already cut off');
});

test('a search too quick to see can be stepped through, with captions', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
  await app.enter('Time limit (s)', 100);
  await app.press('Maximize');
  await expect(app.button('Watch')).toBeVisible();
  const last = Number(await app.timeline.getAttribute('max'));
  const captions = [];
  for (let step = 0; step <= last; step++) {
    await app.timeline.fill(String(step));
    await expect(app.timeline).toHaveAttribute('aria-valuetext', new RegExp(`^Step ${step} `));
    captions.push((await app.timeline.getAttribute('aria-valuetext')).split(': ')[1]);
  }
  const phases = ['Growing a first path', 'Sweeping the board', 'The bound meets the length'];
  expect([...new Set(captions)].filter((caption) => phases.includes(caption))).toEqual(phases);

  // The sweep tints the lines that it has crossed, and no others.
  const rows = async () => [await app.colour(0, 0), await app.colour(0, 7)];
  await app.timeline.fill(String(captions.indexOf('Sweeping the board') - 1));
  const [top, bottom] = await rows();
  await app.timeline.fill(String(captions.indexOf('Sweeping the board') + 3));
  await expect(page.getByText('The best partial routes are kept')).toBeVisible();
  const swept = await rows();
  expect([swept[0] === top, swept[1] === bottom]).toEqual([false, true]);
});

test('the result stays, and can be kept, while its search is replayed', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
  await app.enter('Time limit (s)', 100);
  await app.press('Maximize');
  await expect(app.button('Watch')).toBeVisible();
  await page.getByLabel('Speed').selectOption('0.1');
  await app.press('Watch');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.result).toContainText('35 cells (34 moves) With 17 added walls, this is proved');
  await app.press('Keep this maze');
  await expect(app.timeline).toHaveAttribute('aria-valuetext', /The result$/);
  await expect.poll(app.view).toMatchObject({ isResultKept: true });
  expect(plainLength((await app.puzzle()).maze)).toBe(35);
});
