// A folder on a web server.
import { GistlensError } from '@gistlens/base/errors';
import { readChecked } from './checked.ts';
import { type Bytes, checkWholeSize, type Folder, joinBytes, type LargeFile, MAX_WHOLE_BYTES } from './folder.ts';
import { download, MissingFile, type Network, type Part } from './http.ts';
import { digest, sha256 } from './sha256.ts';
import { changed } from './watched.ts';

/** What a hub, or our catalog, knows of a file. The hub has a SHA-256 only for large files, and git's id for the rest. */
export interface Listed {
  bytes: number;
  sha256?: string;
  gitId?: string;
}

export type Listing = Readonly<Record<string, Listed>>;

/** A gap this small is cheaper to read through than to ask again. */
const SKIP_BYTES = 2 ** 20;

async function matches(bytes: Bytes, listed: Listed): Promise<boolean> {
  if (listed.sha256) return listed.sha256 === (await sha256(bytes));
  const header = new TextEncoder().encode(`blob ${bytes.length}\0`);
  return listed.gitId === (await digest('SHA-1', joinBytes([header, bytes])));
}

/** Chunks are copied as they come: kept until the end, they would outlive the quick collections of garbage and pile up. */
export async function fetchWhole(
  url: URL,
  network: Network,
  { onBytes, onHeaders }: { onBytes?(loadedBytes: number): void; onHeaders?(headers: Headers): void } = {},
): Promise<Bytes> {
  let bytes = new Uint8Array();
  let loadedBytes = 0;
  let expected = 0;
  const onAnswer = ({ headers }: Response) => {
    onHeaders?.(headers);
    expected ||= Math.min(Number(headers.get('content-length')) || 0, MAX_WHOLE_BYTES);
  };
  for await (const chunk of download(url, network, { onAnswer })) {
    const end = loadedBytes + chunk.length;
    checkWholeSize(url.href, end);
    if (end > bytes.length) {
      const earlier = bytes;
      bytes = new Uint8Array(end <= expected ? expected : 2 * end);
      bytes.set(earlier);
    }
    bytes.set(chunk, loadedBytes);
    loadedBytes = end;
    onBytes?.(loadedBytes);
  }
  return bytes.subarray(0, loadedBytes);
}

export function unlessMissing(error: unknown): undefined {
  if (!(error instanceof MissingFile)) throw error;
}

/** Keeps one connection open for as long as reads move forward. */
function streamedFile(url: URL, network: Network, part: Part & { size: number }): LargeFile {
  let stream: ReturnType<typeof download> | undefined;
  let chunk: Uint8Array = new Uint8Array();
  let chunkStart = 0;
  const rest = async () => {
    await stream?.return(undefined);
    stream = undefined;
  };
  return {
    size: part.size,
    rest,
    async read(offset, length) {
      if (!stream || offset < chunkStart || offset > chunkStart + chunk.length + SKIP_BYTES) {
        await rest();
        stream = download(url, network, { ...part, start: offset, ranged: true });
        [chunk, chunkStart] = [new Uint8Array(), offset];
      }
      const bytes = new Uint8Array(length);
      for (let filled = 0; ; ) {
        const wanted = chunk.subarray(offset + filled - chunkStart, offset + length - chunkStart);
        bytes.set(wanted, filled);
        filled += wanted.length;
        if (filled === length) return bytes;
        const { value } = await stream.next();
        if (!value) throw new GistlensError('download-failed', `${url} ends too early.`);
        chunkStart += chunk.length;
        chunk = value;
      }
    },
  };
}

const validatorOf = (headers: Headers) => headers.get('etag') ?? headers.get('last-modified') ?? undefined;
const totalOf = (headers: Headers) => /\/(\d+)$/.exec(headers.get('content-range') ?? '')?.[1];

/** A time counts whole seconds, so one that has only just passed could be the next version's too (RFC 9110, 8.8.2.2). */
function isStrong(headers: Headers): boolean {
  if (headers.get('etag')?.startsWith('"')) return true;
  const nowMs = Date.parse(headers.get('date') ?? '') || Date.now();
  return nowMs - Date.parse(headers.get('last-modified') ?? '') > 1000;
}

/** Stops at the first answer that shows another version of the file. Not every server shows it: see `watchedFolder`. */
async function unlistedFile(url: URL, network: Network): Promise<LargeFile> {
  let first = new Headers();
  const keep = ({ headers }: Response) => {
    first = headers;
  };
  await download(url, network, { ranged: true, headersOnly: true, onAnswer: keep }).next();
  const size = Number(totalOf(first) ?? first.get('content-length'));
  if (!size) throw new GistlensError('download-failed', `${url} is empty, or its server does not tell its size.`);
  const onAnswer = ({ headers }: Response) => {
    if (validatorOf(headers) !== validatorOf(first) || Number(totalOf(headers) ?? size) !== size)
      throw changed(url.href);
  };
  const file = streamedFile(url, network, { size, onAnswer });
  if (!isStrong(first)) return file;
  const confirm = async () => {
    await download(url, network, { start: size - 1, size, ranged: true, headersOnly: true, onAnswer }).next();
  };
  return { ...file, version: validatorOf(first), confirm };
}

/** With a listing, only listed files exist, and each must be there and match its hash. */
export function remoteFolder(base: URL, network: Network, listing?: Listing): Folder {
  const urlOf = (name: string) => new URL(name.split('/').map(encodeURIComponent).join('/') + base.search, base);
  return {
    label: base.href,
    isListed: !!listing,
    async read(name, onBytes) {
      const read = () => fetchWhole(urlOf(name), network, { onBytes });
      if (!listing) return read().catch(unlessMissing);
      if (Object.hasOwn(listing, name))
        return readChecked(urlOf(name).href, read, (bytes) => matches(bytes, listing[name]));
    },
    async open(name) {
      if (!listing) return unlistedFile(urlOf(name), network).catch(unlessMissing);
      if (!Object.hasOwn(listing, name)) return;
      return { ...streamedFile(urlOf(name), network, { size: listing[name].bytes }), sha256: listing[name].sha256 };
    },
  };
}
