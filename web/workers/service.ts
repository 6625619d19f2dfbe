// The service worker. It holds one whole release, and answers from that alone.
declare const self: ServiceWorkerGlobalScope;

/** `scripts/lib/site/seal.js` puts this first in the file, so each release has a worker of its own. */
declare const RELEASE: {
  id: string;
  /** The page travels here, as a host may redirect or add to HTML. */
  page: string;
  /** Every other file, with its hash. */
  files: Record<string, string>;
};

const { scope } = self.registration;
/** Another site on this origin has another scope, and caches of its own. */
const PREFIX = `chatur ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** Few enough that a slow connection still serves the page. */
const DOWNLOADS_AT_ONCE = 6;

/** A file is kept under its hash, so one that an earlier release or an unfinished download has is not fetched again. */
const keyOf = (name: string, hash: string): string => `${scope}${name}?${encodeURIComponent(hash)}`;

/** Fails unless the file is this release's. */
function download(name: string, integrity: string): Promise<Response> {
  const url = scope + name;
  return fetch(url, { integrity, cache: 'force-cache' }).catch(() =>
    fetch(url, { integrity, cache: 'reload' }),
  );
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = Object.entries(RELEASE.files).values();
  const work = async (): Promise<void> => {
    for (const [name, hash] of files) {
      const key = keyOf(name, hash);
      await cache.put(key, (await caches.match(key)) ?? (await download(name, hash)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A still later release may be filling its cache.
  if (!self.registration.installing) await Promise.all(outdated.map((name) => caches.delete(name)));
  // The first visit, too, must go on without a network.
  await self.clients.claim();
}

async function file(name: string, hash: string): Promise<Response> {
  return (await caches.match(keyOf(name, hash), { cacheName: CACHE })) ?? download(name, hash);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => data === 'take-over' && void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== 'GET' || !address.startsWith(scope)) return;
  const name = address.slice(scope.length);
  const hash = Object.hasOwn(RELEASE.files, name) && RELEASE.files[name];
  if (name === '' || name === 'index.html')
    event.respondWith(
      new Response(RELEASE.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
    );
  else if (hash) event.respondWith(file(name, hash));
});

export {};
