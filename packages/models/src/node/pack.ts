// Makes packs for a web server to serve: in a folder of the user's choice, or in the store itself.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import { readCheckpoint } from '../checkpoint/read.ts';
import { jsonBytes, parseJson } from '../files/json.ts';
import { sha256 } from '../files/sha256.ts';
import type { Host } from '../host.ts';
import { convertCheckpoint } from '../pack/convert.ts';
import { copyPack, finishPack, type Job } from '../pack/copy.ts';
import { MANIFEST } from '../pack/layout.ts';
import { type Manifest, readManifest, sumBytes } from '../pack/manifest.ts';
import { describePack, type Pack } from '../pack/read.ts';
import { publicName } from '../public-name.ts';
import { install } from '../store/install.ts';
import { checkPackWeights, findOrigin, type Local, type OpenOptions, type Remote } from '../store/origin.ts';
import type { NodeHost } from './host.ts';
import { replacePack } from './replace-pack.ts';

export type PackInfo = Pick<Manifest, 'name' | 'weights' | 'bytes'>;

/** Installs the model and reads it through, since whoever is served an altered shard cannot repair it. */
const installIntact = (origin: Remote, host: Host, options: OpenOptions) => install(origin, host, options, true);

async function packLocal(origin: Local, { weights }: OpenOptions, job: Job): Promise<Pack> {
  const { folder } = origin;
  const manifest = !origin.gguf && (await readManifest(folder));
  if (!manifest) return convertCheckpoint(folder, await readCheckpoint(folder, origin), job, weights);
  checkPackWeights(manifest, weights, folder.label);
  return copyPack(await describePack(folder, manifest), job);
}

/** A pack is published, so it tells neither where its checkpoint lay nor where that was trained. */
async function withoutPlaces({ manifest, description }: Pack): Promise<Omit<Pack, 'folder'>> {
  const files = { ...description.files };
  const listed = { ...manifest.files };
  for (const name of ['config.json', 'generation_config.json'] as const) {
    const json = Object(files[name] && parseJson(files[name], name));
    const place = json._name_or_path;
    if (typeof place !== 'string' || publicName(place) === place) continue;
    const bytes = jsonBytes({ ...json, _name_or_path: publicName(place) });
    files[name] = bytes;
    listed[name] = { bytes: bytes.length, sha256: await sha256(bytes) };
  }
  const bytes = sumBytes([...Object.values(listed), ...manifest.shards.flat()]);
  return {
    manifest: { ...manifest, checkpoint: publicName(manifest.checkpoint), files: listed, bytes },
    description: { ...description, files },
  };
}

/** Writes a pack of `source` to the folder `out`. If that fails, an earlier pack there stays as it was. */
export async function packModel(source: string, out: string, host: Host, options: OpenOptions = {}): Promise<PackInfo> {
  const origin = await findOrigin(source, host, options);
  const signal = options.signal ?? new AbortController().signal;
  const onBytes = (loadedBytes: number, totalBytes: number) =>
    options.onProgress?.({ stage: 'download', done: loadedBytes / totalBytes, loadedBytes, totalBytes });
  const { name, weights, bytes } = await replacePack(out, signal, async (target) => {
    const job = { target, name: origin.checkpoint, signal, onBytes };
    const pack =
      origin.kind === 'local'
        ? await packLocal(origin, options, job)
        : await copyPack(await installIntact(origin, host, options), { ...job, onBytes() {} });
    // One that cannot summarize, for want of a tokenizer, does not take the place of another.
    if (existsSync(join(out, MANIFEST))) pack.description.tokenizer();
    return (await finishPack(target, await withoutPlaces(pack))).manifest;
  });
  return { name, weights, bytes };
}

/** Stores a model that has to be downloaded, and gives the path of its folder in the store, which is a pack. */
export async function storePack(source: string, host: NodeHost, options: OpenOptions = {}): Promise<string> {
  const origin = await findOrigin(source, host, options);
  if (origin.kind === 'local') throw new GistlensError('option-invalid', `${source} is a folder, and is not stored.`);
  const { id, unstored } = await installIntact(origin, host, options);
  if (unstored) throw new GistlensError('storage-failed', `${source} could not be stored. ${unstored.failure}`);
  return join(host.modelsPath, id);
}
