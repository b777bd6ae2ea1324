// Sends the files of one folder, and nothing outside it.
import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
};

export interface Found {
  path: string;
  size: number;
  etag: string;
}

/** Hidden files are not found, nor are links that lead out of `folder`. */
export async function findFile(folder: string, urlPath: string): Promise<Found | undefined> {
  try {
    const relative = decodeURIComponent(urlPath);
    if (/[/\\]\./.test(relative)) return;
    const [root, path] = await Promise.all([realpath(folder), realpath(join(folder, relative))]);
    const stats = await stat(path);
    if (path.startsWith(root + sep) && stats.isFile())
      return { path, size: stats.size, etag: `"${stats.size}-${stats.mtimeMs}"` };
  } catch {
    // The path is malformed, or names nothing.
  }
}

/** Honours one simple range, which is all that a resumed download asks for. */
export async function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  { path, size, etag }: Found,
): Promise<void> {
  response.setHeader('ETag', etag);
  if (request.headers['if-none-match'] === etag) return void response.writeHead(304).end();
  const range = request.headers['if-range'] ? undefined : /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
  const start = Number(range?.[1] ?? 0);
  const end = Math.min(Number(range?.[2] || size), size - 1);
  if (range && start > end) return void response.writeHead(416, { 'Content-Range': `bytes */${size}` }).end();
  response.writeHead(range ? 206 : 200, {
    'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    'Content-Length': end - start + 1,
    'Accept-Ranges': 'bytes',
    ...(range && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
  });
  if (request.method === 'HEAD' || size === 0) return void response.end();
  await pipeline(createReadStream(path, { start, end }), response);
}
