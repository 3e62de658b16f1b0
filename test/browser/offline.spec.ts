import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { drive } from '../support/driver.ts';
import { DATA } from '../support/mazes.ts';
import { downloaded, expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

const DIALOG = /assets\/NamedDialog[\w-]+\.js/;

/** Makes the host serve another release. One without the dialogs' script stands for one that renamed it. */
function release(title, { hasDialogs = true } = {}) {
  return (name, content) => {
    if (name === 'index.html') return content.replace('<title>Mazebreak', `<title>${title}`);
    if (name !== 'offline.js') return hasDialogs || !DIALOG.test(name) ? content : null;
    const revised = content.replace(/(index\.html\?offline",revision:")\w+/, `$1${title}`);
    return hasDialogs ? revised : revised.replace(DIALOG, 'icon.svg?again');
  };
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** Loads the page anew, and waits until the worker that this visit registers has cached the site. */
async function visit({ page, open }) {
  await page.goto('about:blank');
  await open();
  const isCached = async () => {
    const { waiting, active } = await navigator.serviceWorker.ready;
    const { scriptURL, state } = waiting ?? active;
    return scriptURL.split('?')[1] > performance.timeOrigin && state !== 'activating';
  };
  await expect.poll(() => page.evaluate(isCached), { intervals: [100] }).toBe(true);
}

/** Goes to another page of the host, and waits for the newest worker to take over. */
async function leave(page, site) {
  await page.goto(site.publish('<title>Another app</title>'));
  const hasTakenOver = async (scope) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
    return !waiting && active.state === 'activated';
  };
  await expect.poll(() => page.evaluate(hasTakenOver, site.url)).toBe(true);
}

async function expectToExport(app) {
  await app.press('Export');
  expect((await downloaded(app, 'SVG')).toString()).toContain('<svg');
}

test('after one visit everything works with the host gone', async ({ app, page, site }) => {
  await visit(app);
  expect((await cachedFiles(page)).join()).not.toMatch(/python-|sandboxed/);
  site.close();
  await page.goto(`${site.url}index.html?from=chat`);
  await expect(app.result).toContainText('cells');
  await page.goto(site.url);
  await app.press('Maximize');
  await expect(app.button('Keep this maze')).toBeVisible();
  await expectToExport(app);
  await app.press('Close');
  await app.board.press('?');
  await app.press('Algorithms');
  await expect(page.getByRole('article', { name: 'Algorithms' })).toBeVisible();
});

test('the cached page stands in for a host that fails or hangs', async ({ app, page, site }) => {
  await visit(app);
  for (const answer of [(response) => response.writeHead(503).end(), () => {}]) {
    site.answerInstead = answer;
    await page.reload();
    await expect(app.result).toContainText('cells');
  }
});

test('a new release shows at once, spares an open tab, and then replaces the cached one', async ({
  app,
  page,
  context,
  site,
}) => {
  await visit(app);
  site.rewrite = release('second', { hasDialogs: false });
  const other = drive(await context.newPage(), site.url);
  await visit(other);
  await expect(other.page).toHaveTitle('second');
  await other.page.close();
  await expectToExport(app);

  await leave(page, site);
  expect((await cachedFiles(page)).join()).not.toMatch(DIALOG);
  site.close();
  await app.open();
  await expect(page).toHaveTitle('second');
});

test('a new release works with the host gone before its worker takes over', async ({
  app,
  context,
  site,
}) => {
  site.rewrite = release('first', { hasDialogs: false });
  await visit(app);
  site.rewrite = release('second');
  const other = drive(await context.newPage(), site.url);
  await visit(other);
  site.close();
  await expectToExport(other);
});

test('a visitor with the worker of 0.1.0 gets the new site, and the old caches go', async ({
  app,
  page,
  site,
}) => {
  const oldSite = {
    'index.html': "<script>navigator.serviceWorker.register('./offline.js')</script>",
    'offline.js': readFileSync(join(DATA, 'release-0.1.0/offline.js'), 'utf8').replace(
      /"files":\[.*?\]/,
      '"files":["index.html"]',
    ),
  };
  const cacheNames = () => page.evaluate(() => caches.keys());
  site.rewrite = (name) => oldSite[name] ?? null;
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [oldCache] = await cacheNames();

  site.rewrite = (_, content) => content;
  await visit(app);
  await leave(page, site);
  expect(await cacheNames()).toContain(oldCache);
  site.close();
  await app.open();
  await expect(app.result).toContainText('cells');
  expect(await cacheNames()).not.toContain(oldCache);
});

test('the next visit refills the copy after another app clears it, or a part of it', async ({
  app,
  page,
  site,
}) => {
  const clearScripts = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const file of await cache.keys()) if (file.url.endsWith('.js')) await cache.delete(file);
  };
  const clearAll = async () => Promise.all((await caches.keys()).map((key) => caches.delete(key)));
  await visit(app);
  const files = new Set(await cachedFiles(page));
  for (const clear of [clearScripts, clearAll]) {
    await leave(page, site);
    await page.evaluate(clear);
    await visit(app);
    expect(new Set(await cachedFiles(page))).toEqual(files);
  }
  site.close();
  await page.reload();
  await expect(app.result).toContainText('cells');
});

test('only Python’s latest version is cached, and never a page that a host sent for it', async ({
  app,
  page,
  site,
}) => {
  const cachedPython = async () => (await cachedFiles(page)).filter((url) => /python-/.test(url));
  const ask = (name, type) => {
    site.answerInstead = (response) => response.writeHead(200, { 'Content-Type': type }).end();
    return page.evaluate(async (address) => (await fetch(address)).text(), name);
  };
  await visit(app);
  await ask('python-1/pyodide.mjs', 'text/javascript');
  await expect.poll(cachedPython).toEqual([`${site.url}python-1/pyodide.mjs`]);
  await ask('python-2/pyodide.asm.wasm', 'text/html');
  await ask('python-2/pyodide.mjs', 'text/javascript');
  await expect.poll(cachedPython).toEqual([`${site.url}python-2/pyodide.mjs`]);
});

test('the whole app runs in a sandboxed frame, which refuses a service worker', async ({
  page,
  site,
}) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.clock.install();
  await page.goto(site.publish(`<iframe sandbox="allow-scripts" src="${site.url}"></iframe>`));
  const result = page.frameLocator('iframe').getByRole('status', { name: 'Result' });
  await expect(result).toContainText('cells');
  await page.clock.fastForward(5000);
  await expect(result).toContainText('cells');
  expect(errors).toEqual([]);
});
