import { chromium } from '@playwright/test';
import { launchOptions } from '../../build/browsers.js';
import { drive } from '../support/driver.ts';
import { hostSite } from '../support/site.ts';
import { peakMemory } from './peak-memory.js';

/** Runs `action` on the built page, in a browser of its own. */
export async function inBrowser(action) {
  const site = await hostSite();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    // tsx wraps named functions in this helper, even those that are sent to the page.
    await page.addInitScript('window.__name = (value) => value');
    return await action({ ...drive(page, site.url), site, peakMegabytes: () => peakOf(browser) });
  } finally {
    await browser.close();
    site.close();
  }
}

/** The peak resident memory of the tab's process, workers included. Linux only. */
async function peakOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => peakMemory(id));
  return Math.max(...peaks);
}

/** Frames a second, and the longest main-thread task over 50 ms, while `action` runs. */
export async function smoothness(page, action) {
  await page.evaluate(() => {
    const watch = (window.watch = { frames: [], longest: 0, isOver: false });
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        watch.longest = Math.max(watch.longest, duration);
    }).observe({ type: 'longtask' });
    const tick = (now) => watch.isOver || (watch.frames.push(now), requestAnimationFrame(tick));
    requestAnimationFrame(tick);
  });
  await action();
  await page.waitForTimeout(100);
  const { frames, longest } = await page.evaluate(() =>
    Object.assign(window.watch, { isOver: true }),
  );
  return { fps: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]), longest };
}

/** Holds the mouse down and moves it back and forth, one event a frame. */
export async function scribble(page, [left, top], [right, bottom]) {
  const MOVES = 180;
  await page.mouse.move(left, top);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    const share = (1 - Math.cos(move / 8)) / 2;
    await page.mouse.move(left + share * (right - left), top + (move / MOVES) * (bottom - top));
  }
  await page.mouse.up();
}
