// A plain static host on loopback, as a site owner might have: any base path, and no special headers.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface StaticHost {
  origin: string;
  /** The path of every request so far. */
  requests: string[];
  /** By path. These are served before the folders. */
  files: Map<string, string>;
  /** Leaves matching requests unanswered until the function that it returns is called. */
  hold(path: RegExp): () => void;
  /** Also cuts open connections, so that nothing more can be fetched. */
  close(): Promise<void>;
}

/** `folders` maps a path such as `/tools/` to a folder. The first that matches is used. */
export async function startStaticHost(folders: Record<string, string>): Promise<StaticHost> {
  const requests: string[] = [];
  const files = new Map<string, string>();
  let held: { path: RegExp; until: Promise<void> } | undefined;
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    requests.push(path);
    if (held?.path.test(path)) await held.until;
    const base = Object.keys(folders).find((base) => path.startsWith(base));
    const body =
      files.get(path) ??
      (base && (await readFile(join(folders[base], path.slice(base.length))).catch(() => undefined)));
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': Buffer.byteLength(body ?? ''),
      // The browser's own cache must not pass for working offline.
      'Cache-Control': 'no-store',
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    files,
    hold(path) {
      let release = () => {};
      held = {
        path,
        until: new Promise((resolve) => {
          release = resolve;
        }),
      };
      return release;
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
