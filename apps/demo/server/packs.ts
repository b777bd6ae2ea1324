// Packs of the named models, made on first use. They are the model store's own folders, shared with the command line.
import { WEIGHT_FORMATS, type WeightFormat } from '@gistlens/engine';
import { NAMED } from '@gistlens/models/catalog';
import { isPackFile, type NodeHost, storePack } from '@gistlens/models/node';

export interface PackRequest {
  name: string;
  weights: WeightFormat;
  file: string;
}

export type PackState = { folder: string } | { loadedBytes: number; totalBytes: number };

interface Making {
  progress: { loadedBytes: number; totalBytes: number };
  folder: Promise<string>;
  /** Stops the download when nobody has asked about it for a while. It carries on when somebody does. */
  idle: NodeJS.Timeout;
}

const ANSWER_MS = 250;
const IDLE_MS = 10_000;

/** Only the catalog's models can be asked for, so a request never chooses what is fetched or read. */
export function parsePackPath(path: string): PackRequest | undefined {
  const [, name, format, file] = /^\/models\/([^/]+)\/([^/]+)\/([^/]+)$/.exec(path) ?? [];
  const weights = WEIGHT_FORMATS.find((known) => known === format);
  if (weights && NAMED.some((model) => model.name === name) && isPackFile(file)) return { name, weights, file };
}

/** Gives a function that answers soon: with the pack's folder, or with how far its making has come. */
export function packMaker(host: NodeHost, closed: AbortSignal): (request: PackRequest) => Promise<PackState> {
  const making = new Map<string, Making>();
  const made = new Map<string, string>();

  function start(key: string, { name, weights }: PackRequest): Making {
    const unwanted = new AbortController();
    const progress = {
      loadedBytes: 0,
      totalBytes: NAMED.find((model) => model.name === name)?.downloadBytes?.hub ?? 0,
    };
    const folder = storePack(name, host, {
      weights,
      signal: AbortSignal.any([closed, unwanted.signal]),
      onProgress: ({ loadedBytes, totalBytes }) => Object.assign(progress, { loadedBytes, totalBytes }),
    });
    // A failure is told to the next request, if one comes.
    folder.catch(() => {});
    const idle = setTimeout(() => {
      making.delete(key);
      unwanted.abort();
    }, IDLE_MS).unref();
    const job = { progress, folder, idle };
    making.set(key, job);
    return job;
  }

  return async (request) => {
    const key = `${request.name}/${request.weights}`;
    // A download starts with the manifest. That is when to check that the pack is still there, and intact.
    const known = request.file === 'manifest.json' ? undefined : made.get(key);
    if (known) return { folder: known };
    const job = making.get(key) ?? start(key, request);
    job.idle.refresh();
    const finish = () => {
      clearTimeout(job.idle);
      if (making.get(key) === job) making.delete(key);
    };
    try {
      const folder = await Promise.race([job.folder, new Promise<void>((resolve) => setTimeout(resolve, ANSWER_MS))]);
      if (!folder) return job.progress;
      finish();
      made.set(key, folder);
      return { folder };
    } catch (error) {
      finish();
      throw error;
    }
  };
}
