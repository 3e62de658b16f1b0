import { writeBackup } from '../../src/core/formats/backup.ts';
import { generate } from '../../src/core/model/generators.ts';
import { art, bareBoard, sample } from '../support/mazes.ts';
import { downloaded, expect, expectNoViolations, expectRows, PHONE, test } from './fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(content)], fileName));
      return data;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('header', 'drop', { dataTransfer });
}

test('a paste anywhere is previewed, taken with Enter, and undone', async ({ app, page }) => {
  await app.open(art('S#F'));
  await paste(page, 'grid = [[0,1],[1,0]], k = 4');
  await expect(page.getByText('Read as an array: 2 rows, 2 columns, 2 walls.')).toBeVisible();
  await expect(app.button('Use this maze')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectRows(app, 'S#', '#F');
  await expect(page.getByLabel('Breaks', { exact: true })).toHaveValue('4');
  await app.press('Undo');
  await expectRows(app, 'S#F');
});

test('typed text can be read with 1 as open', async ({ app, page }) => {
  await app.open();
  await app.press('Import');
  await page.getByRole('textbox').pressSequentially('1 0\n1 1');
  await page.getByLabel('1 means open').check();
  await app.press('Use this maze');
  await expectRows(app, 'S#', '.F');
});

test('a dropped backup points to Restore', async ({ app, page }) => {
  await app.open();
  await drop(page, 'backup.json', Buffer.from(writeBackup({ saved: [], drafts: [] })));
  await expect(app.alert).toContainText('open Saved in the page and press Restore');
  await expect(app.button('Use this maze')).toBeDisabled();
});

test('a dropped file is read, and its name is only text', async ({ app, page }) => {
  await app.open();
  await drop(page, '<img src=x onerror=alert(1)>.txt', sample('utf16.txt'));
  await expect(page.getByText('<img src=x onerror=alert(1)>.txt')).toBeVisible();
  await app.press('Use this maze');
  await expect(app.result).toContainText('13 cells');
});

test('cancelling the file picker leaves Import open, with its text', async ({ app, page }) => {
  await app.open();
  await app.press('Import');
  await page.getByRole('textbox').fill('S#F');
  await page
    .getByLabel('File')
    .evaluate((input) => input.dispatchEvent(new Event('cancel', { bubbles: true })));
  await app.press('Use this maze');
  await expectRows(app, 'S#F');
});

test('a broken input names its cause and leaves the maze alone', async ({ app, page }) => {
  await app.open(art('S#F'));
  await page.getByLabel('Breaks').focus();
  await paste(page, sample('bad-ragged.txt').toString());
  await expect(app.alert).toContainText('row 1 has 2 cells');
  await expect(app.button('Use this maze')).toBeDisabled();
  await app.press('Close');
  await expect(app.button('Undo')).toBeDisabled();
  await app.press('Import');
  await expect(page.getByRole('textbox')).toHaveValue('');
});

test('text goes to the clipboard or a file, and a PNG reads back', async ({ app, page }) => {
  await app.open(art('.S#', '#.F'));
  await app.press('Export');
  await page.getByLabel('Format').selectOption('Character art');
  await app.press('Copy text');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('.S#\n#.F\n');
  await page.getByLabel('Format').selectOption('Judge input');
  await expect(page.getByText('cannot hold where the start and the goal are')).toBeVisible();
  expect((await downloaded(app, 'Download')).toString()).toBe('2 3\n001\n100\n');

  const png = await downloaded(app, 'PNG');
  await app.open(art('SF'));
  await app.press('Import');
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'maze.png', mimeType: 'image/png', buffer: png });
  await app.press('Use this maze');
  await expectRows(app, '.S#', '#.F');
});

test('Share warns of a link too long for chat, and its file opens', async ({ app, page }) => {
  const maze = generate(bareBoard({ width: 150, height: 150 }), 'noise', { seed: 1, density: 0.5 });
  await app.open(maze, { breaks: 9 });
  await app.press('Share');
  await expect(page.getByRole('dialog')).toContainText('too long for chat apps');
  const file = await downloaded(app, 'Download the file');
  await app.open(art('SF'));
  await drop(page, 'maze.txt', file);
  await app.press('Use this maze');
  await expect.poll(app.puzzle).toMatchObject({ maze, breaks: 9 });
});

