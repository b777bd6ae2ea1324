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
import { HUB_ID, publicName } from '../public-name.ts';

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

interface Origin {
  name: string;
  /** The name without its path or address. */
  checkpoint: string;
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
    return { kind: 'local', name: folder.label, checkpoint: folder.label, folder };
  }
  const hub = folderUrl(options.hub ?? host.hub ?? DEFAULT_HUB, host, 'hub');
  const folder = NAMED.some(({ name }) => name === source) ? undefined : await host.folder?.(source);
  if (folder) return { kind: 'local', name: source, checkpoint: publicName(folder.fullPath, source), folder };

  const id = /^https:\/\/(?:huggingface|hf)\.co\/([^/]+\/[^/?#]+)(?:\/tree\/main)?\/?$/.exec(source)?.[1] ?? source;
  const named = NAMED.find(({ name, repository }) => name === id || repository === id);
  if (named || HUB_ID.test(id)) {
    const { name, repository, pin } = named ?? { name: id, repository: id };
    const packs = named && options.packs !== undefined ? folderUrl(options.packs, host, 'packs') : undefined;
    return {
      kind: 'remote',
      name,
      checkpoint: name,
      stem: await stemOf(name, pin?.revision ?? new URL(repository, hub).href),
      pack: packs && new URL(`${name}/${options.weights ?? DEFAULT_WEIGHTS}/${packs.search}`, packs),
      connect: (network) => hubFolder(hub, repository, network, pin),
    };
  }
  if (/^https?:\/\//i.test(source) || (host.baseUrl && source.includes('/'))) {
    const url = folderUrl(source, host, 'model');
    const name = url.origin + url.pathname;
    return {
      kind: 'remote',
      name,
      checkpoint: publicName(name),
      stem: await stemOf(name, url.href),
      connect: async (network) => remoteFolder(url, network),
    };
  }
  const choices = `${NAMED.map(({ name }) => name).join(', ')}, a hub id such as owner/name, a URL or a folder`;
  throw new GistlensError('model-unknown', `There is no model "${source.slice(0, 200)}". Give one of ${choices}.`);
}
