// Works a release's page, by that release's names for its controls, and keeps what it writes.
import { chromium, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../../.ci/find-browser.js';
import { FIELD, SNAKE } from './cases.js';

const SAVED_NAME = 'Café “snake”';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const hashOf = (page) => page.evaluate(() => location.hash);

/** The address follows an edit after a pause. */
async function hashAfter(page, edit) {
  const before = await hashOf(page);
  await edit();
  await expect.poll(() => hashOf(page)).not.toBe(before);
  return hashOf(page);
}

async function recordChallenge(page) {
  await page.getByText('Longest-maze options').click();
  const challenge = await hashAfter(page, () => press(page, 'Play this board'));
  let attempt;
  for (const moves of [['Right'], ['Down'], ['Down', 'Down', 'Right', 'Right']]) {
    for (const move of moves) await page.keyboard.press(`Arrow${move}`);
    attempt = await hashAfter(page, () => page.keyboard.press('Space'));
  }
  return { challenge, attempt };
}

async function recordExports(page, picturePath) {
  await press(page, 'Export');
  const frame = await page.getByLabel('Embedded view').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'PNG')]);
  await download.saveAs(picturePath);
  const { search, hash } = new URL(/src="(.*?)"/.exec(frame)[1]);
  return search + hash;
}

async function recordStorage(open, links) {
  const saver = await open(links.saved);
  await press(saver, 'Dark theme');
  await press(saver, 'Saved');
  await saver.getByLabel('Name for the maze on the board').fill(SAVED_NAME);
  await press(saver, 'Save');
  // Moving on leaves the named record as the only copy of its maze.
  await saver.keyboard.press('Escape');
  await saver.evaluate((hash) => (location.hash = hash), links.tab);
  await expect
    .poll(() => saver.evaluate(() => sessionStorage.getItem('mazebreak.tab')))
    .toContain(links.tab);
  const session = await saver.evaluate(() => Object.entries(sessionStorage));
  const later = await open(links.latest);
  const local = await later.evaluate(() => Object.entries(localStorage));
  return { name: SAVED_NAME, local, session };
}

export async function recordPage(bin, { link }, picturePath) {
  const links = {
    settings: link(SNAKE, { breaks: 2, budget: 4, against: 1 }),
    saved: link(SNAKE, { breaks: 0 }),
    tab: link(FIELD, { budget: 5 }),
    latest: link('S#.\n..F', { against: 1 }),
  };
  const server = spawn(process.execPath, [bin, '--port', '0']);
  let browser;
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    browser = await chromium.launch(launchOptions());
    const open = async (hash, context) => {
      const page = await (context ?? browser).newPage();
      await page.goto(url + hash);
      await page.getByLabel('Maze board').waitFor();
      return page;
    };
    const played = await recordChallenge(
      await open(link(FIELD, { goal: [4, 0], breaks: 0, budget: 4 })),
    );
    const embed = await recordExports(await open(links.settings), picturePath);
    const context = await browser.newContext();
    const storage = await recordStorage((hash) => open(hash, context), links);
    return { links: { ...links, ...played }, embed, storage };
  } finally {
    server.kill();
    await browser?.close();
  }
}
