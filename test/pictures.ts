// npm run pictures: retakes the pictures in docs/ from the built page.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { testLaunchOptions } from '../build/browsers.js';
import { drive } from './support/driver.ts';
import { hostSite, ROOT } from './support/site.ts';
import { wrong } from './support/solutions.ts';

const saying = (app, words) => app.result.getByText(words).waitFor();

const SCREENSHOTS = {
  async solve(app) {
    await saying(app, 'breaks the wall');
  },
  async steps(app) {
    await app.press('Examples');
    await app.page.getByRole('button', { name: /^Save the break/ }).click();
    await app.press('Step through');
    for (let layer = 0; layer < 4; layer++) await app.press('Next layer');
    await app.press('Next state');
  },
  async 'test-my-code'(app) {
    await app.press('Test my code');
    await app.page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(wrong('foobar.one-flag.py').source);
    await app.press('Run the tests');
    await app.region('Failed test').waitFor();
  },
  async maximize(app) {
    await app.press('Maximize');
    await saying(app, 'no fewer walls will do');
  },
};

const site = await hostSite();
const browser = await chromium.launch(testLaunchOptions());

async function visit() {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const app = drive(page, site.url);
  await app.open();
  return app;
}

for (const [name, arrange] of Object.entries(SCREENSHOTS)) {
  const app = await visit();
  await arrange(app);
  await app.button('Stop').waitFor({ state: 'detached' });
  await app.page.mouse.move(0, 0);
  await app.layout();
  await app.page.screenshot({ path: join(ROOT, 'docs', `${name}.png`) });
}

const app = await visit();
await app.press('Export');
await app.page.getByLabel('Picture size').selectOption('Small');
const download = app.page.waitForEvent('download');
await app.page.getByRole('button', { name: /GIF/ }).click();
await (await download).saveAs(join(ROOT, 'docs/search.gif'));

await browser.close();
site.close();
