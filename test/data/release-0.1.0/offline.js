const RELEASE = {"id":"65e1cc68432e","files":["icon.svg","index.html","licenses.txt","assets/CheckDialog-B4B4IJ1a.js","assets/CostPalette-DMEpbkT0.js","assets/CounterexampleCard-bv87XcKy.js","assets/Inspector-BjOu6v6n.css","assets/Inspector-DsROCB4e.js","assets/MazeGenerator-BGLqJy0c.js","assets/MistakeDialog-D47yRIz5.js","assets/NamedDialog-BSjpcrUU.js","assets/NamedDialog-CKNg1_Ev.css","assets/Palette-Chw5mPpv.js","assets/Swatch-BPlub6J1.js","assets/check-CykIOnD0.js","assets/checker-entry-BpsuqoE3.js","assets/dices-DfabDt4D.js","assets/entry-Wu-amf3x.js","assets/generators-D4Y5Ir2d.js","assets/index-BUi-wpJs.css","assets/index-CDza7w9Y.js","assets/judges-DR1B7DbI.js","assets/mistakes-CgIaxB6X.js","assets/pictures-B-P-NKoI.js","assets/planner-panels-CGGs-Qu3.js","assets/solve-entry-BYgDowEH.js"],"python":"python-314.0.8/"};
// The service worker. The build puts RELEASE in front of it, so each release is a new script.

const { scope } = self.registration;
const FAMILY = `mazebreak ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const PATIENCE_MS = 3e3;
async function fill() {
	const cache = await caches.open(CACHE);
	await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}
async function install() {
	await fill();
	await self.skipWaiting();
}
/** Any app on the origin can clear the caches, and the browser does not install this script again for that. */
async function refill() {
	const copies = await Promise.all(RELEASE.files.map((file) => caches.match(file, {
		cacheName: CACHE,
		ignoreVary: true
	})));
	if (copies.every(Boolean)) return;
	try {
		// All files or none, so that two releases are never mixed.
		await fill();
	} catch {}
}
/** The release before this one stays, as a tab that is still open may yet ask for its parts. */
async function activate() {
	const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
	await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
	await self.clients.claim();
}
/** The page comes from the network when it can, so that a new release shows at once. */
async function page(request) {
	const cached = await caches.match("index.html", {
		cacheName: CACHE,
		ignoreVary: true
	});
	if (!cached) return fetch(request);
	// A navigation may not be answered with a response that was itself redirected.
	const fallback = new Response(cached.body, cached);
	const fresh = fetch(request).then((response) => response.status >= 500 ? fallback : response, () => fallback);
	const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
	return Promise.race([fresh, late]);
}
async function part(request) {
	const cached = await caches.match(request, {
		cacheName: CACHE,
		ignoreVary: true
	}) ?? await caches.match(request, { ignoreVary: true });
	return cached ?? fetch(request);
}
/** Keeps a file from the first time that it is asked for. */
async function keptPart(event) {
	const { request } = event;
	const cache = await caches.open(CACHE);
	if (await cache.match(request, { ignoreVary: true })) return part(request);
	const response = await part(request);
	// Some hosts answer for a missing file with a page.
	const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
	// If the storage is full, the file is fetched again next time.
	if (response.ok && !isPage) event.waitUntil(cache.put(request, response.clone()).catch(() => {}));
	return response;
}
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page sends one message on each visit.
self.addEventListener("message", (event) => event.waitUntil(refill()));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	if (request.method !== "GET" || !request.url.startsWith(scope)) return;
	const [path] = request.url.slice(scope.length).split(/[?#]/);
	if (path === "" || path === "index.html") event.respondWith(page(request));
	else if (path.startsWith(RELEASE.python)) event.respondWith(keptPart(event));
	else if (path.startsWith("assets/") || RELEASE.files.includes(path)) event.respondWith(part(request));
});
