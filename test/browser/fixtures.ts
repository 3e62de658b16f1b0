import { test as base, expect } from '@playwright/test';
import { drive } from '../support/driver.ts';
import { hostSite } from '../support/site.ts';

export { expect };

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

export async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
