// Makes packs for a web server to serve: in a folder of the user's choice, or in the store itself.
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { GistlensError } from '@gistlens/engine';
import { describeCheckpoint } from '../checkpoint/description.ts';
import type { WritableFolder } from '../files/folder.ts';
import type { Host } from '../host.ts';
import { convertCheckpoint, JOURNAL } from '../pack/convert.ts';
import { copyPack, type Job } from '../pack/copy.ts';
import { isPackFile, MANIFEST, shardName } from '../pack/layout.ts';
import { type Manifest, readManifest } from '../pack/manifest.ts';
import { describePack, type Pack } from '../pack/read.ts';
import { install } from '../store/install.ts';
import {
  checkPackWeights,
  DEFAULT_WEIGHTS,
  findOrigin,
  type Local,
  type OpenOptions,
  type Remote,
} from '../store/origin.ts';
import { diskFolder } from './disk.ts';
import type { NodeHost } from './host.ts';

export type PackInfo = Pick<Manifest, 'name' | 'weights' | 'bytes'>;

/** Installs the model and reads it through, since whoever is served an altered shard cannot repair it. */
const installIntact = (origin: Remote, host: Host, options: OpenOptions) => install(origin, host, options, true);

async function packLocal({ folder, name }: Local, options: OpenOptions, job: Job): Promise<Pack> {
  const manifest = await readManifest(folder);
  // Its name is all that tells CTRLsum from BART, and in the hub's cache that is in a parent folder's.
  const checkpoint = /ctrlsum/i.test(name) ? `ctrlsum/${job.name}` : job.name;
  if (!manifest)
    return convertCheckpoint(
      folder,
      await describeCheckpoint(folder, checkpoint),
      options.weights ?? DEFAULT_WEIGHTS,
      job,
    );
  checkPackWeights(manifest, options.weights, folder.label);
  return copyPack(await describePack(folder, manifest), job);
}

/** Only an empty folder, or a pack that is finished or not, may be written over. */
function checkTarget(target: WritableFolder, names: string[]): void {
  const finished = names.map((name) => name.replace(/\.[\w-]+\.tmp$/, ''));
  const ours =
    finished.includes(shardName(0)) && finished.every((name) => isPackFile(name) || name.startsWith(JOURNAL));
  if (names.length === 0 || ours) return;
  throw new GistlensError(
    'option-invalid',
    `${target.label} holds other files. Give an empty or new folder for the pack.`,
  );
}

/** Writes a pack of `source` to the folder `out`. */
export async function packModel(source: string, out: string, host: Host, options: OpenOptions = {}): Promise<PackInfo> {
  const target = diskFolder(out);
  const listed = await readdir(out).catch(({ code }) => {
    if (code === 'ENOENT') return [];
    throw new GistlensError('option-invalid', `${target.label} is not a folder that can be read (${code}).`);
  });
  const before = listed.filter((name) => !name.startsWith('.'));
  checkTarget(target, before);
  const origin = await findOrigin(source, host, options);
  const signal = options.signal ?? new AbortController().signal;
  const onBytes = (loadedBytes: number, totalBytes: number) =>
    options.onProgress?.({ stage: 'download', done: loadedBytes / totalBytes, loadedBytes, totalBytes });
  // A pack is published, so it does not tell where on the disk its checkpoint lay.
  const { manifest } =
    origin.kind === 'local'
      ? await packLocal(origin, options, { target, name: basename(resolve(source)), signal, onBytes })
      : await copyPack(await installIntact(origin, host, options), { target, name: origin.name, signal, onBytes() {} });
  const kept = [MANIFEST, ...Object.keys(manifest.files), ...manifest.shards.map((_, index) => shardName(index))];
  for (const name of before) if (!kept.includes(name)) await target.delete(name);
  return { name: manifest.name, weights: manifest.weights, bytes: manifest.bytes };
}

/** Stores a model that has to be downloaded, and gives the path of its folder in the store, which is a pack. */
export async function storePack(source: string, host: NodeHost, options: OpenOptions = {}): Promise<string> {
  const origin = await findOrigin(source, host, options);
  if (origin.kind === 'local') throw new GistlensError('option-invalid', `${source} is a folder, and is not stored.`);
  const { id, unstored } = await installIntact(origin, host, options);
  if (unstored) throw new GistlensError('storage-failed', `${source} could not be stored. ${unstored.failure}`);
  return join(host.modelsPath, id);
}
