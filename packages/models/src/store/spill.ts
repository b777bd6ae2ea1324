// A folder of the store that moves into memory when a write fails, so that a full disk does not cost the download.
import { messageOf } from '@gistlens/base/errors';
import { type Bytes, folderOf, memoryFile, type WritableFolder } from '../files/folder.ts';
import type { Store } from '../host.ts';

export interface SpillingFolder extends WritableFolder {
  /** Why it is in memory, if it is. */
  readonly failure: string | undefined;
}

/** Every summary repeats it, so it leaves out the path that Node's errors end with. */
function reasonOf(error: unknown): string {
  const { cause = error } = Object(error);
  return 'path' in Object(cause) ? `${messageOf(cause).split(',')[0]}.` : messageOf(error);
}

export function spillingFolder(store: Store, id: string): SpillingFolder {
  const stored = store.folder(id);
  const memory = new Map<string, Bytes>();
  const seen = new Set<string>();
  let failure: string | undefined;

  async function spill(error: unknown): Promise<void> {
    for (const name of seen) {
      const bytes = await stored.read(name).catch(() => undefined);
      if (bytes) memory.set(name, bytes);
    }
    failure = reasonOf(error);
    // Half a model is of no use, and the room is needed. Where there is no storage at all, this fails too.
    await store.remove(id).catch(() => {});
  }

  return {
    ...folderOf(stored.label, async (name) => {
      seen.add(name);
      if (failure === undefined) return stored.open(name);
      const bytes = memory.get(name);
      return bytes && memoryFile(bytes);
    }),
    get failure() {
      return failure;
    },
    async write(name, bytes) {
      if (failure === undefined) await stored.write(name, bytes).catch(spill);
      if (failure === undefined) seen.add(name);
      else memory.set(name, bytes);
    },
    async delete(name) {
      if (failure === undefined) await stored.delete(name).catch(spill);
      memory.delete(name);
    },
  };
}
