// Keeps one whole version of the site for use offline. `cargo xtask site` puts this file at the site's root,
// after a line that defines RELEASE. The saved game is in the page's own storage, which nothing here touches.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
/** @param {string} name */
const urlOf = (name) => new URL(name, scope).href;
const [shell, onDemand] = [RELEASE.shell.map(urlOf), RELEASE.onDemand.map(urlOf)];

// Several copies of the site may share an origin, and so its caches.
const cachePrefix = `sudokulens ${scope} `;
const cacheName = cachePrefix + RELEASE.version;

/** @param {string[]} urls */
async function keep(urls) {
  const cache = await caches.open(cacheName);
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
}

async function install() {
  const usedBefore = await Promise.all(onDemand.map((url) => caches.match(url)));
  await keep([...shell, ...onDemand.filter((_, index) => usedBefore[index])]);
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function answer(url) {
  const kept = await caches.match(url, { cacheName });
  if (kept) return kept;
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) {
    // A full disk must not cost the answer itself.
    await (await caches.open(cacheName)).put(url, response.clone()).catch(() => {});
  }
  return response;
}

/** Another open tab would go on with the old code and the new files. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone());
  if (event.data === "keep-everything") event.waitUntil(keep(onDemand));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && (shell.includes(url) || onDemand.includes(url))) event.respondWith(answer(url));
});
