import { drive } from '../support/driver.ts';
import { art } from '../support/mazes.ts';
import { downloaded, expect, expectRows, test } from './fixtures.ts';

const NAME = '<img src=x> "Größe" 迷路';

async function saveAs(app, name) {
  await app.press('Saved');
  await app.page.getByLabel('Name').fill(name);
  await app.press('Save');
}

function restore(app, buffer) {
  return app
    .field('Backup file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
}

test('a backup carries Saved to another browser, beside the mazes there', async ({
  app,
  browser,
  site,
}) => {
  await app.open(art('S..', '..F'));
  await app.click(1, 0);
  await expectRows(app, 'S#.', '..F');
  await saveAs(app, NAME);
  const file = await downloaded(app, 'Back up');

  const other = drive(await browser.newPage(), site.url);
  const dialog = other.page.getByRole('dialog');
  await other.open(art('S.F'));
  await saveAs(other, NAME);
  await restore(other, file.subarray(0, -20));
  await expect(other.alert).toContainText('cut short');
  await restore(other, file);
  await expect(dialog).toContainText('Restored 2 mazes.');
  await restore(other, file);
  await expect(dialog).toContainText('Restored 0 mazes. Skipped 2 mazes');
  await expect(dialog.getByRole('listitem')).toHaveCount(3);
  await expect(dialog.locator('img')).toHaveCount(0);
  await dialog.getByRole('button', { name: `${NAME} 4 cells` }).click();
  await expectRows(other, 'S#.', '..F');
  await other.page.close();
});

test('Save asks for persistent storage, and works when that fails', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = () => Promise.reject(new Error(`Refusal ${++window.requests}`));
  });
  await app.open();
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await saveAs(app, 'Mine');
  await expect(app.button('Delete Mine')).toBeVisible();
  expect(await page.evaluate(() => window.requests)).toBe(1);
});
