import { readLink } from '../../src/core/formats/link/link.ts';
import { tileRowsOf } from '../support/levels.ts';
import { art } from '../support/mazes.ts';
import { downloaded, expect, expectRows, PHONE, test } from './fixtures.ts';

const FIELD = art('S....', '.....', '.....', '....F');

function expectTiles({ page }, ...rows) {
  const tiles = async () => tileRowsOf(readLink(await page.evaluate(() => location.hash)).puzzle);
  return expect.poll(async () => (await tiles()).map((row) => row.join(' '))).toEqual(rows);
}

test('a maze becomes a level and a maze again', async ({ app, page }) => {
  await app.open(FIELD);
  await app.choose('Checkpoint A');
  await app.click(4, 0);
  await expect(page.getByText(/^Breaks are now 0.*checkpoints\.$/)).toBeVisible();
  await expect(app.button('Compare')).toBeDisabled();
  await app.choose('Checkpoint B');
  await app.click(0, 2);
  await app.drag([
    [0, 2],
    [0, 3],
  ]);
  await expect(app.result).toContainText('16 cells');
  await expect(app.button('Leg to checkpoint B: 7 moves')).toBeVisible();

  await app.click(4, 0, { button: 'right' });
  await expect(app.result).toContainText('The level has no checkpoint A.');
  await app.press('Undo');
  await page.keyboard.press('x');
  expect(String(await downloaded(app, 'SVG'))).toMatch(/>A<\/text>[^]*>B<\/text>/);
  await page.keyboard.press('Escape');
  await app.inMenu('Board', () => app.press('Remove tiles'));
  await expectRows(app, 'S....', '.....', '.....', '....F');
  await expect(app.button('Compare')).toBeEnabled();
});

test('the keyboard paints, carries and erases tiles', async ({ app, page }) => {
  await app.openBare(FIELD);
  await app.choose('Teleport 1 in');
  await app.board.focus();
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await type('ArrowRight Space ArrowRight Space Shift+M ArrowDown ArrowDown Enter');
  await expectTiles(app, 's1 t1 . . .', '. . . . .', '. . t1 . .', '. . . . f1');
  await expect(page.getByText(/^Teleport 1 has no exit/)).toBeVisible();
  await type('Delete');
  await expectTiles(app, 's1 t1 . . .', '. . . . .', '. . . . .', '. . . . f1');
});

test('a tower is previewed, placed and removed as one', async ({ app, page }) => {
  await app.openBare(FIELD, { footprint: 2 });
  const open = await app.themeColour('open');
  await page.mouse.move(...(await app.at(1, 1)));
  expect(await app.colour(2, 2, 0.6)).not.toBe(open);
  await app.click(1, 1);
  await expectTiles(app, 's1 . . . .', '. # # . .', '. # # . .', '. . . . f1');
  await app.click(2, 2);
  await expectTiles(app, 's1 . . . .', '. . . . .', '. . . . .', '. . . . f1');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap paints a tile, and another takes it away', async ({ app, page }) => {
    await app.openBare(FIELD);
    await app.choose('Ice');
    for (const x of [1, 2, 1]) await page.touchscreen.tap(...(await app.at(x, 1)));
    await expectTiles(app, 's1 . . . .', '. . z5 . .', '. . . . .', '. . . . f1');
  });
});
