import { test as base, expect } from '@playwright/test';
import { drive } from '../support/driver.ts';
import { hostSite } from '../support/site.ts';

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, provide) {
    const site = await hostSite();
    await provide(site);
    site.close();
  },

  async app({ page, site }, provide) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(drive(page, site.url));
    expect(errors).toEqual([]);
  },
});

export function expectRows(app, ...rows) {
  return expect.poll(app.rows).toEqual(rows);
}

/** A finished solve keeps its worker for a second, in case another follows. */
export function expectNoWorkers(page) {
  return expect.poll(() => page.workers()).toHaveLength(0);
}

/** The link that Share puts on the clipboard. */
export async function shared({ page, press }) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press('Share');
  await expect(page.getByText(/^Link.* copied\.$/)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Draws a finger up or down the screen. */
export async function swipe(page, [x, fromY], toY) {
  const STEPS = 8;
  const device = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y: fromY }]);
  for (let step = 1; step <= STEPS; step++)
    await touch('touchMove', [{ x, y: fromY + ((toY - fromY) * step) / STEPS }]);
  await touch('touchEnd', []);
}

export async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
