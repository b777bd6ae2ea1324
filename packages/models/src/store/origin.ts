// What a caller's `model` means: a folder at hand, or something to download and the name to keep it under.

import { GistlensError } from '@gistlens/base/errors';
import type { AnyModel, WeightFormat } from '@gistlens/engine';
import { NAMED } from '../catalog.ts';
import type { Folder } from '../files/folder.ts';
import type { Network } from '../files/http.ts';
import { hubFolder } from '../files/hub.ts';
import { jsonBytes } from '../files/json.ts';
import { pickedFolder } from '../files/picked.ts';
import { remoteFolder } from '../files/remote.ts';
import { sha256 } from '../files/sha256.ts';
import type { Host } from '../host.ts';
import type { Manifest } from '../pack/manifest.ts';
import { GGUF_FILE, HUB_ID, publicName } from '../public-name.ts';

export interface DownloadProgress {
  stage: 'download';
  done: number;
  loadedBytes: number;
  totalBytes: number;
}

/** As the options of the same names that `createSummarizer` takes. */
export interface OpenOptions {
  weights?: WeightFormat;
  packs?: string;
  hub?: string;
  /** Takes a named model only from the store or from `packs`. */
  offHub?: boolean;
  /** Throws for a model that is of no use to the caller, before its weights are fetched. */
  accept?(model: AnyModel): void;
  signal?: AbortSignal;
  onProgress?(progress: DownloadProgress): void;
}

export interface Origin {
  name: string;
  /** The name without its path or address. */
  checkpoint: string;
  /** Where the model is one GGUF file, its name in the folder. */
  gguf?: string;
}

export interface Local extends Origin {
  kind: 'local';
  folder: Folder;
}

export interface Remote extends Origin {
  kind: 'remote';
  /** Its id in the store, less the weight format. */
  stem: string;
  /** A site's own pack of a named model. It is trusted to be the model that its path names. */
  pack?: URL;
  connect(network: Network): Promise<Folder>;
}

export const DEFAULT_WEIGHTS = 'q8';
/** Part of every id: with another, nothing that is stored would be found. */
const STORE_VERSION = 1;
const DEFAULT_HUB = 'https://huggingface.co';

/** A repository's page, or a GGUF file's page or link. */
const HUB_PAGE =
  /^https:\/\/(?:huggingface|hf)\.co\/([^/]+\/[^/?#]+)(?:(?:\/tree\/main)?\/?|\/(?:blob|resolve)\/main(\/.+\.gguf)(?:\?download=true)?)$/;

/** A model's ids in the store: in the format that is asked for, and in its own, which packs and GGUF files have. */
export const storeIds = ({ stem, gguf }: Remote, weights?: WeightFormat) => ({
  asked: gguf && !weights ? stem : `${stem}-${weights ?? DEFAULT_WEIGHTS}`,
  own: stem,
});

export function checkPackWeights(manifest: Manifest, weights: WeightFormat | undefined, label: string): void {
  if (!weights || weights === manifest.weights) return;
  throw new GistlensError(
    'option-invalid',
    `"weights" is ${weights}, but the pack in ${label} holds ${manifest.weights}.`,
  );
}

function folderUrl(address: string, host: Host, option: string): URL {
  const url = URL.canParse(address, host.baseUrl) ? new URL(address, host.baseUrl) : undefined;
  // A browser extension may bring its own model.
  if (!url || !/^(?:https?|[a-z-]+-extension):$/.test(url.protocol) || url.username || url.password) {
    throw new GistlensError('option-invalid', `${option} must be an http or https URL with no password in it.`);
  }
  url.hash = '';
  // People paste the address of a file in the folder, too.
  url.pathname = url.pathname.replace(/\/(?:manifest\.json|config\.json|model\.safetensors)?$|$/, '/');
  return url;
}

/** The GGUF file that `folderUrl` took for a folder. */
function ggufAt({ pathname }: URL): string | undefined {
  const name = pathname.split('/').at(-2) ?? '';
  try {
    return GGUF_FILE.test(name) ? decodeURIComponent(name) : undefined;
  } catch {
    return name;
  }
}

/** Readable, safe as a file name, and different for every source and every version of the store. */
async function stemOf(name: string, identity: string): Promise<string> {
  const readable = name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(-40)
    .replace(/^-/, '');
  return `${readable ?? 'model'}-${(await sha256(jsonBytes([STORE_VERSION, identity]))).slice(0, 12)}`;
}

export async function findOrigin(
  source: string | readonly File[],
  host: Host,
  options: OpenOptions,
): Promise<Local | Remote> {
  if (typeof source !== 'string') {
    const folder = pickedFolder(source);
    const { gguf, label } = folder;
    return { kind: 'local', name: gguf ?? label, checkpoint: gguf ?? label, folder, gguf };
  }
  const hub = folderUrl(options.hub ?? host.hub ?? DEFAULT_HUB, host, 'hub');
  const folder = NAMED.some(({ name }) => name === source) ? undefined : await host.folder?.(source);
  if (folder)
    return { kind: 'local', name: source, checkpoint: publicName(folder.fullPath, source), folder, gguf: folder.gguf };

  const id = HUB_PAGE.exec(source)?.slice(1).join('') ?? source;
  const [, onHub, file] = HUB_ID.exec(id) ?? [];
  const named = NAMED.find(({ name, repository }) => name === id || repository === id);
  if (named || onHub) {
    const { name, repository, revision } = named ?? { name: id, repository: onHub as string };
    const packs = named && options.packs !== undefined ? folderUrl(options.packs, host, 'packs') : undefined;
    return {
      kind: 'remote',
      name,
      checkpoint: name,
      gguf: file,
      stem: await stemOf(name, revision ?? new URL(file ? id : repository, hub).href),
      pack: packs && new URL(`${name}/${options.weights ?? DEFAULT_WEIGHTS}/${packs.search}`, packs),
      async connect(network) {
        const pin = revision ? { revision, files: (await import('../listings.ts')).LISTINGS[revision] } : undefined;
        return hubFolder(hub, repository, network, pin, file);
      },
    };
  }
  if (/^https?:\/\//i.test(source) || (host.baseUrl && (source.includes('/') || GGUF_FILE.test(source)))) {
    const url = folderUrl(source, host, 'model');
    const gguf = ggufAt(url);
    const name = url.origin + url.pathname.slice(0, gguf ? -1 : undefined);
    return {
      kind: 'remote',
      name,
      checkpoint: publicName(name),
      gguf,
      stem: await stemOf(name, url.href),
      connect: async (network) => remoteFolder(gguf ? new URL(`../${url.search}`, url) : url, network),
    };
  }
  const choices = `${NAMED.map(({ name }) => name).join(', ')}, a hub id such as owner/name, a URL, a folder or a GGUF file`;
  throw new GistlensError('model-unknown', `There is no model "${source.slice(0, 200)}". Give one of ${choices}.`);
}
