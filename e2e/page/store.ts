// The work that the page keeps on the device, as the specs see it.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, fromRoot } from './visitor.ts';

export const keepBox = (page: Page) => page.getByLabel('Keep my work on this device');
export const saveState = (page: Page) => page.locator('.keep > span');
export const saved = (page: Page) => expect(saveState(page)).toHaveText('Saved');

/** Reads the stored record, after writing `record` if there is one. */
export const stored = (page: Page, record?: unknown) =>
  page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gistlens-page');
        opening.onupgradeneeded = () => opening.result.createObjectStore('saved');
        opening.onsuccess = () => {
          const store = opening.result.transaction('saved', 'readwrite').objectStore('saved');
          const learned = record?.teaching?.learned;
          if (learned) learned.adapter = Uint8Array.fromBase64(learned.adapter);
          if (record) store.put(record, 'work');
          const reading = store.get('work');
          store.transaction.oncomplete = () => resolve(reading.result);
        };
      }),
    record,
  );

export const sampleOf = async (name: string) =>
  JSON.parse(await readFile(fromRoot(`apps/demo/test/fixtures/saved-work-${name}.json`), 'utf8'));

/** Visits the page as one who has `record` stored. */
export async function openWith(page: Page, record: unknown, url = './'): Promise<void> {
  await page.goto(url);
  await stored(page, record);
  await page.reload();
}
