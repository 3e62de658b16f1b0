// Opens what each release's page wrote, by the accessible names alone, so any redesign must pass.
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { readMaze } from '../../dist/lib/index.js';
import { puzzleIn, RELEASES } from '../support/releases.ts';
import { hostSite } from '../support/site.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async url({}, provide) {
    const site = await hostSite();
    await provide(site.url);
    site.close();
  },
});

const board = (page) => page.getByLabel('Maze board', { exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

function expectCells(page, cells) {
  const result = page.getByRole('status', { name: 'Result' });
  return expect(result).toContainText(new RegExp(`(?<!\\d)${cells} cells`));
}

function expectAddress(page, { puzzle }) {
  const shown = async () => {
    const hash = await page.evaluate(() => location.hash);
    return hash ? puzzleIn(readMaze(hash)) : {};
  };
  return expect.poll(shown).toMatchObject(puzzle);
}

/** Even an unread link stays in the address, so this makes the page write one from its draft. */
async function expectKept(page, url, link) {
  await page.goto(url);
  await expectAddress(page, link);
}

function store(page, area, entries) {
  return page.addInitScript(
    ([name, records]) => records.forEach(([key, value]) => window[name].setItem(key, value)),
    [area, entries],
  );
}

/** From 0 for a black screen to 1 for a white one. */
async function brightness(page) {
  const { data, channels } = decode(await page.screenshot());
  const greens = data.filter((_, at) => at % channels === 1);
  return greens.reduce((sum, green) => sum + green, 0) / greens.length / 255;
}

for (const { name, links, page: recorded } of RELEASES) {
  const { embed, cells, storage } = recorded;

  test(`${name}: a link opens with its maze and settings`, async ({ page, url }) => {
    await page.goto(url + links.settings.link);
    await press(page, 'Solve');
    await expectCells(page, cells.solved);
    await press(page, 'Board');
    const { width, height } = links.settings.puzzle.maze;
    await expect(page.getByLabel('Width', { exact: true })).toHaveValue(String(width));
    await expect(page.getByLabel('Height', { exact: true })).toHaveValue(String(height));
    await expectKept(page, url, links.settings);
  });

  test(`${name}: a challenge opens with its rocks and attempt`, async ({ page, url }) => {
    await page.goto(url + links.attempt.link);
    await expectCells(page, cells.attempt);
    await expectKept(page, url, links.attempt);
  });

  test(`${name}: an embedded view shows the solved maze`, async ({ page, url }) => {
    await page.goto(url + embed);
    await expectCells(page, cells.solved);
    await expect(board(page)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Maximize', exact: true })).toHaveCount(0);
  });

  test(`${name}: the theme, the latest draft and a saved maze come back`, async ({ page, url }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await store(page, 'localStorage', storage.local);
    await page.goto(url);
    await expectAddress(page, links.latest);
    await expect(board(page)).toBeVisible();
    await expect.poll(() => brightness(page)).toBeLessThan(0.5);
    await press(page, 'Saved');
    await page.getByText(storage.name, { exact: true }).click();
    await expectAddress(page, links.saved);
  });
}
