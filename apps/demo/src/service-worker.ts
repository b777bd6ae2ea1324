// Keeps the page's files for offline use. A new version waits until every tab of the old one has closed, so it never
// takes files from under a run.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { HEADERS } from '../headers.ts';

// The DOM's types and a service worker's cannot be loaded together, so these are the few that are used.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: 'activate', listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

/** Static hosts rarely send these headers, so from the second visit on they come from here. */
async function withHeaders({ response }: { response: Response }): Promise<Response> {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

addPlugins([{ handlerWillRespond: withHeaders }]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

/** A visitor who has an older page may still hold 15 MB of its CPU runtime here. */
const OLD_CACHE = `gistlens-runtime-${self.registration.scope}`;
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([caches.delete(OLD_CACHE), self.clients.claim()])),
);
