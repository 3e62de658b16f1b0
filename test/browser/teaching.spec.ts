import AxeBuilder from '@axe-core/playwright';
import { art } from '../support/mazes.ts';
import { expect, shared, test } from './fixtures.ts';

const DETOUR = art('.....', 'S.#.F', '..#..');

test('the step inspector follows A* both ways, on the board and in a link', async ({
  app,
  page,
}) => {
  const inspector = app.region('Step inspector');
  const line = inspector.locator('[aria-current=step]');
  const rows = (name) => inspector.getByRole('table', { name }).locator('tbody tr');
  await app.open(DETOUR, { breaks: 0 }, { method: 'astar' });
  await app.press('Step inspector');
  await expect(line).toHaveText('put the start in the heap');

  await app.press('Next state');
  await app.board.press('>');
  await expect(inspector).toContainText(
    'Expanding row 1, column 1, with 0 breaks used.g = 1, h = 3, f = 4',
  );
  await expect(rows('Neighbours')).toHaveText([
    /^UpAdded246$/,
    /^LeftSkipped: already expanded/,
    /^DownAdded246$/,
    /^RightSkipped: a wall/,
  ]);
  await expect(rows(/^Heap/)).toHaveText(['210246', '010246', '200156', '000156']);
  await expect.poll(() => app.colour(1, 2)).toBe(await app.themeColour('frontier'));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const link = await shared(app);
  await app.board.press(',');
  await expect(line).toHaveText('add it to the heap');
  await app.board.press('<');
  await expect(inspector).toContainText('Expanding row 1, column 0');
  await expect.poll(() => app.colour(1, 2)).toBe(await app.themeColour('open'));

  await page.goto('about:blank');
  await page.goto(link);
  await expect(line).toHaveText('if wall and no break left: skip');
  // An edit that seals the goal off searches again.
  await app.click(2, 0);
  await expect(line).toHaveText('there is no route');
  await app.press('Close');
  await expect(app.region('Settings')).toBeVisible();
});

test('printing gives the maze and then its right answer, on two pages', async ({ app, page }) => {
  await app.open(art('S##...', '..#.#.', '..#.#.', '....#F'), {}, { method: 'one-flag' });
  await expect(app.result).toContainText('15 cells');
  await app.press('Export');
  await expect(app.button('Print')).toBeVisible();
  for (const landscape of [false, true]) {
    const pdf = await page.pdf({ format: 'Letter', landscape });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  }

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.page')).toBeHidden();
  await expect(page.locator('.worksheet section')).toHaveText([/^Name:\D+$/, /^Answer: 9 cells/]);
});
