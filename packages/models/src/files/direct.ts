// Reads a stored file in a worker without a trip to the browser's own process: about four times as fast, in Chromium 156.
// A handle locks its file, so it is closed as soon as reads pause, and whoever changes files waits.
import { blobFile, type LargeFile } from './folder.ts';

interface ReadHandle {
  read(bytes: Uint8Array, options: { at: number }): number;
  close(): void;
}
type SharingFile = FileSystemFileHandle & { createSyncAccessHandle(options: { mode: string }): Promise<ReadHandle> };

const IDLE_MS = 20;
const RETRY_MS = 10;
/** Longer than a load takes, during which some file of the model is nearly always open. */
const PATIENCE_MS = 15_000;

/** Where handles have no modes, one reader would lock out the next. */
function canShare(): boolean {
  const { FileSystemSyncAccessHandle: handles } = globalThis as { FileSystemSyncAccessHandle?: { prototype: object } };
  return !!handles && 'mode' in handles.prototype;
}

export async function storedFile(file: FileSystemFileHandle): Promise<LargeFile> {
  const blob = blobFile(await file.getFile());
  if (!canShare()) return blob;
  let opening: Promise<ReadHandle | undefined> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    size: blob.size,
    async read(offset, length) {
      clearTimeout(timer);
      opening ??= (file as SharingFile).createSyncAccessHandle({ mode: 'read-only' }).catch(() => undefined);
      const handle = await opening;
      clearTimeout(timer);
      timer = setTimeout(() => {
        opening = undefined;
        handle?.close();
      }, IDLE_MS);
      const bytes = new Uint8Array(handle ? length : 0);
      // The blob has the right error for a file that is gone or has changed.
      return handle?.read(bytes, { at: offset }) === length ? bytes : blob.read(offset, length);
    },
  };
}

/** Tries `change` again while a reader, in any tab, has the file open. */
export async function whenUnlocked<T>(change: () => Promise<T>): Promise<T> {
  for (const start = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, RETRY_MS))) {
    try {
      return await change();
    } catch (error) {
      if ((error as Error).name !== 'NoModificationAllowedError' || performance.now() - start > PATIENCE_MS)
        throw error;
    }
  }
}
