// Where kept work lies: one record in IndexedDB, and beside it each source's vectors and original. A closing tab cannot
// wait for that, so it leaves its last changes as a note in localStorage, which is written at once. The next tab to
// look moves them into the record.
import { createStore, promisifyRequest } from 'idb-keyval';
import { fromSavedOriginal, type HeldOriginals, toSavedOriginal } from './originals.ts';
import type { Patch } from './patch.ts';
import { VERSION } from './saved-format.ts';
import type { HeldVectors } from './vectors.ts';

export type Stored = { revision?: number } | undefined;

const KEY = 'work';
/** Before a source's id. The id alone is the key of its vectors. */
const ORIGINAL = 'original-';
const NOTE = 'gistlens-unsaved-';
const store = createStore('gistlens-page', 'saved');

const reasonOf = (error: DOMException | null) =>
  error?.name === 'QuotaExceededError' ? 'There is no room left.' : error?.message || 'The browser gave up the write.';

/** A full disk aborts the transaction as it commits. Only the abort carries that error. */
const committed = ({ transaction }: IDBObjectStore) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error(reasonOf(transaction.error)));
  });

/** No other tab comes between the read and the write. `next` gives the new record, `null` to delete it, or nothing. */
export function transact(next: (stored: Stored) => object | null | undefined): Promise<void> {
  return store('readwrite', async (records) => {
    const record = next(await promisifyRequest(records.get(KEY)));
    if (record) records.put(record, KEY);
    else if (record === null) records.clear();
    await committed(records);
  });
}

/** Leaves in the store the vectors of the sources `ids` and no others, and takes into `held` those that it lacks. */
export function exchangeVectors(ids: ReadonlySet<number>, held: HeldVectors): Promise<void> {
  return store('readwrite', async (records) => {
    const keys = new Set(await promisifyRequest(records.getAllKeys()));
    // Another tab has just deleted the work.
    if (!keys.delete(KEY)) return;
    for (const key of keys) if (typeof key === 'number' && !ids.has(key)) records.delete(key);
    const written: { isSaved: boolean }[] = [];
    for (const id of ids) {
      const own = held.get(id);
      if (own && !(own.isSaved && keys.has(id))) {
        records.put(own.bytes, id);
        written.push(own);
      } else if (!own && keys.has(id)) {
        const bytes: unknown = await promisifyRequest(records.get(id));
        if (bytes instanceof Uint8Array && !held.has(id)) held.set(id, { bytes, isSaved: true });
      }
    }
    await committed(records);
    for (const own of written) own.isSaved = true;
  });
}

/** As `exchangeVectors`. The browser keeps a stored file on the disk, so to take one in costs next to no memory. */
export function exchangeOriginals(ids: ReadonlySet<number>, held: HeldOriginals): Promise<void> {
  return store('readwrite', async (records) => {
    const keys = new Set(await promisifyRequest(records.getAllKeys()));
    if (!keys.has(KEY)) return;
    for (const id of ids) {
      const own = held.get(id);
      const isStored = keys.delete(ORIGINAL + id);
      if (own && !isStored) records.put(toSavedOriginal(own), ORIGINAL + id);
      const stored = !own && isStored && fromSavedOriginal(await promisifyRequest(records.get(ORIGINAL + id)));
      if (stored) held.set(id, stored);
    }
    for (const key of keys) if (String(key).startsWith(ORIGINAL)) records.delete(key);
    await committed(records);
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
