// The service worker. The build puts RELEASE in front of it, so each release is a new script.
export {};

declare const RELEASE: {
  readonly id: string;
  readonly files: readonly string[];
  readonly python: string;
};

// TypeScript's worker types cannot be loaded beside its DOM types, so this is the part in use.
interface LifeEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'fetch' | 'message',
    listener: (event: LifeEvent) => void,
  ): void;
};

const { scope } = self.registration;
const FAMILY = `mazebreak ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const PATIENCE_MS = 3000;

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function install(): Promise<void> {
  await fill();
  await self.skipWaiting();
}

/** Any app on the origin can clear the caches, and the browser does not install this script again for that. */
async function refill(): Promise<void> {
  const copies = await Promise.all(
    RELEASE.files.map((file) => caches.match(file, { cacheName: CACHE, ignoreVary: true })),
  );
  if (copies.every(Boolean)) return;
  try {
    // All files or none, so that two releases are never mixed.
    await fill();
  } catch {
    // The host is out of reach, or has a newer release, which fills a cache of its own.
  }
}

/** The release before this one stays, as a tab that is still open may yet ask for its parts. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page comes from the network when it can, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const cached = await caches.match('index.html', { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  // A navigation may not be answered with a response that was itself redirected.
  const fallback = new Response(cached.body, cached);
  const fresh = fetch(request).then(
    (response) => (response.status >= 500 ? fallback : response),
    () => fallback,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  return Promise.race([fresh, late]);
}

async function part(request: Request): Promise<Response> {
  const cached =
    (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true }));
  return cached ?? fetch(request);
}

/** Keeps a file from the first time that it is asked for. */
async function keptPart(event: LifeEvent): Promise<Response> {
  const { request } = event;
  const cache = await caches.open(CACHE);
  if (await cache.match(request, { ignoreVary: true })) return part(request);
  const response = await part(request);
  // Some hosts answer for a missing file with a page.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
  // If the storage is full, the file is fetched again next time.
  if (response.ok && !isPage) event.waitUntil(cache.put(request, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// The page sends one message on each visit.
self.addEventListener('message', (event) => event.waitUntil(refill()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith(RELEASE.python)) event.respondWith(keptPart(event));
  else if (path.startsWith('assets/') || RELEASE.files.includes(path))
    event.respondWith(part(request));
});
