import { bareBoard } from '../support/mazes.ts';
import { expect, PHONE, test } from './fixtures.ts';

for (const { device, options, gigabytes, megabytes } of [
  { device: 'a desktop with 16 GB', options: {}, gigabytes: 16, megabytes: 600 },
  { device: 'a desktop with 4 GB', options: {}, gigabytes: 4, megabytes: 300 },
  { device: 'a desktop that does not say', options: {}, megabytes: 600 },
  { device: 'a phone with 8 GB', options: PHONE, gigabytes: 8, megabytes: 300 },
  { device: 'a phone with 0.5 GB', options: PHONE, gigabytes: 0.5, megabytes: 50 },
  { device: 'a phone that does not say', options: PHONE, megabytes: 150 },
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test(`a search may take ${megabytes} MB`, async ({ app, page }) => {
      await page.addInitScript((value) => {
        Object.defineProperty(navigator, 'deviceMemory', { value });
        window.Worker = class extends Worker {
          postMessage(request) {
            window.memoryGiven ??= /"memory":(\d+)/.exec(JSON.stringify(request))?.[1];
            super.postMessage(request);
          }
        };
      }, gigabytes);
      await app.openToMaximize(bareBoard({ width: 5, height: 5 }));
      await app.press('Maximize');
      await expect(app.result).toContainText('17 cells');
      expect(await page.evaluate(() => window.memoryGiven / 1e6)).toBe(megabytes);
    });
  });
}
