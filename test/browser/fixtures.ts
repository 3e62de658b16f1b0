import AxeBuilder from '@axe-core/playwright';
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

/** Leaves a second variant of a test to `npm run test:long`. */
export const longIf = (isLong) => ({ tag: isLong ? '@long' : [] });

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

/** The address is written a moment late, and until then it may hold a level that has no plain rows. */
export function expectRows(app, ...rows) {
  return expect(async () => expect(await app.rows()).toEqual(rows)).toPass({ timeout: 30_000 });
}

/** A finished solve keeps its worker for a second, in case another follows. */
export function expectNoWorkers(page) {
  return expect.poll(() => page.workers()).toHaveLength(0);
}

export async function expectNoViolations(page) {
  // The legacy mode opens no second page. It cannot see into frames, and there are none to see.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** The answer comes before the last layers of its search, so a test that reads pixels waits for this. */
export function expectIdle(app) {
  return expect(app.button('Stop')).toHaveCount(0);
}

export function allowMotion(page) {
  return page.emulateMedia({ reducedMotion: 'no-preference' });
}

/** Playback goes by the time of each frame, so this holds it where it is. Gives a way to let it go on. */
export async function holdPlayback(page) {
  const held = await page.evaluateHandle(() => {
    const [request, heldAt] = [requestAnimationFrame, performance.now()];
    window.requestAnimationFrame = (callback) => request(() => callback(heldAt));
    return request;
  });
  return () => held.evaluate((request) => void (window.requestAnimationFrame = request));
}

/** Stops the page's timers, so that no time limit runs out. The clock must have been installed. */
export function pauseClock(page) {
  return page.clock.pauseAt(Date.now() + 60_000);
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

/** The colour of a picture at a share of its width and height. */
export function colourIn(page, bytes, type, shares) {
  return page.evaluate(
    async ([source, across, down]) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(across * image.width, down * image.height, 1, 1);
      return `#${Array.from(data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    },
    [`data:${type};base64,${bytes.toString('base64')}`, ...shares],
  );
}
