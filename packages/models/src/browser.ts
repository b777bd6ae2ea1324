// A browser's host: models live in the origin-private file system, and Web Locks let tabs share a download.
import { storedFile, whenUnlocked } from './files/direct.ts';
import { type Bytes, folderOf, type WritableFolder } from './files/folder.ts';
import type { Host, Store } from './host.ts';

const ROOT = 'gistlens-models';

/** Only in dedicated workers. Safari has had it since 15.2, and `createWritable` only since 26. */
interface SyncHandle {
  write(bytes: Bytes, options: { at: number }): number;
  truncate(size: number): void;
  close(): void;
}

async function writeFile(
  file: FileSystemFileHandle & { createSyncAccessHandle?(): Promise<SyncHandle> },
  bytes: Bytes,
) {
  if (!file.createSyncAccessHandle) return new Blob([bytes]).stream().pipeTo(await file.createWritable());
  const handle = await file.createSyncAccessHandle();
  try {
    if (handle.write(bytes, { at: 0 }) !== bytes.length) throw new Error('There is no room left.');
    handle.truncate(bytes.length);
  } finally {
    handle.close();
  }
}

const root = async (create = false) => (await navigator.storage.getDirectory()).getDirectoryHandle(ROOT, { create });

function unlessAbsent(error: Error): void {
  if (error.name !== 'NotFoundError') throw error;
}

function folder(id: string): WritableFolder {
  const directory = async (create = false) => (await root(create)).getDirectoryHandle(id, { create });
  const file = async (name: string, create = false) => (await directory(create)).getFileHandle(name, { create });
  return {
    // A private window may have no file system at all.
    ...folderOf("the browser's storage", (name) =>
      file(name)
        .then(storedFile)
        .catch(() => undefined),
    ),
    write: (name, bytes) => whenUnlocked(async () => writeFile(await file(name, true), bytes)),
    delete: (name) =>
      directory()
        .then((handle) => whenUnlocked(() => handle.removeEntry(name)))
        .catch(unlessAbsent),
  };
}

const store: Store = {
  folder,
  async list() {
    const ids: string[] = [];
    for await (const id of (await root().catch(() => undefined))?.keys() ?? []) ids.push(id);
    return ids;
  },
  remove: (id) =>
    root()
      .then((handle) => whenUnlocked(() => handle.removeEntry(id, { recursive: true })))
      .catch(unlessAbsent),
  async lock(id, signal, work) {
    let granted = false;
    try {
      return await navigator.locks.request(`${ROOT}/${id}`, { signal }, () => {
        granted = true;
        return work();
      });
    } catch (error) {
      if (granted || signal.aborted) throw error;
      // Where site data is blocked, locks are refused along with storage, and there is nothing to share.
      return work();
    }
  },
};

/** A worker that was started from a `blob:` has no address of its own, so relative URLs there start at the origin. */
export function browserHost(): Host {
  return {
    store,
    baseUrl: location.protocol === 'blob:' ? location.origin : (globalThis.document?.baseURI ?? location.href),
  };
}
