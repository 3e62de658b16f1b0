import { downloaded, expect, test } from './fixtures.ts';

const release = (id) => (name, content) =>
  name === 'offline.js'
    ? content.replace(/"id":"\w+"/, `"id":"${id}"`)
    : content.replace('<title>Mazebreak', `<title>${id}`);

const cachedReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

async function settled(page) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (
      registration.installing ||
      registration.waiting ||
      registration.active.state !== 'activated'
    ) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
}

test('after one visit everything works with the host gone', async ({ app, page, site }) => {
  await app.open();
  await settled(page);
  site.close();
  await page.reload();
  await expect(app.result).toContainText('cells');
  await app.press('Maximize');
  await expect(app.button('Keep this maze')).toBeVisible();
  await app.press('Export');
  expect((await downloaded(app, 'SVG')).toString()).toContain('<svg');
});

test('a new release replaces the cached one', async ({ app, page, site }) => {
  for (const id of ['first', 'second', 'third']) {
    site.rewrite = release(id);
    await app.open();
    await expect(page).toHaveTitle(id);
    await settled(page);
  }
  expect(await cachedReleases(page)).toEqual(['second', 'third']);
  site.close();
  await page.reload();
  await expect(page).toHaveTitle('third');
});

for (const { loss, isWhole } of [
  { loss: 'the caches', isWhole: true },
  { loss: 'the scripts in them', isWhole: false },
]) {
  test(`the next visit refills the copy after another app clears ${loss}`, async ({
    app,
    page,
    site,
  }) => {
    const cachedFiles = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await app.open();
    await settled(page);
    const files = await cachedFiles();
    await page.goto(site.publish('<title>Another app</title>'));
    await page.evaluate(async (clearsAll) => {
      const [name] = await caches.keys();
      const cache = await caches.open(name);
      for (const file of await cache.keys()) if (file.url.endsWith('.js')) await cache.delete(file);
      if (clearsAll) await caches.delete(name);
    }, isWhole);
    await app.open();
    await expect.poll(cachedFiles).toBe(files);
    site.close();
    await page.reload();
    await expect(app.result).toContainText('cells');
  });
}
