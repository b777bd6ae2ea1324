// Lists and removes stored models. It stays small, for a page that has not loaded the engine.

import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { WeightFormat } from '@gistlens/engine';
import type { Host } from '../host.ts';
import { MANIFEST, PACK_VERSIONS, shardName } from '../pack/layout.ts';
import { TUNING_ID } from './tuning-file.ts';

export interface StoredModel {
  id: string;
  name: string;
  weights: WeightFormat;
  bytes: number;
}

/** Anything else in the store's folder is not ours, and is left alone. */
const ID = /^[a-z0-9-]+-[0-9a-f]{12}(?:-[fq]\d+)?$/;
/** Time for a tab that was told to stop to let go. A download that goes on is not waited for. */
const LOCK_WAIT_MS = 3000;

const storedIds = async ({ store }: Host) => (await store.list()).filter((id) => ID.test(id)).sort();

/** The models that are complete. */
export async function listModels(host: Host): Promise<StoredModel[]> {
  const models: StoredModel[] = [];
  for (const id of await storedIds(host)) {
    try {
      const manifest = new TextDecoder().decode(await host.store.folder(id).read(MANIFEST));
      const { version, name, weights, bytes } = JSON.parse(manifest);
      if (PACK_VERSIONS.includes(version) && typeof name === 'string' && bytes > 0)
        models.push({ id, name, weights, bytes });
    } catch {
      // It is still being downloaded, or is damaged and will be downloaded again.
    }
  }
  return models;
}

/** What is in the store but is no complete model: a download that was stopped, or that goes on. */
export async function listDownloads(host: Host): Promise<{ id: string; bytes: number }[]> {
  const complete = new Set((await listModels(host)).map(({ id }) => id));
  const bytesOf = async (id: string) => {
    let bytes = 0;
    for (let index = 0; ; index++) {
      const shard = await host.store
        .folder(id)
        .open(shardName(index))
        .catch(() => undefined);
      if (!shard) return { id, bytes };
      bytes += shard.size;
    }
  };
  return Promise.all((await storedIds(host)).filter((id) => !complete.has(id)).map(bytesOf));
}

/** Does nothing if there is no such model. */
export async function removeModel(host: Host, id: string): Promise<void> {
  if (!(await storedIds(host)).includes(id)) return;
  try {
    await host.store.lock(id, AbortSignal.timeout(LOCK_WAIT_MS), () => host.store.remove(id));
  } catch (cause) {
    const reason =
      (cause as Error).name === 'TimeoutError' ? 'another tab or program is downloading it' : messageOf(cause);
    throw new GistlensError('storage-failed', `Cannot remove ${id}: ${reason}.`, { cause });
  }
}

/** Removes every model, every unfinished download, and the GPU's timings. */
export async function eraseModels(host: Host): Promise<void> {
  const tuning = (await host.store.list()).filter((id) => id === TUNING_ID);
  const results = await Promise.allSettled([
    ...(await storedIds(host)).map((id) => removeModel(host, id)),
    ...tuning.map((id) => host.store.remove(id)),
  ]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
