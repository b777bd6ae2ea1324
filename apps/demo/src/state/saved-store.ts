// Where kept work lies: one record in IndexedDB. A closing tab cannot wait for that, so it leaves its last changes as a
// note in localStorage, which is written at once. The next tab to look moves them into the record.
import { createStore, promisifyRequest } from 'idb-keyval';
import type { Patch } from './patch.ts';
import { VERSION } from './saved-format.ts';

export type Stored = { revision?: number } | undefined;

const KEY = 'work';
const NOTE = 'gistlens-unsaved-';
const store = createStore('gistlens-page', 'saved');

const reasonOf = (error: DOMException | null) =>
  error?.name === 'QuotaExceededError' ? 'There is no room left.' : error?.message || 'The browser gave up the write.';

/** No other tab comes between the read and the write. `next` gives the new record, `null` to delete it, or nothing. */
export function transact(next: (stored: Stored) => object | null | undefined): Promise<void> {
  return store('readwrite', async (records) => {
    const { transaction } = records;
    const record = next(await promisifyRequest(records.get(KEY)));
    if (record) records.put(record, KEY);
    else if (record === null) records.delete(KEY);
    // A full disk aborts the transaction as it commits. Only the abort carries that error.
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Error(reasonOf(transaction.error)));
    });
  });
}

/** Oldest first. Without `version`, those of every version. */
export function noteKeys(version: number | '' = ''): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(version ? `${NOTE}${version}-` : NOTE))
      .sort();
  } catch {
    // Storage is barred, so no note was left.
    return [];
  }
}

/** Gives the note's key, or nothing if there is no room for it. */
export function leaveNote(patch: Patch): string | undefined {
  const key = `${NOTE}${VERSION}-${Date.now()}-${Math.random()}`;
  try {
    localStorage[key] = JSON.stringify(patch, (name, value) => (name === 'adapter' ? [...value] : value));
    return key;
  } catch {
    return undefined;
  }
}

export const readNote = (key: string): Patch =>
  JSON.parse(localStorage[key], (name, value) => (name === 'adapter' ? Uint8Array.from(value) : value));

export function removeNotes(keys: readonly (string | undefined)[]): void {
  for (const key of keys) if (key) localStorage.removeItem(key);
}
