// Keeps the site for use offline. `cargo xtask site` puts this file at the site's root, after a line that defines
// RELEASE. The saved game is in the page's own storage, which nothing here touches.
//
// Each release fills a cache of its own. The oldest whole one is served, until a visit begins with no other tab open
// and drops all but the newest. Any release's worker can do this, because a browser may take minutes to swap workers.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
/** @param {string} name */
const urlOf = (name) => new URL(name, scope).href;
const onDemand = RELEASE.onDemand.map(urlOf);

// Several copies of the site may share an origin, and so its caches.
const cachePrefix = `sudokulens ${scope} `;

/** The names of the caches, oldest first, and of those that are whole. */
async function releases() {
  const all = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  // `addAll` keeps every file or none.
  const pages = await Promise.all(all.map((cacheName) => caches.match(scope, { cacheName })));
  return { all, whole: all.filter((_, index) => pages[index]) };
}

/** @type {(cacheName: string, urls: string[]) => Promise<void>} */
async function keep(cacheName, urls) {
  const cache = await caches.open(cacheName);
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
}

async function install() {
  const usedBefore = await Promise.all(onDemand.map((url) => caches.match(url)));
  const urls = [...RELEASE.shell.map(urlOf), ...onDemand.filter((_, index) => usedBefore[index])];
  await keep(`${cachePrefix}${RELEASE.version} ${Date.now()}`, urls);
}

/**
 * Another open tab would go on with the old code and the new files.
 * @param {number} ownTabs
 * @returns {Promise<boolean>} whether another release is served from now on
 */
async function updateIfAlone(ownTabs) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > ownTabs) return false;
  const { all, whole } = await releases();
  const newest = all.findLastIndex((name) => whole.includes(name));
  await Promise.all(all.filter((_, index) => index < newest).map((name) => caches.delete(name)));
  return whole.length > 1;
}

/**
 * During a reload the tab's old page still counts as open, and browsers do not agree on how to tell a reload from a
 * second tab. So the new page asks, once it is the only one.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function updateFor(page) {
  if (await updateIfAlone(1)) page?.postMessage("updated");
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (request.mode === "navigate" && url === scope) await updateIfAlone(0);
  const [cacheName] = (await releases()).whole;
  const kept = cacheName && (await caches.match(url, { cacheName }));
  if (kept) return kept;
  if (!cacheName || !onDemand.includes(url)) return fetch(request);
  const response = await fetch(url, { cache: "no-cache" });
  // A full disk must not cost the answer itself.
  if (response.ok) await (await caches.open(cacheName)).put(url, response.clone()).catch(() => {});
  return response;
}

async function keepEverything() {
  for (const cacheName of (await releases()).whole) {
    const kept = await Promise.all(onDemand.map((url) => caches.match(url, { cacheName })));
    if (!kept.every(Boolean)) await keep(cacheName, onDemand);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep-everything") event.waitUntil(keepEverything());
  if (event.data === "update") event.waitUntil(updateFor(event.source));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
