// What recognition needs of Node: as browser-host.ts, with threads and the disk.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { type MessagePort as NodePort, Worker } from 'node:worker_threads';

export const cores = availableParallelism;

const START = `import('node:worker_threads').then(async ({ workerData: { url, port } }) => {
  globalThis.onmessage = null;
  await import(url);
  onmessage({ data: port });
})`;

export function spawn(url: string, port: MessagePort, onError: (cause: unknown) => void): () => void {
  const transferList = [port as unknown as NodePort];
  const worker = new Worker(START, { eval: true, workerData: { url, port }, transferList, execArgv: [] });
  worker.on('error', onError);
  return () => void worker.terminate();
}

export const load = async (place: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await readFile(place.startsWith('file:') ? new URL(place) : place));

/** Looks beside gistlens, and then from the working folder. */
export function languageFile(code: string): string {
  const name = `@tesseract.js-data/${code}`;
  for (const from of [import.meta.url, resolve('index.js')]) {
    try {
      return createRequire(from).resolve(/* turbopackIgnore: true */ `${name}/4.0.0_best_int/${code}.traineddata.gz`);
    } catch {
      // It is not installed there.
    }
  }
  throw new Error(`Install it with: npm install ${name}`);
}
