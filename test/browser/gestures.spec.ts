import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, PHONE, test } from './fixtures.ts';

const BARE = bareBoard({ width: 5, height: 4 });

test('a click toggles a wall', async ({ app }) => {
  await app.openBare(art('S#.', '..F'));
  await app.click(1, 0);
  await app.click(0, 1);
  await expectRows(app, 'S..', '#.F');
  expect(await app.colour(0, 1)).toBe(await app.themeColour('wall'));
});

test('a fast drag leaves no gaps, and is one undo step', async ({ app }) => {
  await app.open(bareBoard({ width: 21, height: 3 }));
  await app.drag([
    [0, 1],
    [20, 1],
  ]);
  await expect.poll(async () => (await app.rows())[1]).toBe('#'.repeat(21));
  await app.press('Undo');
  await expect.poll(async () => (await app.rows())[1]).toBe('.'.repeat(21));
  await expect(app.button('Undo')).toBeDisabled();
  await app.press('Redo');
  await expect.poll(async () => (await app.rows())[1]).toBe('#'.repeat(21));
});

test('a stroke released outside the board ends there', async ({ app, page }) => {
  await app.open(BARE);
  await app.drag([
    [2, 1],
    [9, 1],
  ]);
  await page.mouse.move(...(await app.at(1, 2)));
  await app.click(0, 3);
  await expectRows(app, 'S....', '..###', '.....', '#...F');
});

test('a stroke begun while a new width is still being typed is drawn whole', async ({
  app,
  page,
}) => {
  await app.open(bareBoard({ width: 6, height: 3 }));
  await app.press('Board');
  await app.field('Width').fill('8');
  await page.mouse.move(...(await app.at(4, 1)));
  await page.mouse.down();
  for (const column of [7, 0]) await page.mouse.move(...(await app.at(column, 1)));
  await page.mouse.up();
  await expect.poll(async () => (await app.rows())[1]).toBe('########');
});

test('the right button and the eraser erase', async ({ app }) => {
  await app.open(art('S###', '####', '###F'));
  await app.drag(
    [
      [0, 1],
      [2, 1],
    ],
    { button: 'right' },
  );
  await app.press('Eraser');
  await app.drag([
    [2, 0],
    [3, 0],
  ]);
  await expectRows(app, 'S#..', '...#', '###F');
});

test('a line and a rectangle keep only their final shape', async ({ app }) => {
  await app.open(BARE);
  await app.press('Rectangle');
  await app.drag([
    [1, 0],
    [4, 2],
    [3, 2],
  ]);
  await app.press('Line');
  await app.drag([
    [0, 3],
    [0, 1],
    [2, 3],
  ]);
  await expectRows(app, 'S###.', '.#.#.', '.###.', '###.F');
});

test('dragging an end across walls destroys none', async ({ app }) => {
  await app.open(art('S##..', '.##.F'));
  await app.drag([
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
  await app.drag([
    [4, 1],
    [3, 1],
    [2, 1],
  ]);
  await expectRows(app, '.##S.', '.##F.');
});

test('the wheel zooms about the pointer, the middle button pans, and Fit goes back', async ({
  app,
  page,
}) => {
  await app.open(bareBoard({ width: 60, height: 40 }));
  const fitted = await app.layout();
  await page.mouse.move(...(await app.at(20, 15)));
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await app.layout()).scale).toBeGreaterThan(3 * fitted.scale);
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(async () => (await app.rows())[15].indexOf('#')).toBe(20);

  const zoomed = await app.layout();
  await app.drag(
    [
      [22, 15],
      [20, 15],
    ],
    { button: 'middle' },
  );
  expect((await app.layout()).left).toBeCloseTo(zoomed.left - 2 * zoomed.scale, -1);
  await app.press('Fit to screen');
  expect(await app.layout()).toEqual(fitted);
});

test('a pen draws', async ({ app, page, context }) => {
  await app.open(BARE);
  const device = await context.newCDPSession(page);
  for (const [type, column] of [
    ['mousePressed', 0],
    ['mouseMoved', 3],
    ['mouseReleased', 3],
  ]) {
    const [x, y] = await app.at(column, 1);
    await device.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      buttons: Number(type !== 'mouseReleased'),
      pointerType: 'pen',
    });
  }
  await expectRows(app, 'S....', '####.', '.....', '....F');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function fingers(app, ...moments) {
    const device = await app.page.context().newCDPSession(app.page);
    const positions = await Promise.all(
      moments.map((cells) => Promise.all(cells.map((cell) => app.at(...cell)))),
    );
    for (const [index, points] of positions.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      const isNew = points.length > (positions[index - 1]?.length ?? 0);
      await device.send('Input.dispatchTouchEvent', {
        type: isNew ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a finger paints without scrolling the page', async ({ app, page }) => {
    await app.open(BARE);
    await fingers(app, [[2, 3]], [[2, 0]]);
    await expectRows(app, 'S.#..', '..#..', '..#..', '..#.F');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a pinch zooms and paints nothing', async ({ app }) => {
    await app.open(bareBoard({ width: 30, height: 30 }));
    const { scale } = await app.layout();
    await fingers(
      app,
      [[13, 15]],
      [
        [13, 15],
        [17, 15],
      ],
      [
        [9, 15],
        [21, 15],
      ],
    );
    await expect.poll(async () => (await app.layout()).scale).toBeGreaterThan(2.5 * scale);
    await expect(app.button('Undo')).toBeDisabled();
  });

  test('nothing runs off the side, and the board is sharp', async ({ app, page }) => {
    await app.open();
    await app.press('Maximize');
    await expect(app.button('Keep this maze')).toBeVisible();
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await app.board.evaluate((canvas) => canvas.width)).toBe(1080);
  });
});
