import { generate } from '../../src/library/generate.ts';
import { expect, expectNoViolations, expectNoWorkers, test } from './fixtures.ts';

async function pagesIn(page, options) {
  return (await page.pdf(options)).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('a set is the library’s, prints a maze a page and one key, and opens on the board', async ({
  app,
  page,
}) => {
  const expected = generate({ count: 30, seed: 7, trap: 'one-flag' });
  await app.open();
  await app.press('Export');
  await app.press('A set for the class');
  const dialog = page.getByRole('dialog', { name: 'A set for the class' });
  await dialog.getByLabel('Seed').fill('7');
  await dialog.getByLabel('Seed').blur();
  await dialog.getByLabel('Trap').selectOption('one-flag');
  await expect(dialog.getByRole('listitem')).toHaveText(
    expected.map(({ cells }, at) => `Maze ${at + 1} ${cells} cells`),
  );
  await expectNoViolations(page);
  for (const format of ['A4', 'Letter']) expect(await pagesIn(page, { format })).toBe(31);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.worksheet h1').nth(29)).toHaveText(/^Maze 30\. .*one wall may/);
  await expect(page.locator('.answer-key td:nth-child(2)')).toHaveText(
    expected.map(({ cells }) => String(cells)),
  );
  const broken = await page.locator('.answer-key td:last-child').nth(11).textContent();
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));

  await dialog.getByRole('button', { name: /^Maze 12 / }).click();
  await expect.poll(app.rows).toEqual(expected[11].maze);
  await expect(app.result).toContainText(`${expected[11].cells} cells`);
  await expect(app.result).toContainText(broken);
  expect(await pagesIn(page)).toBe(2);
  await app.press('Board');
  await app.press('A set for the class');
  await expect(dialog.getByLabel('Seed')).toHaveValue('7');
  await expect(dialog.getByRole('listitem')).toHaveCount(30);
});

test('a set that cannot be made is refused by the names of its controls', async ({ app, page }) => {
  await app.open();
  await app.press('Board');
  await app.press('A set for the class');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Mazes').fill('1001');
  await dialog.getByLabel('Mazes').blur();
  await expect(dialog.getByRole('alert')).toHaveText(
    'Mazes must be a whole number from 1 to 1,000.',
  );
  await dialog.getByLabel('Kind').selectOption('spiral');
  await dialog.getByLabel('Breaks', { exact: true }).fill('0');
  await dialog.getByLabel('Breaks', { exact: true }).blur();
  await expect(dialog.getByRole('alert')).toContainText(
    'Raise “Width” and “Height”, or change “Kind”.',
  );
  await expect(app.button('Print the set')).toBeDisabled();
  await expectNoWorkers(page);
});
