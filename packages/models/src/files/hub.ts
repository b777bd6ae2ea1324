// A repository on the Hugging Face hub, as a folder at one commit.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Folder } from './folder.ts';
import type { Network } from './http.ts';
import { check, count, parseJson } from './json.ts';
import { fetchWhole, type Listing, remoteFolder, unlessMissing } from './remote.ts';

export interface Pin {
  revision: string;
  files: Listing;
}

const revisionSchema = v.object({ sha: v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/)) });
const treeSchema = v.array(
  v.object({ path: v.string(), size: count, oid: v.string(), lfs: v.optional(v.object({ oid: v.string() })) }),
);

type Tree = v.InferOutput<typeof treeSchema>;

/** The hub lists up to a thousand files a page. */
const MAX_PAGES = 1000;

/** An answer, and the query of the page after it. A mirror may pass on the hub's own link, so its host is not followed. */
async function ask<T>(url: URL, schema: v.GenericSchema<unknown, T>, network: Network) {
  let links = '';
  const onHeaders = (headers: Headers) => {
    links = headers.get('link') ?? '';
  };
  const value = check(schema, parseJson(await fetchWhole(url, network, { onHeaders }), url.href), url.href);
  return { value, next: /<[^>?]*(\?[^>]*)>[^<]*;\s*rel="?next\b/i.exec(links)?.[1] };
}

async function wholeTree(url: URL, network: Network): Promise<Tree> {
  const pages = [];
  for (let query: string | undefined = ''; query !== undefined; ) {
    if (pages.length === MAX_PAGES)
      throw new GistlensError('download-failed', `The list of files at ${url} has no end.`);
    const page: { value: Tree; next?: string } = await ask(new URL(query, url), treeSchema, network);
    pages.push(page.value);
    query = page.next;
  }
  return pages.flat();
}

/** The newest commit and its files' hashes, unless the hub is a plain file server or lacks the repository. */
async function newestPin(hub: URL, repository: string, network: Network, file: string): Promise<Pin | undefined> {
  const api = new URL(`api/models/${repository}/`, hub);
  const revision = (await ask(new URL('revision/main', api), revisionSchema, network).catch(unlessMissing))?.value.sha;
  if (!revision) return;
  const tree = await wholeTree(new URL(`tree/${revision}`, api), network);
  // The one folder that is read from. Others may hold thousands of files.
  const inner = /(.+)\//.exec(file)?.[1] ?? tree.find(({ path }) => /^\d+_Pooling$/.test(path))?.path;
  if (inner) tree.push(...(await wholeTree(new URL(`tree/${revision}/${inner}`, api), network)));
  const files = tree.map(({ path, size, oid, lfs }) => [path, { bytes: size, sha256: lfs?.oid, gitId: oid }]);
  return { revision, files: Object.fromEntries(files) };
}

/** `file` is listed too, even if it lies in a subfolder. */
export async function hubFolder(
  hub: URL,
  repository: string,
  network: Network,
  pinned?: Pin,
  file = '',
): Promise<Folder> {
  const pin = pinned ?? (await newestPin(hub, repository, network, file));
  return remoteFolder(new URL(`${repository}/resolve/${pin?.revision ?? 'main'}/`, hub), network, pin?.files);
}
