// The service worker: keeps one version of the site for use offline. scripts/web fills in the @s.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ['./', 'icon.png', 'icon.svg', 'manifest.json', ...'@FILES@'.split(' ')];
// One host may serve several copies, and other sites besides.
const PREFIX = `pixel-puzzles ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  // A page of another version, as a server has while it is updated, would never start offline.
  const page = await (await cache.match('./'))?.text();
  if (!page?.includes('app-@VERSION@/')) throw new Error('The site is being updated.');
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  if (url.href.startsWith(`${worker.registration.scope}index.html`)) url.pathname += '/..';
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
