// What `batch` and `learn` both do with the file of `--out`: keep it to one writer, and replace it whole or not at all.
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { tryLock } from '@gistlens/models/node';

export const refuseOut = (out: string, reason: string, cause?: unknown): GistlensError =>
  new GistlensError('option-invalid', `--out ${out} ${reason}.`, { cause });

/** Where a link leads. */
function realPath(path: string): string {
  const exists = statSync(path, { throwIfNoEntry: false });
  return exists ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/** A kill or a full disk leaves the earlier file. */
export function replaceFile(path: string, content: Uint8Array | Iterable<Uint8Array>): void {
  let draft: string | undefined;
  try {
    const real = realPath(path);
    draft = `${real}.${process.pid}.tmp`;
    const file = openSync(draft, 'w', statSync(real, { throwIfNoEntry: false })?.mode);
    try {
      for (const bytes of content instanceof Uint8Array ? [content] : content) writeFileSync(file, bytes);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, real);
  } catch (cause) {
    if (draft) rmSync(draft, { force: true });
    throw new GistlensError('storage-failed', `${path} cannot be written: ${messageOf(cause)}.`, { cause });
  }
}

/** Refuses a file that another command is writing. `checkHeld` throws if one has taken over, as after a suspension. */
export async function withOutFile<T>(out: string, use: (checkHeld: () => Promise<void>) => Promise<T>): Promise<T> {
  if (!out.trim()) throw new GistlensError('option-invalid', '--out is empty. Give the file to write.');
  let real: string | undefined;
  try {
    mkdirSync(dirname(out), { recursive: true });
    // A pipe or a device keeps nothing.
    if (statSync(out, { throwIfNoEntry: false })?.isFile() !== false) real = realPath(out);
  } catch (error) {
    throw refuseOut(out, `cannot be written: ${messageOf(error)}`, error);
  }
  if (!real) return use(async () => {});
  const busy = () => refuseOut(out, 'is being written by another gistlens. Let that finish, or give another file');
  const lock = await tryLock(join(dirname(real), `.${basename(real)}.gistlens-lock`));
  if (!lock) throw busy();
  return use(async () => {
    if (!(await lock.isHeld())) throw busy();
  }).finally(lock.release);
}
