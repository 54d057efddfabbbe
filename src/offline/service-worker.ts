/// <reference lib="webworker" />
/** Keeps each edition that is used on this device. It fetches only the site's own files, and never sees a log. */
import { editionFrom, OFFLINE_PAGE, type SiteFile } from './site-files.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build, so any change to the site is also a change to this script. */
declare const SITE_FILES: [path: string, file: SiteFile][];

/** Enough to hide a slow network's delay, and few enough to leave a page some connections. */
const AT_ONCE = 4;

const files = new Map(SITE_FILES);
const { scope } = self.registration;
/** Several copies of the site can share a host. */
const CACHE = `agent-loop-lab-${scope}`;

const pathOf = (url: string) =>
  (url.startsWith(scope) ? url.slice(scope.length) : url).replace(/(index\.html)?([?#].*)?$/, '');

/** Two versions of a file can be stored side by side, and a file that has not changed is not fetched again. */
const keyOf = (path: string) => `${scope}${path}?${files.get(path)?.revision}`;

/** Storage that fails must not take the site down with it. */
const stored = (path: string) => caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
const storedKeys = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url);

async function download(path: string): Promise<void> {
  if (await stored(path)) return;
  // The browser's own copy will do only where the name changes with the contents.
  const response = await fetch(scope + path, { cache: path.startsWith('_astro/') ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${path} could not be fetched.`);
  // A copy, because a browser refuses a stored page that came by way of a redirect.
  await (await caches.open(CACHE)).put(keyOf(path), new Response(response.body, response));
}

/** A second page asks for the same files while the first one's are still arriving. */
const downloads = new Map<string, Promise<void>>();

function downloadOnce(path: string): Promise<void> {
  const running = downloads.get(path) ?? download(path).finally(() => downloads.delete(path));
  downloads.set(path, running);
  return running;
}

/** Fetches what is missing of the editions of some pages, and says whether they are now whole. */
async function storeEditions(pages: string[]): Promise<boolean> {
  const present = new Set(await storedKeys());
  const wanted = new Set(pages.flatMap((page) => editionFrom(files, page)));
  const missing = [...wanted].filter((path) => !present.has(keyOf(path))).values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const path of missing) await downloadOnce(path);
  });
  return (await Promise.allSettled(lanes)).every(({ status }) => status === 'fulfilled');
}

/** A new version must hold what the old one held before it can take its place. */
async function prepareUpdate(): Promise<void> {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = [...open.map(({ url }) => url), ...(await storedKeys())]
    .map(pathOf)
    .filter((path) => path.endsWith('/'));
  if (!(await storeEditions(pages))) throw new Error('The new version could not be stored.');
}

async function dropOldVersions(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE && name.endsWith(`-${scope}`)) await caches.delete(name);
  const cache = await caches.open(CACHE);
  for (const key of await storedKeys()) if (key !== keyOf(pathOf(key))) await cache.delete(key);
}

async function respond(request: Request): Promise<Response> {
  const path = pathOf(request.url);
  if (files.has(`${path}/`)) return Response.redirect(`${scope}${path}/${new URL(request.url).search}`);
  try {
    return (await stored(path)) ?? (await fetch(request));
  } catch {
    return (request.mode === 'navigate' && (await stored(OFFLINE_PAGE))) || Response.error();
  }
}

// The first version serves the open page at once. A later one waits until every tab has closed.
self.addEventListener('install', (event) => self.registration.active && event.waitUntil(prepareUpdate()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldVersions().then(() => self.clients.claim())));

// A message from a page asks for its edition to be stored.
self.addEventListener('message', (event) => {
  const page = event.source as Client;
  event.waitUntil(storeEditions([pathOf(page.url)]).then((isWhole) => isWhole && page.postMessage('stored')));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) event.respondWith(respond(request));
});
