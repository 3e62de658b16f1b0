import { mazeOf } from '../../src/core/model/maze.ts';
import { bareBoard } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';
import { expect, expectIdle, expectNoWorkers, holdPlayback, PHONE, test } from './fixtures.ts';

const cellsIn = async (result) =>
  Number(/[\d,]+/.exec(await result.textContent())[0].replace(',', ''));

test('a small board is proved, and its maze can be kept, solved and undone', async ({ app }) => {
  const board = bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 });
  await app.openToMaximize(board);
  await app.press('Maximize');
  const proof =
    '35 cells (34 moves) With 17 added walls, this is proved the longest, and no fewer walls will do.';
  await expect(app.result).toHaveText(proof);
  await app.press('Keep this maze');
  await expect.poll(async () => plainLength(mazeOf(await app.ownPuzzle()))).toBe(35);
  await expect(app.result).toContainText(
    'Maximize has found nothing better than this maze. It is proved the longest.',
  );

  await app.press('Solve');
  await expect(
    app.page.getByText('Solve may break one wall, but Maximize counted 35'),
  ).toBeVisible();
  await app.press('Use 0 breaks');
  await expect(app.result).toHaveText(
    '35 cells (34 moves) This is the shortest route that breaks no wall.',
  );
  await app.press('Undo');
  await app.press('Undo');
  await expect.poll(async () => mazeOf(await app.ownPuzzle())).toEqual(board);
});

test('Stop keeps the best so far, of the search, of Search longer and of Length by walls', async ({
  app,
  page,
}) => {
  await app.openToMaximize(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await app.press('Maximize');
  await expect.poll(() => cellsIn(app.result).catch(() => 0)).toBeGreaterThan(2000);
  await expect(app.result).toContainText('the best possible is at most');
  await expect(app.result).toHaveAttribute('aria-live', 'off');
  await app.unfoldResult();
  await expect(page.getByRole('img', { name: /Length against time/ })).toBeVisible();
  await app.press('Stop');
  await expect(app.result).toHaveAttribute('aria-live', 'polite');
  await expectNoWorkers(page);
  const kept = await cellsIn(app.result);
  expect(kept).toBeGreaterThan(2000);

  await app.press('Search longer');
  await expect(app.button('Search longer')).toBeDisabled();
  expect(await cellsIn(app.result)).toBeGreaterThanOrEqual(kept);
  await app.press('Stop');

  await app.press('Length by walls');
  await expect(page.getByText('Trying smaller budgets')).toBeVisible();
  await app.press('Stop');
  await expect(app.button('Length by walls')).toBeVisible();
  await expectNoWorkers(page);
  expect(await cellsIn(app.result)).toBeGreaterThanOrEqual(kept);
  await app.press('Length by walls');
  await app.timeline.fill('0');
  await expect(app.result).toContainText('68 cells (67 moves) With no added walls');
});

test('a search too quick to see can be stepped through, with captions', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
  await app.press('Maximize');
  await expect(app.result).toContainText('no fewer walls');
  await expectIdle(app);
  await app.unfoldResult();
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
  await app.press('Maximize');
  await expect(app.result).toContainText('no fewer walls');
  await expectIdle(app);
  await holdPlayback(page);
  await app.press('Replay');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.result).toContainText('35 cells (34 moves) With 17 added walls, this is proved');
  await app.press('Keep this maze');
  await expect.poll(async () => plainLength(mazeOf(await app.ownPuzzle()))).toBe(35);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a search gets the memory that the device can spare', async ({ app, page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'deviceMemory', { value: 8 });
      window.Worker = class extends Worker {
        postMessage(request) {
          window.memoryGiven ??= /"memory":(\d+)/.exec(JSON.stringify(request))?.[1];
          super.postMessage(request);
        }
      };
    });
    await app.openToMaximize(bareBoard({ width: 5, height: 5 }));
    await app.press('Maximize');
    await expect(app.result).toContainText('17 cells');
    expect(await page.evaluate(() => window.memoryGiven / 1e6)).toBe(300);
  });
});
