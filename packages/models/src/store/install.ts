// Gets a remote model into the store: once, however many tabs or processes ask for it at the same time.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import { readCheckpoint } from '../checkpoint/read.ts';
import type { Checkpoint } from '../checkpoint/weights.ts';
import type { Folder } from '../files/folder.ts';
import type { Network } from '../files/http.ts';
import { check, count, jsonBytes, parseJson } from '../files/json.ts';
import { remoteFolder } from '../files/remote.ts';
import { watchedFolder } from '../files/watched.ts';
import type { Host, Store } from '../host.ts';
import { convertCheckpoint } from '../pack/convert.ts';
import { copyPack, type Job } from '../pack/copy.ts';
import { type Manifest, readManifest } from '../pack/manifest.ts';
import { checkShardSizes, checkShards, describePack, type Pack } from '../pack/read.ts';
import { pause } from '../pause.ts';
import { checkPackWeights, DEFAULT_WEIGHTS, type OpenOptions, type Remote, storeIds } from './origin.ts';
import { type SpillingFolder, spillingFolder } from './spill.ts';

export interface Installed extends Pack {
  id: string;
  /** When it could not be stored, and is held in memory. */
  unstored?: SpillingFolder;
}

/** The downloading tab leaves its progress here for those that wait. Our server sends the same JSON with a 202. */
const PROGRESS = 'progress.json';
const progressSchema = v.object({ loadedBytes: count, totalBytes: count });
const readProgress = (bytes: Uint8Array) => check(progressSchema, parseJson(bytes, PROGRESS), PROGRESS);
const REPORT_MS = 100;
const SHARE_MS = 500;
/** The part of the wait that goes to a server's making the pack, before it sends it. */
const MAKING_SHARE = 0.9;

/** A stored model that is incomplete, was altered or cannot be read counts as not stored. */
async function findStored(store: Store, id: string, thorough: boolean): Promise<Installed | undefined> {
  try {
    const folder = store.folder(id);
    const manifest = await readManifest(folder);
    if (!manifest) return;
    const pack = await describePack(folder, manifest);
    await (thorough ? checkShards : checkShardSizes)(pack);
    return { ...pack, id };
  } catch {}
}

/** Reports at a bounded rate, and never goes backwards. */
function reporter({ onProgress }: OpenOptions) {
  let last = { ms: -REPORT_MS, done: 0 };
  return (loadedBytes: number, totalBytes: number, from = 0, to = 1) => {
    const ms = performance.now();
    const part = totalBytes > 0 ? Math.min(loadedBytes / totalBytes, 1) : 0;
    const done = part === 1 ? to : from + (to - from) * part;
    if (done < last.done || (done < 1 && ms - last.ms < REPORT_MS)) return;
    last = { ms, done };
    onProgress?.({ stage: 'download', done, loadedBytes, totalBytes });
  };
}

async function followProgress(folder: Folder, report: Job['onBytes'], signal: AbortSignal): Promise<never> {
  for (;;) {
    await pause(SHARE_MS, signal);
    const progress = await folder
      .read(PROGRESS)
      .then((bytes) => bytes && readProgress(bytes))
      .catch(() => undefined);
    if (progress && !signal.aborted) report(progress.loadedBytes, progress.totalBytes);
  }
}

