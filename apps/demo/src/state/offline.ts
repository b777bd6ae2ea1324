// The page's side of the service worker: whether the page works offline yet, and removing what it keeps.

/**
 * Held by each tab that the service worker has isolated. Such a tab may start only workers that come with the same
 * headers, which on most static hosts only the service worker adds.
 */
const ISOLATED = 'gistlens-isolated';

const SCRIPT = 'service-worker.js';

/** Other applications may share this origin. Our caches are named after our scope. */
const cachesOf = async ({ scope }: ServiceWorkerRegistration) =>
  (await caches.keys()).filter((name) => name.endsWith(scope));

/** `stale` is a service worker that has outlived an erase. Only a script at a new address installs the files again. */
async function register(): Promise<{ registration: ServiceWorkerRegistration; stale?: ServiceWorker }> {
  const { serviceWorker } = navigator;
  const known = (await serviceWorker.getRegistration())?.active?.scriptURL;
  const registration = await serviceWorker.register(
    known?.startsWith(new URL(SCRIPT, document.baseURI).href) ? known : SCRIPT,
  );
  const { active } = registration;
  if (!active || (await cachesOf(registration)).length) return { registration };
  return { registration: await serviceWorker.register(`${SCRIPT}?${Date.now()}`), stale: active };
}

const LONGEST_WAIT_MS = 10_000;

/** What is fetched on demand is kept only once the service worker has taken over, which on a first visit takes a moment. */
export async function untilFilesAreKept(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker?.getRegistration().catch(() => undefined);
  const starting = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (!starting || serviceWorker.controller || starting.state === 'activated') return;
  await new Promise((resolve) => {
    starting.addEventListener('statechange', () => /activated|redundant/.test(starting.state) && resolve(undefined));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

export class Offline {
  state: 'unavailable' | 'preparing' | 'ready' = 'unavailable';
  hasUpdate = false;
  readonly #onChange: () => void;
  #registration?: ServiceWorkerRegistration;
  #isErased = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async start(): Promise<void> {
    if (import.meta.env.DEV) return;
    try {
      if (crossOriginIsolated && navigator.serviceWorker.controller) {
        void navigator.locks.request(ISOLATED, { mode: 'shared' }, () => new Promise(() => {}));
      }
      const { registration, stale } = await register();
      const look = () => {
        if (this.#isErased) return;
        const { installing, waiting } = registration;
        const active = registration.active === stale ? null : registration.active;
        this.state =
          active?.state === 'activated' ? 'ready' : active || installing || waiting ? 'preparing' : 'unavailable';
        this.hasUpdate = Boolean(active && waiting);
        for (const worker of [active, installing, waiting]) worker?.addEventListener('statechange', look);
        this.#onChange();
      };
      this.#registration = registration;
      registration.addEventListener('updatefound', look);
      look();
    } catch {
      // Plain HTTP and some private windows have no service workers. The page then works online, and says so.
    }
  }

  async erase(): Promise<void> {
    const registration = this.#registration;
    if (!registration) return;
    this.#isErased = true;
    this.state = 'unavailable';
    this.hasUpdate = false;
    // A worker that is still installing would fill its cache again.
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    // While a tab needs it, the service worker stays, without its files.
    const { held } = await navigator.locks.query();
    if (!held?.some(({ name }) => name === ISOLATED)) await registration.unregister();
    for (const name of await cachesOf(registration)) await caches.delete(name);
  }
}
