import { art, bareBoard } from '../support/mazes.ts';
import { colourIn, downloaded, expect, expectIdle, test } from './fixtures.ts';

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** The largest difference between two colours in any channel. */
const difference = (one, other) =>
  Math.max(...channels(one).map((value, at) => Math.abs(value - channels(other)[at])));

/** The wave that has spent a break is yellow to orange, and the other is green to blue. */
const isWarm = (hex) => channels(hex)[0] > channels(hex)[2];

async function routeEndColours(app) {
  const stops = (await app.themeColour('ramp-route')).split(',').map((stop) => stop.trim());
  return [stops[0], stops.at(-1)];
}

/** 99 rows of 100 cells with one route, which runs along every even row in turn. */
function serpentine() {
  const wall = '#'.repeat(99);
  const rows = Array.from({ length: 99 }, (_, y) =>
    y % 2 === 0 ? '.'.repeat(100) : y % 4 === 1 ? `${wall}.` : `.${wall}`,
  );
  return art(`S${rows[0].slice(1)}`, ...rows.slice(1, -1), `F${rows[98].slice(1)}`);
}

async function inBothThemes(page, check) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await test.step(`in the ${colorScheme} theme`, check);
  }
}

test('a winding route fills its cells, in colours that run from start to goal', async ({
  app,
  page,
}) => {
  await app.open(serpentine(), { breaks: 0 });
  await expect(app.result).toContainText('5,049 cells');
  await expectIdle(app);
  await inBothThemes(page, async () => {
    const [first, last] = await routeEndColours(app);
    expect(difference(await app.colour(50, 0), first)).toBeLessThan(12);
    expect(difference(await app.colour(50, 98), last)).toBeLessThan(12);
    const middle = await app.colour(50, 48);
    expect(Math.min(difference(middle, first), difference(middle, last))).toBeGreaterThan(50);
    expect(await app.colour(50, 49)).toBe(await app.themeColour('wall'));
  });
});

test('after Maximize on a large board, only the user’s walls look like walls', async ({
  app,
  page,
}) => {
  const board = bareBoard({ width: 100, height: 100 });
  board.walls[50 * 100 + 50] = 1;
  await app.openToMaximize(board);
  await app.press('Maximize');
  await expect(app.result).toContainText(/[56],\d{3} cells/);
  // A search that is under way tints the cells that it works on.
  await page.keyboard.press('Escape');
  await expectIdle(app);
  await inBothThemes(page, async () => {
    const [ownWall, added] = [await app.themeColour('text'), await app.themeColour('added')];
    expect(await app.colour(50, 50, 0.5)).toBe(ownWall);
    for (let x = 20; x < 30; x++) {
      const colour = await app.colour(x, 50, 0.5);
      expect(difference(colour, ownWall)).toBeGreaterThan(40);
      expect(colour).not.toBe(added);
    }
  });
});

test('a short route is a line whose colour changes along it', async ({ app }) => {
  await app.open(art('S..........F'));
  const [first, last] = await routeEndColours(app);
  await expect.poll(async () => difference(await app.colour(1, 0, 0.5), first)).toBeLessThan(45);
  expect(difference(await app.colour(10, 0, 0.5), last)).toBeLessThan(45);
  expect(difference(await app.colour(1, 0), first)).toBeGreaterThan(100);
});

test('the PNG and the SVG colour a winding route as the canvas does', async ({ app, page }) => {
  await app.open(serpentine(), { breaks: 0 });
  await expect(app.result).toContainText('5,049 cells');
  await expectIdle(app);
  await app.press('Export');
  for (const [name, type] of [
    ['PNG', 'image/png'],
    ['SVG', 'image/svg+xml'],
  ]) {
    const bytes = await downloaded(app, name);
    // Just above the middle of the picture, which is near the top edge of a cell of row 48.
    expect(await colourIn(page, bytes, type, [0.505, 0.487])).toBe(await app.colour(50, 48));
  }
});

test('ends in the corners of a huge board are large, and whole', async ({ app }) => {
  await app.openBare(bareBoard({ width: 500, height: 500 }));
  const { left, top, scale } = await app.layout();
  const [first, last] = await routeEndColours(app);
  const pixels = (count) => count / scale;
  expect(difference(await app.colour(-pixels(7), 0, 0.5), first)).toBeLessThan(12);
  expect(difference(await app.colour(499 + pixels(7), 499, 0.5), last)).toBeLessThan(12);

  const { width, height } = await app.board.boundingBox();
  const margins = [left, top, width - left - 500 * scale, height - top - 500 * scale];
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(14);
});

test('ends that are neighbours on a huge board do not hide each other', async ({ app }) => {
  await app.openBare(bareBoard({ width: 500, height: 500, x1: 250, y1: 250, x2: 251, y2: 250 }));
  const { scale } = await app.layout();
  const [first, last] = await routeEndColours(app);
  expect(difference(await app.colour(250.5 - 16 / scale, 250, 0.5), first)).toBeLessThan(12);
  expect(difference(await app.colour(250.5 + 17 / scale, 250, 0.5), last)).toBeLessThan(12);
});

test('a cell shows its first arrival, and the readout names the later one too', async ({
  app,
  page,
}) => {
  // Row 0, column 2 is 2 moves away through the wall, and 6 round it.
  await app.open(art('S#........F', '.#.########', '...########'));
  await expect(app.timeline).toHaveValue('10');
  expect(isWarm(await app.colour(2, 0))).toBe(true);
  expect(isWarm(await app.colour(0, 2))).toBe(false);
  await page.mouse.move(...(await app.at(2, 0)));
  await expect(page.getByText(/2 moves away with 1 break, or 6 without a break$/)).toBeVisible();

  await app.timeline.fill('5');
  await expect(page.getByText(/2 moves away with 1 break$/)).toBeVisible();
  await app.timeline.fill('6');
  expect(await app.colour(2, 0)).toBe(await app.themeColour('frontier'));
  await app.timeline.fill('7');
  expect(isWarm(await app.colour(2, 0))).toBe(true);
});

test('with no route, the cells counted are the cells coloured', async ({ app, page }) => {
  await app.open(art('S.#.#.', '..#.#F'));
  await expect(app.result).toContainText('No route');
  await expect(page.getByText('reached the 6 open cells shown in colour')).toBeVisible();
  await expectIdle(app);
  const plain = [await app.themeColour('open'), await app.themeColour('wall')];
  let coloured = 0;
  for (let cell = 0; cell < 12; cell++) {
    if (!plain.includes(await app.colour(cell % 6, Math.floor(cell / 6), 0.04))) coloured++;
  }
  expect(coloured).toBe(6);
});
