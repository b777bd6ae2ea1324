// Puts a new pack in a user's folder. It is made in a hidden folder within, and the earlier pack is not touched until
// the new one is complete. The folder itself stays, since it may be a mount, a link or a git checkout.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { WritableFolder } from '../files/folder.ts';
import { JOURNAL } from '../pack/convert.ts';
import { isPackFile, MANIFEST, shardName } from '../pack/layout.ts';
import { type Manifest, readManifest } from '../pack/manifest.ts';
import { diskFolder } from './disk.ts';
import { withLock } from './lock.ts';

const DRAFT = '.gistlens-draft';
/** What the draft is renamed to once it is complete. */
const READY = '.gistlens-ready';
const LOCK = '.gistlens-lock';

function visibleFiles(out: string): string[] {
  try {
    return readdirSync(out).filter((name) => !name.startsWith('.'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    throw new GistlensError('option-invalid', `${out} is not a folder that can be read (${code}).`);
  }
}

/** The name of a file that was killed while it was being written, without its suffix. */
const finalName = (name: string) => name.replace(/\.[\w-]+\.tmp$/, '');
const isOurs = (name: string) => isPackFile(finalName(name)) || finalName(name) === JOURNAL;

/** Only an empty folder, or a pack that is finished or not, may be written over. */
function checkTarget(out: string): void {
  const names = visibleFiles(out);
  if (names.length === 0 || (names.every(isOurs) && names.map(finalName).includes(shardName(0)))) return;
  throw new GistlensError('option-invalid', `${out} holds other files. Give an empty or new folder for the pack.`);
}

/** Only renames, with no wait between them. The manifest goes last, so the next run can finish what a kill cut short. */
async function swapIn(out: string): Promise<void> {
  const ready = join(out, READY);
  const manifest = await readManifest(diskFolder(ready));
  if (manifest) {
    const names = [...manifest.shards.map((_, index) => shardName(index)), ...Object.keys(manifest.files), MANIFEST];
    for (const name of names) if (existsSync(join(ready, name))) renameSync(join(ready, name), join(out, name));
    for (const name of visibleFiles(out)) if (isOurs(name) && !names.includes(name)) rmSync(join(out, name));
  }
  rmSync(ready, { recursive: true, force: true });
}

/** A draft that a kill left behind is given to `write` again, which goes on from it. */
export async function replacePack(
  out: string,
  signal: AbortSignal,
  write: (draft: WritableFolder) => Promise<Manifest>,
): Promise<Manifest> {
  const draft = join(out, DRAFT);
  if (!existsSync(join(out, READY))) checkTarget(out);
  const isNew = !existsSync(out);
  try {
    mkdirSync(out, { recursive: true });
    return await withLock(join(out, LOCK), signal, async () => {
      try {
        await swapIn(out);
        checkTarget(out);
        const manifest = await write(diskFolder(draft));
        renameSync(draft, join(out, READY));
        await swapIn(out);
        return manifest;
      } finally {
        rmSync(draft, { recursive: true, force: true });
      }
    });
  } catch (cause) {
    if (isNew && existsSync(out) && readdirSync(out).length === 0) rmdirSync(out);
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new GistlensError('storage-failed', `Cannot write the pack to ${out}: ${messageOf(cause)}.`, { cause });
  }
}