/** A stored model is trusted until it is read, unless `thorough` has it read through first. */
export async function install(origin: Remote, host: Host, options: OpenOptions, thorough = false): Promise<Installed> {
  const { store } = host;
  const { weights = DEFAULT_WEIGHTS } = options;
  const ids = storeIds(origin, options.weights);
  const stored = (await findStored(store, ids.asked, thorough)) ?? (await findStored(store, ids.own, thorough));
  const suits = (found?: Installed): found is Installed =>
    !!found && (!options.weights || options.weights === found.manifest.weights);
  if (suits(stored)) return stored;

  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, options.signal ?? finished.signal]);
  const report = reporter(options);
  let madeShare = 0;
  const network: Network = {
    signal,
    fetch: host.fetch,
    patience: host.patience,
    onPending(body) {
      const { loadedBytes, totalBytes } = readProgress(body);
      madeShare = MAKING_SHARE;
      report(loadedBytes, totalBytes, 0, madeShare);
    },
  };

  let shared = { ms: 0, written: Promise.resolve() };

  async function fetchInto(id: string, fill: (job: Job) => Promise<Pack>): Promise<Installed> {
    const target = spillingFolder(store, id);
    const onBytes = (loadedBytes: number, totalBytes: number) => {
      report(loadedBytes, totalBytes, madeShare);
      if (performance.now() - shared.ms < SHARE_MS || target.failure !== undefined) return;
      const write = () => store.folder(id).write(PROGRESS, jsonBytes({ loadedBytes, totalBytes }));
      shared = { ms: performance.now(), written: shared.written.then(write).catch(() => {}) };
    };
    const pack = await fill({ target, name: origin.name, signal, onBytes }).finally(() => shared.written);
    await store
      .folder(id)
      .delete(PROGRESS)
      .catch(() => {});
    return { ...pack, id, unstored: target.failure === undefined ? undefined : target };
  }

  async function once(id: string, fill: (job: Job) => Promise<Pack>): Promise<Installed> {
    const waited = new AbortController();
    followProgress(store.folder(id), report, AbortSignal.any([signal, waited.signal])).catch(() => {});
    return store.lock(id, signal, async () => {
      waited.abort();
      const found = await findStored(store, id, thorough);
      return suits(found) ? found : fetchInto(id, fill);
    });
  }

  async function readUsable(folder: Folder): Promise<Checkpoint> {
    const checkpoint = await readCheckpoint(folder, origin);
    const { description } = checkpoint;
    options.accept?.(description.model);
    // Stored without its tokenizer, a model would stay useless after its host was mended.
    description.tokenizer();
    if (description.model.role === 'causal') await description.chat();
    return checkpoint;
  }

  async function convert(folder: Folder, id: string, job: Job, known?: Checkpoint): Promise<Pack> {
    try {
      return await convertCheckpoint(folder, known ?? (await readUsable(folder)), job, options.weights);
    } catch (error) {
      await shared.written;
      // What came before a failure of the network is worth resuming from. After any other, it may be the fault.
      // That is not so of a pack, whose shards are checked one by one.
      if (error instanceof GistlensError && error.code !== 'download-failed' && !signal.aborted) {
        await store.remove(id).catch(() => {});
      }
      throw error;
    }
  }

  async function copy(folder: Folder, manifest: Manifest, job: Job): Promise<Pack> {
    const pack = await describePack(folder, manifest);
    options.accept?.(pack.description.model);
    return copyPack(pack, job);
  }

  /** Why the site's own pack could not be had. It is told only if the hub fails too. */
  let packFailure: unknown;

  try {
    if (origin.pack) {
      const folder = remoteFolder(origin.pack, network);
      const manifest = await readManifest(folder).catch((error) => {
        signal.throwIfAborted();
        packFailure = error;
      });
      if (manifest) {
        checkPackWeights(manifest, weights, folder.label);
        return await once(ids.asked, (job) => copy(folder, manifest, job));
      }
    }
    if (options.offHub)
      throw new GistlensError('model-unknown', `${origin.name} is neither stored nor among this site's packs.`);
    const folder = await origin.connect(network);
    const manifest = !origin.gguf && (await readManifest(folder));
    if (manifest) {
      checkPackWeights(manifest, options.weights, folder.label);
      // One that is stored from this address in another format stays: it may be all that there is, if this one fails.
      const id = stored ? ids.asked : ids.own;
      return await once(id, (job) => copy(folder, manifest, job));
    }
    const source = folder.isListed ? folder : watchedFolder(folder);
    // Only a GGUF file's header tells whether the format that is asked for is its own.
    const gguf = origin.gguf ? await readUsable(source) : undefined;
    const id = gguf?.format === weights ? ids.own : ids.asked;
    return await once(id, (job) => convert(source, id, job, gguf));
  } catch (error) {
    throw (!signal.aborted && packFailure) || error;
  } finally {
    finished.abort();
  }
}
