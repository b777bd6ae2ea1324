// The finder and the checker, as the specs see them.
import type { BrowserContext, Page } from '@playwright/test';
import { addFocus, button, expect, MODEL_WAIT, sentences } from './visitor.ts';

/** The samples speak of fares and visitors, in other words than these. */
export const TICKETS = 'How much are tickets?';

export const result = (page: Page) => page.locator('.result');
export const finderOffer = (page: Page) => page.locator('#finder-offer');

/** The addresses of all that is asked for from now on and matches. */
export function watchRequests(context: BrowserContext, pattern = /minilm|huggingface/i): string[] {
  const urls: string[] = [];
  context.on('request', (request) => pattern.test(request.url()) && urls.push(request.url()));
  return urls;
}

/** Holds back the finder's weights until the function that it gives is called. */
export async function holdFinder(context: BrowserContext): Promise<() => void> {
  let resolve = () => {};
  const promise = new Promise<void>((release) => {
    resolve = release;
  });
  await context.route(/all-minilm\/.*\.bin$/, (route) => promise.then(() => route.fallback()));
  return resolve;
}

export async function onlyFocus(page: Page, focus: string): Promise<void> {
  const chips = page.locator('.focus-box .chip button');
  while (await chips.count()) await chips.first().press('Enter');
  await addFocus(page, focus);
}

/** Waits until no better summary is to come, and the finder has nothing left to read. */
export async function settled(page: Page): Promise<void> {
  await expect(page.getByText('The summary is ready.')).toBeAttached(MODEL_WAIT);
  await expect(button(page, 'Stop')).toHaveCount(0, MODEL_WAIT);
}

export const findsFares = (page: Page) =>
  expect(sentences(page.locator('.result .summary')).filter({ hasText: /fare/i }).first()).toBeVisible(MODEL_WAIT);

/** Notes in `window.found` each report of embedding, by the worker's number. */
export const watchWorkers = (context: BrowserContext) =>
  context.addInitScript(() => {
    const found: number[] = [];
    let count = 0;
    class Watched extends Worker {
      number = ++count;
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener('message', ({ data }) => data.event?.stage === 'find' && found.push(this.number));
      }
    }
    Object.assign(window, { found, Worker: Watched });
  });

/** How many workers have embedded anything since the page was opened. */
export const embedders = (page: Page) => page.evaluate(() => new Set(Reflect.get(window, 'found')).size);

export const storedKeys = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<IDBValidKey[]>((resolve) => {
        const opening = indexedDB.open('gistlens-page');
        opening.onsuccess = () => {
          const keys = opening.result.transaction('saved').objectStore('saved').getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
        };
      }),
  );

export async function checkText(page: Page, text: string): Promise<void> {
  const box = page.getByRole('textbox', { name: 'Summary to check' });
  if (!(await box.isVisible())) await page.getByText('Check another summary').press('Enter');
  await box.fill(text);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}
