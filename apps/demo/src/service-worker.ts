// Keeps the page's files for offline use: most at once, and the rest when they are first used. A new version waits until
// every tab of the old one has closed, so it never takes files from under a run.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { HEADERS } from '../headers.ts';
import { ON_DEMAND } from '../on-demand.ts';

// The DOM's types and a service worker's cannot be loaded together, so these are the few that are used.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
/** Its name ends as that of Workbox's cache does, which is how the page finds both to erase them. */
const USED = `gistlens-used-${scope}`;

const files = self.__WB_MANIFEST;
const onDemand = files.filter(({ revision }) => revision === ON_DEMAND).map(({ url }) => new URL(url, scope).href);

const isErased = async () => !(await caches.keys()).some((name) => name.endsWith(scope));

/** Static hosts rarely send these headers, so from the second visit on they come from here. */
async function withHeaders({ request, response }: { request: Request; response: Response }): Promise<Response> {
  // After an erase the page comes from the host, perhaps in a later version, whose workers would not get the headers.
  if (request.mode === 'navigate' && (await isErased())) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

async function fetchOnce(url: string): Promise<Response> {
  const kept = await caches.match(url, { cacheName: USED, ignoreVary: true });
  const response = kept ?? (await fetch(url));
  // Some hosts answer with the page itself for a file that is gone.
  const isWhole = response.status === 200 && !response.headers.get('Content-Type')?.includes('html');
  // With no room to keep it, it still works online.
  if (!kept && isWhole && !(await isErased()))
    await (await caches.open(USED)).put(url, response.clone()).catch(() => {});
  return response;
}

const usedUrls = async () =>
  ((await caches.has(USED)) ? await (await caches.open(USED)).keys() : []).map(({ url }) => url);
const withoutHash = (url: string) => url.replace(/-[\w-]{8}(?=\.\w+$)/, '');

/** What has worked offline goes on doing so in a new version. */
async function renewUsed(): Promise<void> {
  const used = new Set((await usedUrls()).map(withoutHash));
  await Promise.all(onDemand.filter((url) => used.has(withoutHash(url))).map(fetchOnce));
}

async function dropOutdated(): Promise<void> {
  for (const url of await usedUrls()) if (!onDemand.includes(url)) await (await caches.open(USED)).delete(url);
}

addPlugins([{ handlerWillRespond: withHeaders }]);
precacheAndRoute(
  files.filter(({ revision }) => revision !== ON_DEMAND),
  { ignoreURLParametersMatching: [/./] },
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  // Only what is under assets/ has its content's hash in its name, and so never changes.
  if (request.method === 'GET' && onDemand.includes(request.url) && request.url.startsWith(`${scope}assets/`))
    event.respondWith(fetchOnce(request.url).then((response) => withHeaders({ request, response })));
});
self.addEventListener('install', (event) => event.waitUntil(renewUsed()));

// The page gives it a new address only to bring erased files back. That is no new version, and has nothing to wait for.
self.addEventListener('install', () => self.registration.active?.scriptURL !== location.href && self.skipWaiting());

/** A visitor who has an older page may still hold 15 MB of its CPU runtime here. */
const OLD_CACHE = `gistlens-runtime-${scope}`;
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([caches.delete(OLD_CACHE), dropOutdated(), self.clients.claim()])),
);
