import { art, bareBoard } from '../support/mazes.ts';
import { allowMotion, expect, expectIdle, longIf, PHONE, swipe, test } from './fixtures.ts';

const CONTROLS =
  'canvas, header button:not(.stop), :is(.group, .toolbar) :is(button, input, select)';

/** Where the board and the controls are, as if the panel were not scrolled. */
function places(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const top = y + (control.closest('.panel')?.scrollTop ?? 0);
        const name =
          control.closest('label, button')?.querySelector('span')?.textContent ?? control.localName;
        return `${name}: ${[x, top, width, height].map(Math.round).join(' ')}`;
      }),
  );
}

/** Notes where the controls are. Gives a check that, once the outcome says `words`, they are still there. */
async function watchControls(app) {
  const before = await places(app.page);
  return async (words) => {
    await expect(app.page.locator('.panel')).toContainText(words);
    const now = await places(app.page);
    const moved = before.findIndex((place, at) => place !== now[at]);
    expect.soft(now[moved], `the first control to move at "${words}"`).toBe(before[moved]);
  };
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(
    `on a ${device}, no control moves as the result changes`,
    longIf(device === 'desktop'),
    () => {
      test.use(options);
      test.beforeEach(({ page }) => allowMotion(page));

      test('in Solve', async ({ app, page }) => {
        await app.openBare(art('S#...#F', '.#.#.##', '...#.##'));
        const expectStill = await watchControls(app);
        await app.press('Solve');
        await expectStill('11 cells');
        await page.getByLabel('Method').selectOption('one-flag');
        await expectStill('This is wrong');
        await page.getByLabel('Method').selectOption('greedy');
        await expectStill('Greedy search');
        await app.chooseMethod('two-sided');
        await app.enter('Breaks', 2);
        await expectStill('breadth-first search was used');
        await app.enter('Breaks', 0);
        await expectStill('Use 1 break');
        await app.enter('Breaks', 1);
        await app.choose('Cost 9');
        await app.click(0, 1);
        await expectStill('Cost ');
      });

      test('in Maximize', async ({ app }) => {
        await app.openToMaximize(bareBoard({ width: 5, height: 5 }), { budget: 10 });
        const expectStill = await watchControls(app);
        await app.press('Find the best walls');
        await expectStill('no fewer walls will do');
        await app.unfoldResult();
        await app.press('Length by walls');
        await expectStill('Pick a point');
        await app.press('Keep this maze');
        await expectStill('nothing better than this maze');
      });

      test('in Play', async ({ app }) => {
        await app.openChallenge(art('S....', '..#..', '.....', '....F'), { budget: 3 });
        const expectStill = await watchControls(app);
        await expectStill('The maximizer leads');
        await app.press('Reveal its maze');
        await expectStill('proved the longest');
      });
    },
  );
}

for (const [width, height] of [
  [1366, 680],
  [390, 844],
]) {
  test(`at ${width}×${height}, the first screen is calm, and every mode has its tools in view`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    await expect(app.result).toContainText('cells');
    expect(
      await page.locator(':is(button, input, select, summary, a):visible').count(),
    ).toBeLessThanOrEqual(30);
    const hint = page.getByText('or drag to draw walls');
    for (const mode of ['Maximize', 'Play', 'Solve']) {
      await app.press(mode);
      const tools = ['Brush', 'Eraser', 'Line', 'Rectangle', 'Undo', 'Redo', 'Board', 'Help'].map(
        app.button,
      );
      for (const part of [...tools, app.board, app.result, hint])
        await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.click(1, 1);
    await expect(hint).toHaveCount(0);
  });
}

test('at 1280 px, the readout is whole', async ({ app, page }) => {
  await app.open();
  await expectIdle(app);
  await page.mouse.move(...(await app.at(8, 0)));
  const readout = page.locator('.readout');
  await expect(readout).toContainText('on the route');
  expect(await readout.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await expect(page.getByRole('list', { name: 'Legend' })).toBeInViewport({ ratio: 1 });
});

test('the choices of Compare stay where they are as methods come and go', async ({ app }) => {
  await app.open();
  await app.press('Compare');
  const choice = app.page.getByRole('checkbox', { name: 'Dijkstra' });
  const place = await choice.boundingBox();
  await choice.check();
  await expect(app.region('Dijkstra')).toContainText('cells');
  expect(await choice.boundingBox()).toEqual(place);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a race has two boards in view at once', async ({ app, page }) => {
    await app.open(art('S#..', '.#..', '...F'));
    await app.press('Compare');
    await app.press('Play all');
    const boards = page.getByRole('img', { name: /^The search by/ });
    for (const board of [boards.nth(0), boards.nth(1)])
      await expect(board).toBeInViewport({ ratio: 1 });
  });

  test('Test my code has room to name the judge and the language', async ({ app, page }) => {
    await app.open();
    await app.press('Test my code');
    await app.field('Your solution').fill('n, m, k = map(int, input().split())');
    const ARROW = 32;
    for (const select of await page.getByRole('dialog').getByRole('combobox').all()) {
      const spare = await select.evaluate((field) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.font = getComputedStyle(field).font;
        return field.clientWidth - pen.measureText(field.selectedOptions[0].text).width;
      });
      expect(spare).toBeGreaterThan(ARROW);
    }
  });

  test('Keep and Examples are in reach, and the board stays while the panel scrolls', async ({
    app,
    page,
  }) => {
    await app.open(bareBoard({ width: 5, height: 5 }));
    await app.press('Maximize');
    await expect(app.button('Keep this maze')).toBeInViewport({ ratio: 1 });
    const board = await app.board.boundingBox();
    await expect(async () => {
      await swipe(page, [5, 730], 530);
      await expect(page.getByText('More about this result')).toBeInViewport({
        ratio: 1,
        timeout: 100,
      });
    }).toPass({ intervals: [0] });
    expect(await app.board.boundingBox()).toEqual(board);
    for (const control of [app.board, app.button('Examples')])
      await expect(control).toBeInViewport({ ratio: 1 });
  });
});
