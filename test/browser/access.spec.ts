import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectNoViolations, expectRows, longIf, test } from './fixtures.ts';

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the keyboard alone paints, moves the ends, undoes and solves', async ({ app, page }) => {
  await app.openBare(bareBoard({ width: 5, height: 4 }), { breaks: 0 });
  while (!(await app.board.evaluate((canvas) => canvas === document.activeElement)))
    await type(page, 'Tab');
  await type(page, 'ArrowRight Shift+ArrowDown');
  await type(page, 'l ArrowRight ArrowRight Space ArrowDown ArrowDown Space Delete');
  await type(page, 'b ArrowRight PageUp Shift+G ArrowLeft Space Control+z');
  await expectRows(app, 'S#..F', '.#.#.', '...#.', '.....');
  await expect(
    page.locator('p[aria-live="polite"]', { hasText: 'Row 0, column 3: open' }),
  ).toBeAttached();
  await type(page, 's');
  await expect(app.result).toContainText('9 cells');
});

test('Shift and an arrow into the edge leave the wall under the cursor', async ({ app, page }) => {
  await app.open(art('S#.', '..F'));
  await app.board.press('ArrowRight');
  await type(page, 'Shift+ArrowUp ArrowDown Space');
  await expectRows(app, 'S#.', '.#F');
});

test('the focus stays close by when the button that was pressed goes away', async ({
  app,
  page,
}) => {
  const pressAway = async (name, heir) => {
    await app.button(name).press('Enter');
    await expect(app.button(name)).toHaveCount(0);
    await expect(heir).toBeFocused();
  };
  await app.open(art('S##F'));
  await pressAway('Use 2 breaks', app.region('Outcome'));
  await app.enter('Width', 0);
  await pressAway('Dismiss', app.board);

  await app.openToMaximize(bareBoard({ width: 60, height: 60, x1: 20, y1: 31 }));
  await app.button('Find the best walls').press('Enter');
  await expect(app.region('Outcome')).toBeFocused();
  await expect(app.button('Keep this maze')).toBeVisible();
  await pressAway('Stop', page.getByRole('group', { name: 'Modes' }));
  await pressAway('Keep this maze', app.region('Outcome'));

  await app.button('Saved').press('Enter');
  await page.getByLabel('Name').press('Enter');
  await pressAway('Delete Maze 1', page.getByRole('dialog').locator('.contents'));
  await type(page, 'Escape');
  await expect(app.button('Saved')).toBeFocused();
});

test('shortcuts stay quiet while typing, and ? lists them', async ({ app, page }) => {
  await app.open();
  await page.getByLabel('Breaks').press('e');
  await expect(app.button('Brush')).toHaveAttribute('aria-pressed', 'true');
  await app.board.press('e');
  await expect(app.button('Eraser')).toHaveAttribute('aria-pressed', 'true');
  await type(page, '?');
  await expect(page.getByRole('dialog')).toContainText('Draw while moving');
  await type(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(app.board).toBeFocused();
});

test('the theme follows the system until it is switched, and a switch is remembered', async ({
  app,
  page,
}) => {
  await app.openBare(bareBoard({ width: 5, height: 4 }));
  const light = await app.colour(1, 1);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => app.colour(1, 1)).not.toBe(light);
  await app.press('Help');
  await app.press('Light theme');
  await page.reload();
  await expect.poll(() => app.colour(1, 1).catch(String)).toBe(light);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 1280],
  ['light', 360],
  ['dark', 360],
]) {
  // Colours go by the theme and the layout by the width, so two visits see most of all four.
  const details = longIf((colorScheme === 'dark') !== (width === 360));
  test(
    `axe finds nothing in the ${colorScheme} theme at ${width} px`,
    details,
    async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await app.open();
      await expect(app.result).toContainText('cells');
      await app.enter('Width', 0);
      await expect(app.alert).toBeVisible();
      for (const menu of [/^What to paint/, /^Board$/, /^Playback options$/]) {
        await page.getByRole('button', { name: menu }).click();
        await expect(page.locator('.popover:visible button').first()).toBeVisible();
        await expectNoViolations(page);
        await page.keyboard.press('Escape');
      }
      for (const dialog of ['Import', 'Export', 'Examples', 'Saved', 'Compare', 'Help']) {
        await app.press(dialog);
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoViolations(page);
        await app.press('Close');
      }
      await app.press('Maximize');
      await expect(app.result).toContainText('added walls');
      await app.unfoldResult();
      await expectNoViolations(page);
      await app.openChallenge(art('S...', '.#..', '...F'), { budget: 2 });
      await expect(app.button('Reveal its maze')).toBeVisible();
      await expectNoViolations(page);
      await app.openEmbed(art('S#F'));
      await expect(app.result).toContainText('3 cells');
      await expectNoViolations(page);
    },
  );
}
