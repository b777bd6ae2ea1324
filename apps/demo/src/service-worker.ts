// Keeps the page's files for offline use. A new version waits until every tab of the old one has closed, so it never
// takes files from under a run.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { HEADERS } from '../headers.ts';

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
};

/** Static hosts rarely send these headers, so from the second visit on they come from here. */
async function withHeaders({ request, response }: { request: Request; response: Response }): Promise<Response> {
  // After an erase the page comes from the host, perhaps in a later version, whose workers would not get the headers.
  const isOurs = (name: string) => name.endsWith(self.registration.scope);
  if (request.mode === 'navigate' && !(await caches.keys()).some(isOurs)) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

addPlugins([{ handlerWillRespond: withHeaders }]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The page gives it a new address only to bring erased files back. That is no new version, and has nothing to wait for.
self.addEventListener('install', () => self.registration.active?.scriptURL !== location.href && self.skipWaiting());

/** A visitor who has an older page may still hold 15 MB of its CPU runtime here. */
const OLD_CACHE = `gistlens-runtime-${self.registration.scope}`;
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([caches.delete(OLD_CACHE), self.clients.claim()])),
);
