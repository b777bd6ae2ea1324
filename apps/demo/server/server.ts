// The local server: the built page, and under models/NAME/WEIGHTS/ a pack of each named model.
// It listens on loopback only, and does nothing that another site asks of it but show the page when a link is followed.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '@gistlens/base/errors';
import { type NodeHost, nodeHost } from '@gistlens/models/node';
import { HEADERS } from '../headers.ts';
import { findFile, sendFile } from './files.ts';
import { packMaker, parsePackPath } from './packs.ts';

export interface ServerOptions {
  /** The folder of the built page. */
  page: string;
  /** 0 takes any free port. Default: 5173, or the next that is free. */
  port?: number;
  /** Where packs are kept, and which hub they come from. Default: `nodeHost()`. */
  host?: NodeHost;
}

export interface RunningServer {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

const DEFAULT_PORT = 5173;
const PORTS_TRIED = 100;

const EVERY_RESPONSE = {
  ...HEADERS,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'SAMEORIGIN',
  'Cache-Control': 'no-cache',
};

/** A site that points its own name at 127.0.0.1 still sends that name. */
const isLocalName = ({ headers }: IncomingMessage) => /^(?:localhost|127\.0\.0\.1)(?::\d+)?$/i.test(headers.host ?? '');

function isForeign({ headers }: IncomingMessage): boolean {
  const site = headers['sec-fetch-site'] ?? 'none';
  return (
    (site !== 'none' && site !== 'same-origin') ||
    (headers.origin ?? `http://${headers.host}`) !== `http://${headers.host}`
  );
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  for (let tried = 0; ; tried++) {
    try {
      await once(server.listen(port ?? DEFAULT_PORT + tried, '127.0.0.1'), 'listening');
      return;
    } catch (error) {
      if (port !== undefined || tried === PORTS_TRIED || (error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
        throw error;
    }
  }
}

export async function startServer({ page, port, host = nodeHost() }: ServerOptions): Promise<RunningServer> {
  if (!(await findFile(page, '/index.html'))) throw new Error(`${page} has no index.html. Build the page first.`);
  const closed = new AbortController();
  const askForPack = packMaker(host, closed.signal);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(EVERY_RESPONSE)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served.');
    }
    const path = (request.url ?? '/').replace(/\?.*/s, '').replace(/\/$/, '/index.html');
    const followsLink = request.headers['sec-fetch-mode'] === 'navigate' && path.endsWith('.html');
    if (!isLocalName(request) || (isForeign(request) && !followsLink)) {
      return sendText(response, 403, 'This server answers only its own page, at localhost.');
    }
    let file = await findFile(page, path);
    const pack = file ? undefined : parsePackPath(path);
    if (pack) {
      const state = await askForPack(pack);
      if (!('folder' in state))
        return void response.writeHead(202, { 'Content-Type': 'application/json' }).end(JSON.stringify(state));
      file = await findFile(state.folder, `/${pack.file}`);
    }
    return file ? sendFile(request, response, file) : sendText(response, 404, 'Not found.');
  }

  const server = createServer((request, response) => {
    // What can fail is making a pack. That has been retried already, so the status is one that the page takes as final.
    answer(request, response).catch((error) =>
      response.headersSent ? response.destroy() : sendText(response, 424, messageOf(error)),
    );
  });
  await listen(server, port);
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    async close() {
      closed.abort();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
