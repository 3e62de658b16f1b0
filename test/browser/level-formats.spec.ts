import { downloaded, expect, test } from './fixtures.ts';

const [MAP, SOLUTION] = ['5.3.2.Mazebreak...:,s1.3,c1.1,r1.3,f1.', '.0,2.1,2.:'];

test('a Pathery map goes in, and comes out as codes and as pictures that read back', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('Import');
  await page.getByRole('textbox').fill(`${MAP}\n${SOLUTION}`);
  await expect(page.getByText(/2 walls, 1 checkpoint\. The budget is 2 walls\./)).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(0);
  await app.press('Use this maze');

  await app.press('Export');
  await expect(page.getByLabel('The maze as text')).toHaveValue(/^S\.#\.a$/m);
  await page.getByLabel('Format').selectOption('CSV');
  await expect(page.getByRole('alert')).toContainText('CSV takes only a classic maze');
  await page.getByLabel('Format').selectOption('Pathery code');
  await expect(page.getByLabel('Map code')).toHaveValue(MAP);
  await expect(page.getByLabel('Solution code')).toHaveValue(SOLUTION);
  const pictures = [
    { name: 'maze.png', mimeType: 'image/png', buffer: await downloaded(app, 'PNG') },
    { name: 'maze.svg', mimeType: 'image/svg+xml', buffer: await downloaded(app, 'SVG') },
  ];

  for (const picture of pictures) {
    await page.keyboard.press('Escape');
    await app.press('Import');
    await page.getByLabel('File').setInputFiles(picture);
    await expect(page.getByText(/made by Mazebreak: .* 2 walls, 1 checkpoint/)).toBeVisible();
  }
});
