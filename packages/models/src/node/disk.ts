// A folder on a disk.
import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { type Bytes, folderOf, type WritableFolder } from '../files/folder.ts';

async function readRange(path: string, offset: number, length: number): Promise<Bytes> {
  const bytes = new Uint8Array(length);
  const handle = await open(path);
  try {
    for (let filled = 0; filled < length; ) {
      const { bytesRead } = await handle.read(bytes, filled, length - filled, offset + filled);
      if (bytesRead === 0) throw new Error('it became shorter while it was being read');
      filled += bytesRead;
    }
    return bytes;
  } finally {
    await handle.close();
  }
}

/** Readers see a file whole or not at all. */
async function writeWhole(path: string, bytes: Bytes): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export function diskFolder(directory: string): WritableFolder {
  const failed = (code: 'checkpoint-invalid' | 'storage-failed', action: string, name: string) => (cause: unknown) => {
    throw new GistlensError(code, `Cannot ${action} ${join(directory, name)}: ${messageOf(cause)}.`, { cause });
  };
  return {
    ...folderOf(directory, async (name) => {
      const path = join(directory, name);
      const stats = await stat(path).catch(() => undefined);
      if (!stats?.isFile()) return;
      return {
        size: stats.size,
        version: String(stats.mtimeMs),
        read: (offset, length) => readRange(path, offset, length).catch(failed('checkpoint-invalid', 'read', name)),
      };
    }),
    write: (name, bytes) =>
      mkdir(directory, { recursive: true })
        .then(() => writeWhole(join(directory, name), bytes))
        .catch(failed('storage-failed', 'write', name)),
    delete: (name) => rm(join(directory, name), { force: true }).catch(failed('storage-failed', 'remove', name)),
  };
}
