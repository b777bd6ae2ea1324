// The page's side of the service worker: whether the page works offline yet, and removing what it keeps.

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
      const registration = await navigator.serviceWorker.register('service-worker.js');
      const look = () => {
        if (this.#isErased) return;
        const { active, installing, waiting } = registration;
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
    await registration.unregister();
    // Other applications may share this origin. Our caches are named after our scope.
    for (const name of await caches.keys()) if (name.endsWith(registration.scope)) await caches.delete(name);
  }
}
