// A checkpoint that has no published hashes is read in many requests, and its owner may replace it between any two.
// So all that was read is noted, and looked at again at the end.
import { GistlensError } from '@gistlens/base/errors';
import type { Bytes, Folder, LargeFile } from './folder.ts';
import { sha256 } from './sha256.ts';

export const changed = (label: string): GistlensError =>
  new GistlensError('download-failed', `${label} changed while it was being downloaded. Try again.`);

export function watchedFolder(folder: Folder): Folder {
  const checks: (() => Promise<void>)[] = [];

  async function expectSame(name: string, bytes: Bytes | undefined, digest: string): Promise<void> {
    if (!bytes || (await sha256(bytes)) !== digest) throw changed(`${name} in ${folder.label}`);
  }

  /** A file whose server tells no version has to be read a second time. */
  function readTwice(name: string, file: LargeFile): LargeFile {
    const reads: { offset: number; length: number; digest: string }[] = [];
    checks.push(async () => {
      for (const { offset, length, digest } of reads) await expectSame(name, await file.read(offset, length), digest);
      await file.rest?.();
    });
    return {
      ...file,
      async read(offset, length) {
        const bytes = await file.read(offset, length);
        reads.push({ offset, length, digest: await sha256(bytes) });
        return bytes;
      },
    };
  }

  return {
    label: folder.label,
    async read(name, onBytes) {
      const bytes = await folder.read(name, onBytes);
      const digest = bytes && (await sha256(bytes));
      if (digest) checks.push(async () => expectSame(name, await folder.read(name), digest));
      return bytes;
    },
    async open(name) {
      const file = await folder.open(name);
      if (!file?.confirm) return file && readTwice(name, file);
      checks.push(file.confirm);
      return file;
    },
    async confirm() {
      for (const check of checks) await check();
    },
  };
}
