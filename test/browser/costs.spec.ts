import { readLink } from '../../src/core/formats/link/link.ts';
import { art } from '../support/mazes.ts';
import { expect, pauseClock, test } from './fixtures.ts';

test('costs and diagonals are painted, kept in the link, undone and maximized', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(art('S..', '...', '..F'));
  await app.inMenu('Board', () => app.field('Diagonal moves').check());
  await expect(app.result).toContainText('Cost 2.83');
  await app.choose('Cost 9');
  await app.click(1, 1);
  await expect(app.result).toContainText('Cost 3.41');
  await app.press('Undo');
  await expect(app.result).toContainText('Cost 2.83');
  await app.press('Redo');

  await app.choose('Ice');
  await app.click(2, 0);
  await expect(page.getByRole('alert')).toContainText(
    'A level with ice cannot have cell costs or diagonal moves.',
  );

  await expect
    .poll(async () => readLink(await page.evaluate(() => location.hash)).puzzle.level.costs?.[4])
    .toBe(9);
  await page.reload();
  await expect(app.result).toContainText('Cost 3.41');
  await pauseClock(page);
  await app.press('Maximize');
  await expect(app.result).toContainText('proved the costliest');
  await expect(app.result).toContainText('Cost 12');
  await app.unfoldResult();
  await expect(app.button('Cost by walls')).toBeVisible();
});

test('corners are cut from the Board menu, and the link keeps the rule', async ({ app, page }) => {
  await app.open(art('S#..', '#..#', '..#F'), { breaks: 0 });
  await app.inMenu('Board', () => app.field('Diagonal moves').check());
  const cut = (label) =>
    app.inMenu('Board', () => page.getByLabel('Cut corners').selectOption({ label }));
  await cut('Past one wall');
  await expect(app.result).toContainText('cannot be reached');
  await cut('Even between two walls');
  await expect(app.result).toContainText('Cost 3.83');
  await expect
    .poll(async () => readLink(await page.evaluate(() => location.hash)).puzzle.level.cutCorners)
    .toBe(2);
  await page.reload();
  await expect(app.result).toContainText('Cost 3.83');
});

test('a leg is given by its cost', async ({ app }) => {
  await app.open(art('S...F'), { breaks: 0 });
  await app.choose('Cost 9');
  await app.click(1, 0);
  await app.choose('Checkpoint A');
  await app.click(2, 0);
  await expect(app.button('Leg to checkpoint A: a cost of 10')).toBeVisible();
  await expect(app.button('Leg to the goal: a cost of 2')).toBeVisible();
});
