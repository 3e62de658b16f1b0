import { sample, table } from '../support/mazes.ts';
import { expect, expectRows, longIf, test } from './fixtures.ts';

const ROWS = [
  '#S#######',
  '#.#.....#',
  '#.#.###.#',
  '#...#...#',
  '#####.###',
  '#.......#',
  '#######F#',
];

/** Thin walls in a margin, stroked and packed by the browser. */
async function drawn(page, mimeType, maze = ROWS) {
  const address = await page.evaluate(
    ([rows, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 170, height: 140 });
      const context = canvas.getContext('2d');
      context.fillStyle = '#fdf6e3';
      context.fillRect(0, 0, 170, 140);
      const place = (band) => 21 + band * 15.7;
      for (const [y, row] of rows.entries()) {
        for (let x = 1 - (y % 2); x < row.length; x += 2) {
          if (row[x] !== '#') continue;
          context.moveTo(place(x - (x % 2)), place(y - (y % 2)));
          context.lineTo(place(x + (x % 2)), place(y + (y % 2)));
        }
      }
      Object.assign(context, { strokeStyle: '#123a8c', lineWidth: 3 }).stroke();
      return canvas.toDataURL(type, 0.6);
    },
    [maze, mimeType],
  );
  return { name: 'maze', mimeType, buffer: Buffer.from(address.split(',')[1], 'base64') };
}

for (const type of ['image/jpeg', 'image/webp']) {
  test(
    `a picture of type ${type} is previewed, adjusted and used`,
    longIf(type === 'image/webp'),
    async ({ app, page }) => {
      await app.open();
      await app.press('Import');
      await page.getByLabel('File').setInputFiles(await drawn(page, type));
      await expect(page.getByRole('figure', { name: 'with the grid found in it' })).toBeVisible();
      await expect(page.getByText('4×3 cells')).toBeVisible();

      await page.getByLabel('Cell size (pixels)').fill('1');
      await expect(page.getByText('140 rows, 170 columns')).toBeVisible();
      await app.press('Reset choices');
      await page.getByLabel('Threshold').fill('1');
      await expect(page.getByText('4×3 cells')).toBeHidden();
      await page.getByLabel('Threshold').fill('150');
      await expect(page.getByText('4×3 cells')).toBeVisible();

      await app.press('Use this maze');
      await expectRows(app, ...ROWS);
    },
  );
}

test('the sample pictures give their lengths', async ({ app, page }) => {
  const rows = table('inputs/reported/expected.tsv').filter(({ file }) =>
    /\.(png|bmp)$/.test(file),
  );
  await app.open();
  for (const { file, breaks, width, height, cells } of rows) {
    await app.press('Import');
    const buffer = sample(`reported/${file}`);
    await page.getByLabel('File').setInputFiles({ name: file, mimeType: '', buffer });
    await expect(page.getByText(`: ${height} rows, ${width} columns`)).toBeVisible();
    await app.press('Use this maze');
    await page.getByLabel('Breaks', { exact: true }).fill(String(breaks));
    await app.press('Solve');
    await expect(app.result, file).toContainText(new RegExp(`(?<!\\d)${cells} cells`));
  }
});

test('a picture asks which gaps are its ends, and takes diagonal steps', async ({ app, page }) => {
  await app.open();
  await app.press('Import');
  await page
    .getByLabel('File')
    .setInputFiles(await drawn(page, 'image/png', ROWS.with(3, '....#...#')));
  await expect(app.alert).toContainText('3 gaps in the outer wall are free');
  await expect(app.button('Use this maze')).toBeDisabled();
  await page.getByLabel('Steps').selectOption('Diagonal too');
  await page.getByRole('button', { name: 'the goal at row 3, column 0' }).click();
  await app.press('Use this maze');
  await app.press('Board');
  await expect(page.getByLabel('Diagonal moves')).toBeChecked();
  await page.getByLabel('Diagonal moves').uncheck();
  await expectRows(app, ...ROWS.with(3, 'F...#...#').with(6, '#######.#'));
});
