import { METHOD_LABELS } from '../../src/core/explain/methods/names.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { expect, test } from './fixtures.ts';

const TRAP = art('S#...#F', '.#.#.##', '...#.##');

test('every method animates, or says why it cannot run', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(TRAP);
  await page.getByText('Search methods').click();
  for (const method of ['each-wall', 'each-cell', 'each-cell-pruned', 'two-sided', 'astar']) {
    await page.getByLabel('Method').selectOption(method);
    await app.press('Solve');
    await expect(page.getByText(`${METHOD_LABELS[method]}: `)).toBeVisible();
    await expect(app.result).toContainText('11 cells');
    await app.timeline.fill('0');
    await expect.poll(() => app.colour(0, 0, 0.08)).toBe(await app.themeColour('frontier'));
    expect(await app.colour(0, 1)).toBe(await app.themeColour('open'));
  }
  await page.getByLabel('Method').selectOption('dijkstra');
  await expect(app.alert).toContainText('cannot break walls');
});

test('Compare sets methods side by side, and shows where one flag went wrong', async ({
  app,
  page,
}) => {
  await app.open(TRAP);
  await app.board.press('k');
  await page.getByLabel('Dijkstra').check();
  const card = (name) => page.getByRole('region', { name, exact: true });
  await expect(card('Each wall')).toContainText(/11 cells.*Searches10States\d+Time/);
  await expect(card('A*')).toContainText(/11 cells.*Searches1States/);
  await expect(card('One flag (wrong)')).toContainText('threw it away at row 2, column 1');
  await expect(card('Dijkstra')).toContainText('cannot break walls');
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('the depth-first maximizer backtracks in view, and proves a small board', async ({
  app,
  page,
}) => {
  await app.open(bareBoard({ width: 5, height: 5 }));
  await page.getByText('Longest-maze options').click();
  await page.getByLabel('Watch plain depth-first search').check();
  await app.enter('Time limit (s)', 100);
  await app.press('Maximize');
  await expect(page.getByText('Path being tried')).toBeVisible();
  await expect(app.result).toContainText(/^17 cells.*Proved longest/);
});
