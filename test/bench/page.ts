import { gzipSync } from 'node:zlib';
import { generate } from '../../src/core/model/generators.ts';
import { paintedBoards } from '../support/boards.ts';
import { bareBoard } from '../support/mazes.ts';
import { inBrowser, scribble, smoothness } from './browser.ts';
import { report, time, whole } from './report.ts';

/** A display's 60, less the odd frame that the driver itself costs on two cores. */
const SMOOTH_FPS = 57;

const generated = (side, name, density = 0) =>
  generate(bareBoard({ width: side, height: side }), name, { seed: 1, density });

const paint = async (app, side) =>
  scribble(app.page, await app.at(side * 0.1, side * 0.1), await app.at(side * 0.9, side * 0.9));

async function play(app) {
  await app.page.keyboard.press('s');
  await app.page.waitForFunction(() => document.querySelector('[title^=Pause]'));
  await app.page.waitForFunction(() => document.querySelector('[title^=Replay]'), null, {
    polling: 200,
  });
}

async function scrub(app) {
  const { x, y, width, height } = await app.timeline.boundingBox();
  await scribble(app.page, [x + 5, y + height / 2], [x + width - 5, y + height / 2]);
}

const kilobytes = (contents) =>
  contents.reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;

/** Every request of a first visit counts, the service worker's too, and a file fetched twice counts twice. */
async function firstLoad(row) {
  await inBrowser(async (app) => {
    const sent = [];
    app.site.rewrite = (_, content) => (sent.push(content), content);
    await app.open();
    await app.result.filter({ hasText: 'cells' }).waitFor();
    const untilAnswer = kilobytes(sent);
    row(
      untilAnswer <= 170,
      'Fetched up to the first answer',
      '170 kB gzipped',
      `${untilAnswer.toFixed(1)} kB`,
    );
    const cached = await app.page.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const cache = await caches.open((await caches.keys())[0]);
      return Promise.all((await cache.matchAll()).map((response) => response.text()));
    });
    row(
      null,
      'The offline cache, filled afterwards',
      '',
      `${kilobytes(cached).toFixed(1)} kB gzipped`,
    );
  });
}

/** From the press of Maximize to the first maze on screen that has added walls. */
function firstMaze(board) {
  return inBrowser(async (app) => {
    await app.openBare(board);
    await app.page.waitForTimeout(1000);
    return app.button('Maximize').evaluate(async (button) => {
      const began = performance.now();
      button.click();
      while (!/\d added wall/.test(document.querySelector('[aria-label=Result]').textContent)) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - began;
    });
  });
}

export async function page() {
  const row = report('The page, in Chromium at 1280×800', 'What', 'Target', 'Result');
  await firstLoad(row);
  const boards = { bare: bareBoard({ width: 100, height: 100 }), rocks: paintedBoards(100).rocks };
  for (const [name, board] of Object.entries(boards)) {
    const ms = await firstMaze(board);
    row(ms <= 200, `100×100 ${name}, first maze with added walls`, '200 ms', time(ms));
  }

  const spiral = generate(bareBoard({ width: 632, height: 632, x2: 316, y2: 316 }), 'spiral', {
    seed: 1,
  });
  const cases = [
    { name: '512×512 braided', maze: generated(512, 'braided') },
    { name: '512×512 noise', maze: generated(512, 'noise', 0.25) },
    { name: '632×632 spiral, 200,000 layers', maze: spiral, breaks: 0 },
    { name: '2048×2048 rooms', maze: generated(2048, 'rooms'), isHeldTo60: false },
  ];
  for (const { name, maze, isHeldTo60 = true, breaks = 1 } of cases) {
    await inBrowser(async (app) => {
      await app.openBare(maze, { breaks });
      await app.page.waitForTimeout(1000);
      const measure = async (what, action) => {
        const { fps, longest } = await smoothness(app.page, action);
        const tasks = longest > 0 ? `longest task ${time(longest)}` : 'no task over 50 ms';
        const isMet = isHeldTo60 ? fps >= SMOOTH_FPS && longest === 0 : null;
        row(
          isMet,
          `${name}: ${what}`,
          isHeldTo60 ? '60 fps' : '',
          `${fps.toFixed(1)} fps, ${tasks}`,
        );
      };
      await measure('painting', () => paint(app, maze.width));
      await app.press('Undo');
      await app.page.waitForTimeout(500);
      await measure('playback', () => play(app));
      await measure('scrubbing', () => scrub(app));
      if (breaks > 0) await measure('painting with a live route', () => paint(app, maze.width));
      if (isHeldTo60) return;
      await app.page.waitForTimeout(3000);
      const megabytes = await app.peakMegabytes();
      row(megabytes <= 500, `${name}: peak memory`, '500 MB', `${whole(megabytes)} MB`);
    });
  }
}
