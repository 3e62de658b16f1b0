import { writeSaved } from '../../src/core/formats/saved.ts';
import { drive, linkTo } from '../support/driver.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, pauseClock, test } from './fixtures.ts';

const MAZE = art('S..', '..F');

async function newTab(context, site, maze) {
  const tab = drive(await context.newPage(), site.url);
  await tab.open(maze);
  return tab;
}

const cardsOf = (page, size) => page.getByRole('dialog').getByRole('button', { name: size });
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test('a closed tab comes back, and a link opened over it can be undone', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await expectRows(app, 'S#.', '..F');
  await page.close();
  await expectRows(await newTab(context, site), 'S#.', '..F');

  const linked = await newTab(context, site, art('S#F'));
  await linked.press('Undo');
  await expectRows(linked, 'S#.', '..F');
});

test('a reload keeps an edit that the address has not caught up with', async ({ app, page }) => {
  await page.clock.install();
  await app.open(MAZE);
  await pauseClock(page);
  await app.board.press('ArrowDown');
  await page.keyboard.press('Space');
  await expectRows(app, 'S..', '..F');
  await page.reload();
  await expectRows(app, 'S..', '#.F');
});

test('a slow reload keeps an edit that reaches the address while it is under way', async ({
  app,
  page,
}) => {
  await app.open(art('S#.', '..F'));
  await app.press('Board');
  await app.button('Clear the walls').waitFor();
  await page.route('**/', (route) => setTimeout(() => route.continue(), 1000));
  await Promise.all([
    page.waitForEvent('load'),
    app.button('Clear the walls').evaluate((clear) => (clear.click(), location.reload())),
  ]);
  await expectRows(app, 'S..', '..F');
});

test('a reload that began with an older address keeps the latest edit', async ({ app, page }) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await expectRows(app, 'S#.', '..F');
  await page.addInitScript((older) => history.replaceState(null, '', older), linkTo(MAZE));
  await page.reload();
  await expectRows(app, 'S#.', '..F');
});

test('a reload brings back a result that was not kept', async ({ app, page }) => {
  await app.openToMaximize(bareBoard({ width: 5, height: 5 }));
  await app.press('Maximize');
  await expect(app.result).toContainText('17 cells (16 moves) With 8 added walls');
  await page.reload();
  await expect(app.result).toContainText('17 cells (16 moves) With 8 added walls');
  await expect(app.button('Keep this maze')).toBeVisible();
  await app.press('Discard');
  await expectRows(app, 'S....', '.....', '.....', '.....', '....F');
});

test('a reload in Play keeps both the attempt and the user’s own maze', async ({ app, page }) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await app.openChallenge(art('S...', '.#..', '...F'), { budget: 2 });
  await app.click(0, 2);
  await page.reload();
  await expect(app.button('Play')).toHaveAttribute('aria-pressed', 'true');
  await expectRows(app, 'S...', '.#..', '#..F');
  await app.press('Solve');
  await expectRows(app, 'S#.', '..F');
  await page.reload();
  await app.press('Play');
  await expectRows(app, 'S...', '.#..', '#..F');
});

test('a maze that the address bar refuses survives a reload', async ({ app, page }) => {
  await app.open(MAZE);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException('Too long', 'SecurityError');
    };
  });
  await app.click(1, 0);
  await expect(page.getByText('The address bar would not take this maze')).toBeVisible();
  await page.reload();
  await expectRows(app, 'S#.', '..F');
});

test('two tabs keep their own mazes', async ({ app, page, context, site }) => {
  await app.open(MAZE);
  const other = await newTab(context, site, MAZE);
  await app.click(1, 0);
  await other.click(0, 1);
  await expectRows(app, 'S#.', '..F');
  await expectRows(other, 'S..', '#.F');
  await other.page.close();
  await page.reload();
  await expectRows(app, 'S#.', '..F');
  await app.press('Saved');
  await page.getByRole('button', { name: '3×2' }).first().click();
  await expectRows(app, 'S..', '#.F');
});

test('a duplicated tab keeps its own maze when the first is edited', async ({
  app,
  page,
  site,
}) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await expectRows(app, 'S#.', '..F');
  // Like a duplicate, a tab that another opens gets a copy of its sessionStorage.
  const [opened] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  const copy = drive(opened, site.url);
  await copy.board.waitFor();
  const record = () => sessionStorage.getItem('mazebreak.tab');
  expect(await opened.evaluate(record)).toBe(await page.evaluate(record));

  await app.click(2, 0);
  await expectRows(app, 'S##', '..F');
  await opened.reload();
  await copy.click(0, 1);
  await expectRows(copy, 'S#.', '#.F');
  await page.reload();
  await expectRows(app, 'S##', '..F');
  await app.press('Saved');
  await expect(cardsOf(page, '3×2')).toHaveCount(2);
});

