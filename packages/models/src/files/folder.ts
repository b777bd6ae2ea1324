// A flat set of named files, wherever they lie: on a disk, on a server, in a browser's storage or in memory.
import { GistlensError } from '@gistlens/base/errors';

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file too large to read whole. Reading it from front to back is the cheapest. */
export interface LargeFile {
  size: number;
  /** What its publisher says that it hashes to. */
  sha256?: string;
  /** Changes when the file does. */
  version?: string;
  /** Throws unless it still has that version. */
  confirm?(): Promise<void>;
  /** The range must lie within the file. */
  read(offset: number, length: number): Promise<Bytes>;
  /** Lets go of a connection. A later read opens another. */
  rest?(): Promise<void>;
}

/** Both methods give `undefined` for a file that is not there. */
export interface Folder {
  /** Its path or URL, for messages. */
  label: string;
  read(name: string, onBytes?: (loadedBytes: number) => void): Promise<Bytes | undefined>;
  open(name: string): Promise<LargeFile | undefined>;
  /** Whether each file has a published hash. */
  isListed?: boolean;
  /** Throws if a file has changed since it was read. */
  confirm?(): Promise<void>;
}

export interface WritableFolder extends Folder {
  write(name: string, bytes: Bytes): Promise<void>;
  delete(name: string): Promise<void>;
}

/** The largest file that is read whole. The largest tokenizers of these families take a quarter of it. */
export const MAX_WHOLE_BYTES = 64 * 2 ** 20;

export function checkWholeSize(label: string, size: number): void {
  if (size <= MAX_WHOLE_BYTES) return;
  throw new GistlensError(
    'checkpoint-invalid',
    `${label} is over ${MAX_WHOLE_BYTES / 2 ** 20} MiB, too large for its kind.`,
  );
}

export function folderOf(label: string, open: Folder['open']): Folder {
  return {
    label,
    open,
    async read(name) {
      const file = await open(name);
      if (file) checkWholeSize(`${name} in ${label}`, file.size);
      return file?.read(0, file.size);
    },
  };
}

export const blobFile = (blob: Blob): LargeFile => ({
  size: blob.size,
  read: async (offset, length) => new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer()),
});

export const memoryFile = (bytes: Bytes): LargeFile => ({
  size: bytes.length,
  read: async (offset, length) => bytes.subarray(offset, offset + length),
});

export function joinBytes(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
