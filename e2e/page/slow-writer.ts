// Lets a test look at a summary while it is being written, however quick the model is.
import type { Page } from '@playwright/test';

/**
 * From the next page on, what a worker sends is held back each time that it has sent more of a summary. The function that
 * this gives lets the next part through, or all the rest.
 */
export async function holdSentences(page: Page): Promise<(what: 'next' | 'all') => Promise<void>> {
  await page.addInitScript(() => {
    const held: (() => void)[] = [];
    let isHolding = false;
    let isFree = false;
    class Held extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        let isWriter = false;
        const passed = new WeakSet<Event>();
        this.addEventListener('message', (event) => {
          const { data } = event;
          const isSettled = data.event?.type === 'settled';
          isWriter ||= isSettled;
          if (isWriter && isHolding && !passed.has(event)) {
            event.stopImmediatePropagation();
            const copy = new MessageEvent('message', { data });
            passed.add(copy);
            held.push(() => this.dispatchEvent(copy));
          } else if (isSettled) isHolding = !isFree;
        });
      }
    }
    function release(what: string) {
      isFree = what === 'all';
      isHolding = false;
      while (!isHolding && held.length > 0) held.shift()?.();
    }
    Object.assign(window, { Worker: Held, release });
  });
  return (what) => page.evaluate((what) => Reflect.get(window, 'release')(what), what);
}
