// Copies a pack, checking each shard before it is kept. Good shards that are already there are not fetched again.

import { readChecked } from '../files/checked.ts';
import type { WritableFolder } from '../files/folder.ts';
import { seal } from '../files/json.ts';
import { MANIFEST, shardName } from './layout.ts';
import { holds, type Manifest, sumBytes } from './manifest.ts';
import type { Pack } from './read.ts';

export interface Job {
  target: WritableFolder;
  /** What the new pack is listed as. */
  name: string;
  signal: AbortSignal;
  onBytes(loadedBytes: number, totalBytes: number): void;
}

/** Writes the small files, and then the manifest that declares the pack complete. */
export async function finishPack(
  target: WritableFolder,
  { manifest, description }: Omit<Pack, 'folder'>,
): Promise<Pack> {
  for (const [name, bytes] of Object.entries(description.files)) if (bytes) await target.write(name, bytes);
  await target.write(MANIFEST, await seal(manifest));
  return { folder: target, manifest, description };
}

export async function copyPack(pack: Pack, { target, name, signal, onBytes }: Job): Promise<Pack> {
  const { folder, description } = pack;
  const manifest: Manifest = { ...pack.manifest, name };
  let loadedBytes = manifest.bytes - sumBytes(manifest.shards.flat());
  await target.delete(MANIFEST);
  for (const [index, pieces] of manifest.shards.entries()) {
    signal.throwIfAborted();
    const shard = shardName(index);
    if (!(await holds(await target.read(shard), pieces))) {
      const read = () => folder.read(shard, (bytes) => onBytes(loadedBytes + bytes, manifest.bytes));
      await target.write(
        shard,
        await readChecked(`${shard} in ${folder.label}`, read, (bytes) => holds(bytes, pieces)),
      );
    }
    loadedBytes += sumBytes(pieces);
    onBytes(loadedBytes, manifest.bytes);
  }
  return finishPack(target, { manifest, description });
}
