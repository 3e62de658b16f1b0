import { readMaze } from '../../src/index.ts';
import { art } from '../support/mazes.ts';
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

test('a solution code that is pasted alone goes onto the open map', async ({ app, page }) => {
  await app.open();
  await app.press('Import');
  await page.getByRole('textbox').fill(MAP);
  await app.press('Use this maze');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, SOLUTION);
  await expect(page.getByText('The Pathery solution is on the map')).toBeVisible();
  await app.press('Export');
  await expect(page.getByLabel('The maze as text')).toHaveValue(/^S\.#\.a$/m);
});

for (const colorScheme of ['light', 'dark']) {
  test(`a ${colorScheme} PNG that a chat app has shrunk, and a cut JPEG, are refused`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(art('S.#', '..#', '..F'));
    await app.press('Export');
    const source = `data:image/png;base64,${(await downloaded(app, 'PNG')).toString('base64')}`;
    const addresses = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: 333, height: 333 });
      canvas.getContext('2d').drawImage(image, 0, 0, 333, 333);
      return [canvas.toDataURL(), canvas.toDataURL('image/jpeg', 0.7)];
    }, source);
    const [png, jpeg] = addresses.map((address) => Buffer.from(address.split(',')[1], 'base64'));
    expect(() => readMaze(png)).toThrow('Ask for the link');
    await page.keyboard.press('Escape');
    await app.press('Import');
    for (const [buffer, cause] of [
      [jpeg, 'Ask for the link'],
      [jpeg.subarray(0, -500), 'This JPEG is damaged: it is cut short.'],
    ]) {
      await page
        .getByLabel('File')
        .setInputFiles({ name: 'maze.jpg', mimeType: 'image/jpeg', buffer });
      await expect(page.getByRole('dialog')).toContainText(cause);
    }
  });
}
