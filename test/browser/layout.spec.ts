import { art, bareBoard } from '../support/mazes.ts';
import { expect, PHONE, swipe, test } from './fixtures.ts';

const CONTROLS = 'canvas, header button:not(.stop), .group :is(button, input, select, summary)';

/** Where the board and the controls are, as if the panel were not scrolled. */
function places(page) {
  return page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const top = y + (control.closest('.panel')?.scrollTop ?? 0);
        const name = control.closest('label, button')?.textContent ?? control.localName;
        return `${name}: ${[x, top, width, height].map(Math.round).join(' ')}`;
      }),
  );
}

/** Notes where the controls are. Gives a check that, once the outcome says `words`, they are still there. */
async function watchControls(app) {
  const before = await places(app.page);
  return async (words) => {
    await expect(app.region('Outcome')).toContainText(words);
    const now = await places(app.page);
    const moved = before.findIndex((place, at) => place !== now[at]);
    expect.soft(now[moved], `the first control to move at "${words}"`).toBe(before[moved]);
  };
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}, no control moves as the result changes`, () => {
    test.use(options);

    test('in Solve', async ({ app, page }) => {
      await app.openBare(art('S#...#F', '.#.#.##', '...#.##'));
      const expectStill = await watchControls(app);
      await app.press('Solve');
      await expectStill('11 cells');
      await page.getByLabel('Method').selectOption('one-flag');
      await expectStill('This is wrong');
      await page.getByLabel('Method').selectOption('two-sided');
      await app.enter('Breaks', 2);
      await expectStill('breadth-first search was used');
      await app.enter('Breaks', 0);
      await expectStill('Use 1 break');
    });

    test('in Maximize', async ({ app }) => {
      await app.openToMaximize(bareBoard({ width: 5, height: 5 }), { budget: 10 });
      const expectStill = await watchControls(app);
      await app.press('Add the walls');
      await expectStill('no fewer walls will do');
      await app.press('Length by walls');
      await expectStill('Pick a point');
      await app.press('Keep this maze');
      await expectStill('These walls are yours now');
    });

    test('in Play', async ({ app }) => {
      await app.openChallenge(art('S....', '..#..', '.....', '....F'), { budget: 3 });
      const expectStill = await watchControls(app);
      await expectStill('The maximizer leads');
      await app.press('Reveal its maze');
      await expectStill('proved the longest');
    });
  });
}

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
      await expect(app.button('Keyboard shortcuts')).toBeInViewport({ ratio: 1, timeout: 100 });
    }).toPass({ intervals: [0] });
    expect(await app.board.boundingBox()).toEqual(board);
    for (const control of [app.board, app.button('Examples')])
      await expect(control).toBeInViewport({ ratio: 1 });
  });
});
