// Workbox copies the text of the functions here into the service worker, so they can use nothing
// else from this file.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';

/** The page comes from the network when it can, so that a new release shows at once. */
const PAGE = {
  urlPattern: ({ url }) =>
    (url.origin + url.pathname).replace(/index\.html$/, '') === self.registration.scope,
  handler: 'NetworkFirst',
  options: {
    networkTimeoutSeconds: 3,
    plugins: [
      {
        // Release 0.1.0 named its caches in this way.
        handlerWillStart: async () => {
          for (const name of await caches.keys())
            if (name.startsWith(`mazebreak ${self.registration.scope} `)) await caches.delete(name);
        },
        fetchDidSucceed: ({ response }) =>
          response.status < 500 ? response : Promise.reject(new Error('The host is down.')),
        // Only the page that was installed together with its scripts is sure to work offline.
        cacheWillUpdate: () => null,
        cachedResponseWillBeUsed: () =>
          caches.match('index.html', { ignoreSearch: true, ignoreVary: true }),
      },
    ],
  },
};

/** A tab may show a newer release than the worker in charge, which does not know its files. */
const NEWER_ASSETS = {
  urlPattern: ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  handler: async ({ request }) =>
    (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
};

/** Python is many times the size of the rest, so it is cached only when it is used. */
const PYTHON = {
  urlPattern: ({ url }) => url.href.startsWith(`${self.registration.scope}python-`),
  handler: 'CacheFirst',
  options: {
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        // Some hosts answer for a missing file with a page.
        cacheWillUpdate: ({ response }) =>
          response.ok && !response.headers.get('Content-Type')?.startsWith('text/html')
            ? response
            : null,
        // A new version takes the place of the last.
        cacheDidUpdate: async ({ cacheName, request }) => {
          const cache = await caches.open(cacheName);
          for (const file of await cache.keys())
            if (!file.url.startsWith(new URL('.', request.url).href)) await cache.delete(file);
        },
      },
    ],
  },
};

/** Vite lists the licences of what it bundles, and Workbox bundles the service worker itself. */
function workboxNotice() {
  const read = (name) => readFileSync(join('node_modules/workbox-core', name), 'utf8');
  return {
    name: 'workbox-notice',
    writeBundle({ dir }) {
      const { version, license } = JSON.parse(read('package.json'));
      const notice = `\n## workbox - ${version} (${license})\n\n${read('LICENSE')}`;
      appendFileSync(join(dir, 'licenses.txt'), notice);
    },
  };
}

/**
 * Writes the service worker. A new one waits until the site's tabs are closed before it drops the
 * files of the last, since an open tab may still ask for them.
 */
export function offline() {
  const worker = VitePWA({
    // Browsers that hold an earlier release look for its successor under this name.
    filename: 'offline.js',
    injectRegister: false,
    manifest: false,
    workbox: {
      cacheId: 'mazebreak',
      globPatterns: ['**/*'],
      globIgnores: ['python-*/**', 'sandboxed.js'],
      // Under its own address, the page would always be served from the cache.
      modifyURLPrefix: { 'index.html': 'index.html?offline' },
      navigateFallback: null,
      runtimeCaching: [PAGE, NEWER_ASSETS, PYTHON],
      clientsClaim: true,
      // This would also delete the caches of other apps in folders below the site.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });
  return [worker, workboxNotice()];
}
