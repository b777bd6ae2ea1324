// Serves the engines and their models to the browser, cross-origin isolated so that all may use threads.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { nodeHost, storePack } from '@gistlens/models/node';
import { build } from 'vite';
import { findFile, sendFile } from '../../../../apps/demo/server/files.ts';
import { HOME } from './prepare.ts';

const HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // The peers would otherwise be free to fetch their runtimes from a CDN.
  'Content-Security-Policy': "default-src 'self' blob: data: 'unsafe-eval'",
  // Or a model might load from the HTTP cache, and pass for one that its engine had kept.
  'Cache-Control': 'no-store',
};

export type Site = Awaited<ReturnType<typeof startSite>>;

export async function startSite(models: readonly string[], outDir: string, processorMs: () => number) {
  await build({
    logLevel: 'error',
    build: {
      outDir,
      modulePreload: false,
      rolldownOptions: { input: 'packages/eval/src/peers/browser/worker.ts', output: { entryFileNames: 'worker.js' } },
    },
  });
  const folders = [
    ['/peers/', join(HOME, 'node_modules')],
    ['/exports/', join(HOME, 'models')],
  ];
  for (const model of models) folders.push([`/packs/${model}/q8/`, await storePack(model, nodeHost())]);
  folders.push(['/', outDir]);

  let weightFiles = 0;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (pathname === '/') return void response.writeHead(200, { 'Content-Type': 'text/html' }).end();
    if (pathname === '/processor-time') return void response.end(String(processorMs()));
    const [prefix, folder] = folders.find(([start]) => pathname.startsWith(start)) as string[];
    const found = await findFile(folder, pathname.slice(prefix.length - 1));
    if (!found) return void response.writeHead(404).end();
    if (/\.(?:onnx|onnx_data|gguf|bin)$/.test(pathname)) weightFiles++;
    // The browser may be closed at any time.
    await sendFile(request, response, found).catch(() => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** How many files of weights have been asked for. */
    weightFiles: () => weightFiles,
    close: () => server.close().closeAllConnections(),
  };
}
