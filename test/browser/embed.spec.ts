import { readLink } from '../../src/core/formats/link/link.ts';
import { mazeOf } from '../../src/core/model/maze.ts';
import { EMBED, linkTo } from '../support/driver.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { allowMotion, expect, pauseClock, PHONE, swipe, test } from './fixtures.ts';

const MAZE = art('S#.', '.#.', '..F');

/** Opens a long page with the maze in a frame at its top, and gives the frame's result. */
async function openHostPage(page, site, attributes = '') {
  await page.goto(
    site.publish(`<!doctype html>
      <meta name="viewport" content="width=device-width" />
      <body style="height: 3000px">
        <iframe ${attributes} width="330" height="600" src="${site.url}${EMBED}${linkTo(MAZE)}"></iframe>
      </body>`),
  );
  return page.frameLocator('iframe').getByRole('status', { name: 'Result' });
}

test('an embed plays the search and cannot be edited', async ({ app, page }) => {
  await allowMotion(page);
  await app.openEmbed(MAZE);
  await expect(app.result).toContainText('5 cells');
  const board = await app.board.boundingBox();
  const question = page.getByRole('heading', {
    name: /^What is the shortest route.*may be broken/,
  });
  expect([board.y, board.width]).toEqual([(await question.boundingBox()).height, 1280]);
  expect((await app.timeline.boundingBox()).y).toBeGreaterThan(board.height);
  await expect(app.button('Solve')).toHaveCount(0);
  expect(await page.locator('body').textContent()).not.toMatch(/draw|places|press/i);
  await app.click(2, 0);
  await page.keyboard.press('Shift+C');
  const link = await page.getByRole('link', { name: 'Open in Mazebreak' }).getAttribute('href');
  expect(mazeOf(readLink(link).puzzle)).toEqual(MAZE);
  expect(link).not.toContain('embed');
});

test('an embed whose link is cut short shows only an error', async ({ app, page, site }) => {
  for (const hash of [linkTo(MAZE).slice(0, -2), '#v', '']) {
    await page.goto('about:blank');
    await page.goto(site.url + EMBED + hash);
    await expect(app.alert).toContainText('This link is damaged');
    await expect(app.board.or(app.result)).toHaveCount(0);
  }
});

test('an embed follows its hash, in the mode and by the method that each link names', async ({
  app,
  page,
}) => {
  const changeTo = (hash) => page.evaluate((to) => (location.hash = to), hash);
  await page.clock.install();
  await app.openEmbed(MAZE);
  await expect(app.result).toContainText('5 cells');
  await changeTo(linkTo(art('S#...#F', '.#.#.##', '...#.##'), {}, { method: 'one-flag' }));
  await expect(app.result).toContainText('the one-flag search loses it');
  await changeTo('#v');
  await expect(app.alert).toContainText('This link is damaged');
  await pauseClock(page);
  await changeTo(linkTo(bareBoard({ width: 5, height: 5 }), {}, { isMaximizing: true }));
  await expect(app.result).toContainText('17 cells (16 moves) With 8 added walls');
});

test('an embed solves in a sandboxed frame, on a host that sends no CORS headers', async ({
  page,
  site,
}) => {
  await expect(await openHostPage(page, site, 'sandbox="allow-scripts"')).toContainText('5 cells');
  const board = page.frameLocator('iframe').getByRole('application');
  await expect(board).toHaveAttribute('data-layout');
  await expect(board).toHaveCSS('width', '330px');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe over an embed scrolls the page round it', async ({ page, site }) => {
    await expect(await openHostPage(page, site)).toContainText('5 cells');
    await swipe(page, [170, 350], 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(150);
  });
});
