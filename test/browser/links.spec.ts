import { readLink, writeLink } from '../../src/core/formats/link/link.ts';
import { LAST_STEP, linkContentOf } from '../../src/core/formats/link/view.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { drive, EMBED } from '../support/driver.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, expectRows, pauseClock, shared, test } from './fixtures.ts';

const MAZE = art('S#.', '.#.', '..F');

/** Opens a link in a browser that has never seen the page, and then as an embed. */
async function asStranger(browser, link, check) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  for (const isEmbed of [false, true]) {
    await page.goto(isEmbed ? link.replace('#', `${EMBED}#`) : link);
    await check(drive(page, ''), isEmbed);
  }
  await page.close();
}

test('Share copies a link that opens the same maze, method and overlays', async ({
  app,
  browser,
}) => {
  await app.open(MAZE);
  await app.enter('Breaks', 3);
  await app.click(2, 0);
  await app.page.getByLabel('Method').selectOption('astar');
  await app.press('Distances');
  await app.press('What if');
  const link = await shared(app);
  expect(readLink(link)).toEqual(
    linkContentOf(puzzleOf(art('S##', '.#.', '..F'), { breaks: 3 }), {
      method: 'astar',
      hidesDistances: true,
      showsWhatIf: true,
      step: LAST_STEP,
    }),
  );

  await asStranger(browser, link, async (other, isEmbed) => {
    await expect(other.result).toContainText('5 cells');
    await expect(other.page.getByRole('list', { name: 'Legend' })).toContainText('Best wall');
    if (isEmbed) return;
    await expect(other.field('Breaks')).toHaveValue('3');
    await expect(other.page.getByLabel('Method')).toHaveValue('astar');
    await expect(other.button('Distances')).toHaveAttribute('aria-pressed', 'false');
  });
});

test('a link to a result opens on it, with the added walls apart from the author’s', async ({
  app,
  browser,
}) => {
  const board = bareBoard({ width: 5, height: 5 });
  board.walls[1] = 1;
  await app.openToMaximize(board);
  await app.press('Maximize');
  await expect(app.result).toContainText('17 cells (16 moves) With 7 added walls, this is proved');
  const link = await shared(app);
  const added = readLink(link).view.result.lastIndexOf(1);

  await asStranger(browser, link, async (other, isEmbed) => {
    await expect(other.result).toContainText('17 cells (16 moves) With 7 added walls');
    expect(await other.colour(1, 0)).toBe(await other.themeColour('wall'));
    expect(await other.colour(added % 5, Math.floor(added / 5))).toBe(
      await other.themeColour('added'),
    );
    if (isEmbed) return;
    await expect(other.button('Maximize')).toHaveAttribute('aria-pressed', 'true');
    await expect(other.result).toContainText('this is proved');
  });
});

test('without a clipboard, Share shows the link', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(MAZE);
  await app.press('Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect([link.split('#')[0], mazeOf(readLink(link).puzzle)]).toEqual([
    page.url().split('#')[0],
    MAZE,
  ]);
});

test('a link pasted into the open tab replaces the maze, and Undo brings it back', async ({
  app,
  page,
}) => {
  await app.open(MAZE);
  await page.evaluate((hash) => (location.hash = hash), writeLink(puzzleOf(art('S..#F'))));
  await expect(app.result).toContainText('row 0, column 3');
  await app.press('Undo');
  await expectRows(app, 'S#.', '.#.', '..F');
});

test('a link pasted just as the address is being written still opens', async ({ app, page }) => {
  await app.open(MAZE);
  await page.evaluate(
    (hash) => {
      const written = location.hash;
      location.hash = hash;
      history.replaceState(null, '', written);
    },
    writeLink(puzzleOf(art('S..#F'))),
  );
  await expectRows(app, 'S..#F');
});

test('a damaged link gets a message and leaves the maze alone', async ({ app, page }) => {
  await app.open(MAZE);
  await page.evaluate(
    (hash) => (location.hash = hash),
    writeLink(puzzleOf(art('S..#F'))).slice(0, -2),
  );
  await expect(app.alert).toContainText('This link is damaged');
  await app.press('Board');
  await expect(page.getByLabel('Width')).toHaveValue('3');
});

test('a burst of edits stays under Safari’s limit on address changes', async ({ app, page }) => {
  await page.clock.install();
  await app.open(MAZE);
  await pauseClock(page);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => (window.writes++, replace(...args));
  });
  await app.board.press('ArrowDown');
  for (let edit = 0; edit < 21; edit++) {
    await page.keyboard.press('Space');
    await page.clock.runFor(50);
  }
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(10);
  await expectRows(app, 'S#.', '##.', '..F');
});
