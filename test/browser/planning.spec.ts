import { drive } from '../support/driver.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, test } from './fixtures.ts';

const FIELD = art('S....', '..#..', '.....', '....F');

test('a budget and breaks are set in the page, and travel in the link', async ({ app, page }) => {
  await app.open(art('S....', '.....', '.....', '.....', '..F..'));
  await page.getByText('Longest-maze options').click();
  await app.enter('Time limit (s)', 100);
  await app.enter('Wall budget', 6);
  await app.enter('Walker breaks', 1);
  await app.press('Maximize');
  await expect(app.result).toContainText(
    /^9 cells \(8 moves\) with 5 added walls.*Proved longest, with the fewest/,
  );
  await expect.poll(app.puzzle).toMatchObject({ budget: 6, against: 1, breaks: 1 });
  await app.enter('Wall budget', '');
  await app.press('Maximize');
  await expect(app.result).toContainText('11 cells (10 moves) with 7 added walls');
});

test('picking a point of length against walls shows that maze', async ({ app, page }) => {
  await app.open(bareBoard({ width: 5, height: 5 }));
  await app.press('Maximize');
  await expect(app.result).toContainText('17 cells (16 moves) with 8 added walls. Proved');
  await app.press('Length by walls');
  await page.getByRole('button', { name: /^\d walls: 11 cells/ }).click();
  await expect(app.result).toContainText('11 cells');
  await app.press('Keep this maze');
  await app.enter('Breaks', 0);
  await app.press('Solve');
  await expect(app.result).toContainText('11 cells');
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

test('a challenge holds the player to its rules, and scores an attempt anew', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open(FIELD, { budget: 3 });
  await page.getByText('Longest-maze options').click();
  await app.press('Play this board');
  await expect(app.board).toBeFocused();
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
  await expect(app.result).toContainText('8 cells (7 moves) with 3 of 3 walls');
  expect([await app.colour(2, 1), await app.colour(1, 0)]).toEqual([
    await app.themeColour('wall'),
    await app.themeColour('added'),
  ]);

  const friend = drive(await context.newPage(), site.url);
  await friend.page.goto(page.url());
  await expect(friend.result).toContainText('8 cells (7 moves) with 3 of 3 walls');
  await expect(
    friend.page.getByText(/The maximizer reached \d+ cells, proved the most/),
  ).toBeVisible();
  await friend.press('Reveal its maze');
  await expect(friend.result).toContainText('Proved longest');
  await friend.click(4, 0);
  await expect(friend.result).toContainText('with 3 of 3 walls');
  await expect(friend.alert).toHaveCount(0);
  await friend.press('Solve');
  await expect(friend.result).toContainText('8 cells (7 moves), with no break');
  await friend.press('Clear');
  await expectRows(friend, 'S....', '..#..', '.....', '....F');
});