test('a drawn maze stays among the drafts through a link, Undo and Redo', async ({ app, page }) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await app.open(art('S#F'));
  await app.press('Undo');
  await expectRows(app, 'S#.', '..F');
  await app.press('Redo');
  await expectRows(app, 'S#F');
  await app.press('Saved');
  await expect(cardsOf(page, '3×1')).toHaveCount(0);
  await cardsOf(page, '3×2').click();
  await expectRows(app, 'S#.', '..F');
});

test('a drawn maze stays among the drafts when Undo comes before the link is saved', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(MAZE);
  await app.click(1, 0);
  await expectRows(app, 'S#.', '..F');
  await pauseClock(page);
  await page.evaluate(
    (link) =>
      new Promise((opened) => {
        addEventListener('hashchange', opened);
        location.hash = link;
      }),
    linkTo(art('S#F')),
  );
  for (const button of ['Undo', 'Redo']) {
    await app.button(button).dispatchEvent('click');
    await page.clock.runFor(1000);
  }
  await page.clock.resume();
  await expectRows(app, 'S#F');
  await app.press('Saved');
  await expect(cardsOf(page, '3×2')).toHaveCount(1);
});

test('a drawn maze stays among the drafts when a link loads the page anew', async ({
  app,
  page,
  site,
}) => {
  await app.open(MAZE);
  await app.click(1, 0);
  await page.goto(`${site.url}?from=chat${linkTo(art('S#F'))}`);
  await app.press('Saved');
  await cardsOf(page, '3×2').click();
  await expectRows(app, 'S#.', '..F');
});

test('a maze is listed once however it was viewed, and is deleted whole', async ({ app, page }) => {
  const views = [{ showsPlanes: true }, { isSearchHidden: true }, { isMaximizing: true }];
  const links = [MAZE, art('S#F')].flatMap((maze) => views.map((view) => linkTo(maze, {}, view)));
  const drafts = links.map((link, at) => [
    `mazebreak.draft.${at}`,
    writeSaved({ name: '', savedAt: at, link }),
  ]);
  await page.addInitScript(
    (items) => Object.assign(localStorage, items),
    Object.fromEntries(drafts),
  );
  await app.open();
  await app.press('Saved');
  await expect(cardsOf(page, '3×')).toHaveCount(2);
  await page
    .getByRole('button', { name: /^Delete/ })
    .last()
    .click();
  await expect(cardsOf(page, '3×2')).toHaveCount(0);
  await app.press('Put back');
  await expect(cardsOf(page, '3×2')).toHaveCount(1);
});

test('Saved saves, opens, deletes and puts back', async ({ app, page }) => {
  await app.open(MAZE);
  await app.press('Saved');
  await page.getByLabel('Name').fill('<b>Mine</b>');
  await app.press('Save');
  await app.press('Delete <b>Mine</b>');
  await expect(app.button('Delete <b>Mine</b>')).toHaveCount(0);
  await app.press('Close');
  await app.press('Saved');
  await app.press('Put back');
  await app.open(art('S#F'));
  await page.reload();
  await app.press('Saved');
  await page.getByText('<b>Mine</b>').click();
  await expectRows(app, 'S..', '..F');
});

test.describe('the editor works, with a message, when storage is', () => {
  test('blocked', async ({ app, page }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    });
    await app.open();
    await app.enter('Width', 3);
    await expect(app.alert).toContainText('blocks storage');
    await expect.poll(async () => (await app.puzzle()).maze.width).toBe(3);
  });

  test('full', async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          // Try a smaller piece.
        }
      }
    });
    await app.enter('Width', 3);
    await expect(app.alert).toContainText('storage is full');
    await app.press('Saved');
    await app.press('Save');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('storage is full');
  });

  test('corrupt, which it leaves as it is', async ({ app, page }) => {
    const damaged = {
      'mazebreak.draft.a': '{"version":1,"na',
      'mazebreak.saved.b': '{"version":9}',
    };
    await page.addInitScript((items) => Object.assign(localStorage, items), damaged);
    await app.open();
    await expect(app.alert).toContainText('Your last maze could not be read');
    await app.enter('Width', 3);
    await app.press('Saved');
    await app.press('Save');
    await expect(page.getByText('saved by a newer version')).toBeVisible();
    expect(await stored(page)).toMatchObject(damaged);
  });
});
