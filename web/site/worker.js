// The service worker: keeps one version of the site for use offline. scripts/web fills in the @s.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ['./', 'icon.png', 'icon.svg', 'manifest.json', ...'@FILES@'.split(' ')];
// One host may serve several copies, and other sites besides.
const PREFIX = `pixel-puzzles ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const OPTIONS = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };

async function fill() {
  const answers = await Promise.all(FILES.map((file) => fetch(file, { cache: 'no-cache' })));
  // A page of another version, as a server has while it is updated, would never start offline.
  const isOurs = (await answers[0].clone().text()).includes('app-@VERSION@/');
  if (!isOurs || !answers.every(({ ok }) => ok)) throw new Error('The site is being updated.');
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, answers[index])));
}

/** A browser that is short of room may empty the cache, and yet keep the worker. */
async function refill() {
  const kept = await Promise.all(FILES.map((file) => caches.match(file, OPTIONS)));
  // Offline, the next visit tries again.
  if (kept.includes(undefined)) await fill().catch(() => {});
}

async function install() {
  await fill();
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
  return (await caches.match(url, OPTIONS)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(refill());
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