test('unknown symbols get a first choice, which can be corrected', async ({ app, page }) => {
  await app.open(art('S#F'));
  await paste(page, '7,3,4\n4,3,4\n3,3,9');
  await expect(page.getByText('is not a wall, an open cell or an end')).toBeVisible();
  await expect(page.getByLabel('4 in 3 cells')).toHaveValue('wall');
  await page.getByLabel('9 in 1 cell').selectOption('start');
  await expect(page.getByText('There are two starts')).toBeVisible();
  await expect(app.button('Use this maze')).toBeDisabled();
  await page.getByLabel('7 in 1 cell').selectOption('goal');
  await app.press('Use this maze');
  await expectRows(app, 'F.#', '#.#', '..S');
});

test('Export says when a form cannot hold the breaks', async ({ app, page }) => {
  await app.open(art('S#F'), { breaks: 3 });
  await app.press('Export');
  const warning = page.getByText('cannot hold the number of breaks (3)');
  await expect(page.getByLabel('The maze as text')).toHaveValue(/k = 3/);
  await expect(warning).toBeHidden();
  for (const format of ['json', 'art', 'csv']) {
    await page.getByLabel('Format').first().selectOption(format);
    await expect(warning).toBeVisible();
  }
});

test('a second file takes the place of the first', async ({ app, page }) => {
  await app.open(art('S#F'));
  await app.press('Import');
  for (const [name, preview] of [
    ['tile-ids.csv', 'a table: 7 rows, 9 columns'],
    ['picture.bmp', 'a picture: 9 rows, 11 columns'],
    ['thin-walls.png', 'a PNG: 11 rows, 13 columns'],
    ['pacman.lay', 'character art: 7 rows, 11 columns'],
  ]) {
    const buffer = sample(`reported/${name}`);
    await page.getByLabel('File').setInputFiles({ name, mimeType: '', buffer });
    await expect(page.getByText(`Read as ${preview}`)).toBeVisible();
  }
});

/** The preview, and where the middle of a cell is in it while it shows the whole of a square maze. */
async function previewOf(page, side) {
  const canvas = page.getByRole('img', { name: 'The maze as it was read' });
  const { width, height } = await canvas.boundingBox();
  const along = (room, at) => room / 2 + ((at + 0.5) / side - 0.5) * (Math.min(width, height) - 16);
  return { canvas, at: (x, y) => ({ position: { x: along(width, x), y: along(height, y) } }) };
}

test('a doubt is not confirmed by Enter, and clicks settle it with no control moving', async ({
  app,
  page,
}) => {
  await app.open(art('S#F'));
  await paste(page, sample('pasted/named-xy-on-a-wall.ts').toString());
  await expect(app.alert).toContainText('puts the goal on a wall');
  await expectNoViolations(page);
  await page.keyboard.press('Enter');
  await expectRows(app, 'S#F');

  await app.open(art('S#F'));
  await paste(page, sample('pasted/named-xy-on-a-wall.ts').toString());
  const { canvas, at } = await previewOf(page, 3);
  const controls = [canvas, app.button('Use this maze'), page.getByLabel('Steps')];
  const places = () => Promise.all(controls.map((control) => control.boundingBox()));
  const before = await places();
  await canvas.click(at(2, 0));
  await page.getByRole('radio', { name: 'Goal' }).check();
  await canvas.click(at(1, 2));
  await expect(page.getByText('There is a wall at row 2, column 1.')).toBeVisible();
  await expect(app.button('Use this maze')).toBeDisabled();
  await canvas.click(at(0, 2));
  await expect(app.alert).toHaveCount(0);
  expect(await places()).toEqual(before);
  await app.press('Use this maze');
  await expectRows(app, '..S', '...', 'F#.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on a large maze zooms in, and the next one places the start', async ({
    app,
    page,
  }) => {
    await app.open(art('S#F'));
    await app.press('Import');
    const buffer = Buffer.from(`${'.'.repeat(500)}\n`.repeat(500));
    await page.getByLabel('File').setInputFiles({ name: 'large.txt', mimeType: '', buffer });
    const { canvas, at } = await previewOf(page, 500);
    const value = async (name) => Number(await page.getByRole('spinbutton', { name }).inputValue());
    await canvas.tap(at(300, 100));
    await expect(app.button('Show the whole maze')).toBeEnabled();
    expect(await value('Start row')).toBe(0);
    await canvas.tap(at(300, 100));
    // Before the zoom, a pixel covers three cells.
    await expect.poll(async () => Math.abs((await value('Start row')) - 100)).toBeLessThan(4);
    expect(Math.abs((await value('Start column')) - 300)).toBeLessThan(4);
  });
});
