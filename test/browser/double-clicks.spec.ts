import { art } from '../support/mazes.ts';
import { expect, expectRows, longIf, PHONE, test } from './fixtures.ts';

const SECONDS_APART = 0.15;

const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

/**
 * Presses twice on one spot, and gives what was under the second press. That waits for `between`,
 * but is stamped as coming straight after the first, however busy the machine is.
 */
async function pressTwice(control, between) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const press = async (clickCount) => {
    const timestamp = began + (clickCount - 1) * SECONDS_APART;
    if (isTouch) {
      await device.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [spot],
        timestamp,
      });
      await device.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
      return;
    }
    for (const type of ['mousePressed', 'mouseReleased'])
      await device.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        button: 'left',
        clickCount,
        timestamp,
      });
  };
  await press(1);
  await between?.();
  const under = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).localName, spot);
  await press(2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return under;
}

for (const [pointer, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`two quick presses with a ${pointer}`, () => {
    test.use(options);
    const longByFinger = longIf(pointer === 'finger');

    test('on Reveal its maze are one action', async ({ app }) => {
      await app.openChallenge(art('S...', '.#..', '...F'), { budget: 2 });
      await pressTwice(app.button('Reveal its maze'), () => app.button('Back to mine').waitFor());
      await expect(app.button('Back to mine')).toBeVisible();
    });

    test('on Use 2 breaks are one action', longByFinger, async ({ app }) => {
      await app.open(art('S##F'));
      await expect(app.page.getByText('The search reached')).toBeVisible();
      await pressTwice(app.button('Use 2 breaks'), () =>
        expect(app.result).toContainText('4 cells'),
      );
      await expect(app.result).toContainText('The route breaks 2 walls');
      await app.press('Undo');
      await expect(app.field('Breaks')).toHaveValue('1');
    });

    test(
      'on Examples leave it open, and on a card neither paint nor stop its search',
      longByFinger,
      async ({ app, page }) => {
        const dialog = page.getByRole('dialog');
        await app.openToMaximize(art('S.F'));
        await pressTwice(app.button('Examples'), () => dialog.waitFor());
        await expect(dialog).toBeVisible();

        const under = await pressTwice(card(page, 'Two points on 100×100'), () =>
          dialog.waitFor({ state: 'detached' }),
        );
        expect(under).toBe('canvas');
        await expect(app.result).toContainText('added walls');
        await app.press('Stop');
        await app.press('Discard');
        await expect.poll(app.view).toMatchObject({ result: null });
        expect((await app.rows()).join('')).toMatch(/^[.SF]{10000}$/);
      },
    );

    test(
      'on Delete remove one maze, which can be put back',
      longByFinger,
      async ({ app, page }) => {
        const names = ['One', 'Two', 'Three'];
        await app.open(art('S.F'));
        await app.press('Saved');
        for (const name of names) {
          await page.getByLabel('Name').fill(name);
          await app.press('Save');
        }
        const cards = card(page, `(${names.join('|')})`);
        // A first deletion adds a line to the dialog. After it, the next Delete slides under the pointer.
        await app.press('Delete One');
        await app.press('Put back');
        await pressTwice(app.button('Delete Three'), () => expect(cards).toHaveCount(2));
        await expect(cards).toHaveCount(2);
        await app.press('Put back');
        await expect(cards).toHaveCount(3);
      },
    );

    test('on Undo both count', async ({ app }) => {
      await app.open(art('S....', '....F'));
      for (const column of [1, 2, 3]) await app.click(column, 0);
      await pressTwice(app.button('Undo'));
      await expectRows(app, 'S#...', '....F');
    });
  });
}
