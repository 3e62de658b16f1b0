import { art } from '../support/mazes.ts';
import { expect, test } from './fixtures.ts';

test('a budget and breaks are set in the page, and travel in the link', async ({ app }) => {
  await app.openToMaximize(art('S....', '.....', '.....', '.....', '..F..'));
  await app.enter('Wall budget', 6);
  await app.enter('Walls the walker may break', 1);
  await app.press('Maximize');
  await expect(app.result).toContainText(
    /^9 cells \(8 moves\) With 5 added walls.*proved the longest with 6 walls, and no fewer/,
  );
  await expect.poll(app.puzzle).toMatchObject({ budget: 6, against: 1, breaks: 1 });
  await app.enter('Wall budget', '');
  await expect(app.result).toContainText('11 cells (10 moves) With 7 added walls');
});

test('one more wall shows gains, seals and the new route', async ({ app, page }) => {
  await app.open(art('S....', '###..', 'F....', '.....'));
  await app.board.press('n');
  await expect(app.result).toContainText('9 cells');
  const open = await app.themeColour('open');
  await expect.poll(() => app.colour(3, 1)).not.toBe(open);
  expect(await app.colour(1, 0)).not.toBe(await app.colour(3, 1));
  expect(await app.colour(4, 3)).toBe(open);
  await page.mouse.move(...(await app.at(3, 1)));
  await expect(page.locator('.readout')).toContainText('a wall here adds 2 cells');
  await page.mouse.move(...(await app.at(1, 0)));
  await expect(page.locator('.readout')).toContainText('would seal the route');
});
