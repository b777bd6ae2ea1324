// A server on loopback that acts like the hub, redirects and hashes included, and that a test can make misbehave.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { hashOf } from './support.ts';
import type { Files } from './synthetic.ts';

export interface Asked {
  name: string;
  /** The range that was asked for; the whole file if none was. */
  start: number;
  end: number;
  ranged: boolean;
  bytes: Uint8Array;
  response: ServerResponse;
  validators?: Record<string, string>;
}

export interface FakeHub {
  url: string;
  /** The same files as on a plain static host, under any path that starts with this. */
  plainUrl: string;
  files: Files;
  /** Every request's path, and every request for a file that exists. */
  paths: string[];
  asked: Asked[];
  /** Headers in place of an ETag. */
  validators?: Record<string, string>;
  /** How many files a page of the listing has, and where its link to the next leads. */
  paging?: { size: number; origin: string };
  /** Gives true when it has answered instead. */
  fault?: (asked: Asked) => unknown;
}

export const REPOSITORY = 'someone/model';
const REVISION = '0123456789'.repeat(4);

function sendHead({ start, end, ranged, bytes, response, validators }: Asked): ServerResponse {
  const range = ranged && { 'content-range': `bytes ${start}-${end - 1}/${bytes.length}` };
  const etag = `"${hashOf(bytes.subarray(-1024))}"`;
  return response.writeHead(ranged ? 206 : 200, {
    'content-length': end - start,
    ...(validators ?? { etag }),
    ...range,
  });
}

export const send = (asked: Asked) => sendHead(asked).end(asked.bytes.subarray(asked.start, asked.end));

/** Sends the answer up to the file's byte `offset`, and then drops the connection or falls silent. */
export function sendUpTo(asked: Asked, offset: number, then: 'cut' | 'stall') {
  if (offset >= asked.end) return send(asked);
  const { response, bytes, start } = asked;
  // A client drops what it has not yet read when the connection breaks, so it is given a moment.
  sendHead(asked).write(
    bytes.subarray(start, offset),
    () => then === 'cut' && setTimeout(() => response.destroy(), 30),
  );
  return true;
}

function sendTree({ files, paging }: FakeHub, url: string, response: ServerResponse) {
  const [path, cursor = 0] = url.split('?cursor=');
  const tree = treeOf(files);
  const end = Number(cursor) + (paging?.size ?? tree.length);
  if (end < tree.length) response.setHeader('link', `<${paging?.origin}${path}?cursor=${end}>; rel="next"`);
  return response.end(JSON.stringify(tree.slice(Number(cursor), end)));
}

function treeOf(files: Files) {
  return Object.entries(files).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    oid: createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex'),
    lfs: /\.(?:bin|safetensors|gguf)$/.test(path) ? { oid: hashOf(bytes) } : undefined,
  }));
}

export async function startHub(files: Files, repository = REPOSITORY): Promise<FakeHub> {
  const server = createServer(({ url = '', headers }, response) => {
    hub.paths.push(url);
    const name = url.split('?')[0].split('/').at(-1) ?? '';
    if (url === `/api/models/${repository}/revision/main`) return response.end(JSON.stringify({ sha: REVISION }));
    if (url.startsWith(`/api/models/${repository}/tree/${REVISION}`)) return sendTree(hub, url, response);
    if (url.startsWith(`/${repository}/resolve/${REVISION}/`))
      return response.writeHead(302, { location: `/plain/${name}` }).end();
    if (!url.startsWith('/plain/')) return response.writeHead(401).end();
    const bytes = hub.files[name];
    if (!bytes) return response.writeHead(404).end();
    const range = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '');
    const end = range?.[2] ? Math.min(Number(range[2]) + 1, bytes.length) : bytes.length;
    const { validators } = hub;
    const asked = { name, start: Number(range?.[1] ?? 0), end, ranged: Boolean(range), bytes, response, validators };
    hub.asked.push(asked);
    if (!hub.fault?.(asked)) send(asked);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const hub: FakeHub = { url, plainUrl: `${url}/plain/`, files, paths: [], asked: [] };
  return hub;
}
