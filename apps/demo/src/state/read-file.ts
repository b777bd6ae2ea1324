// The page's side of read-worker.ts. Stopping ends the worker, which is the only way to stop a parser in mid-file.
import { proxy, type Remote, wrap } from 'comlink';
import type { Pile, ReadOptions } from 'gistlens/documents';
import type { Read } from './read-worker.ts';

/** Files of one drop share a worker. Then it goes, and the parsers' memory with it. */
const IDLE_MS = 5000;

/** Makes a function that reads one file at a time, in a worker of its own. */
export function fileReader(): (file: File, options: ReadOptions & { signal: AbortSignal }) => Promise<Pile> {
  let reader: { worker: Worker; read: Remote<Read> } | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    reader?.worker.terminate();
    reader = undefined;
  }

  return async (file, { signal, onProgress, ...options }) => {
    signal.throwIfAborted();
    clearTimeout(idle);
    if (!reader) {
      const worker = new Worker(new URL('./read-worker.ts', import.meta.url), { type: 'module' });
      reader = { worker, read: wrap(worker) };
    }
    const { worker, read } = reader;
    const settled = new AbortController();
    // Progress comes by a channel of its own, and so may come late.
    const report = proxy((done: number) => void (settled.signal.aborted || onProgress?.(done)));
    try {
      const pile = await new Promise<Pile>((resolve, reject) => {
        const giveUp = () => {
          end();
          reject(new Error('The file reader stopped before it had finished. Try the file again.'));
        };
        signal.addEventListener('abort', giveUp, { signal: settled.signal });
        worker.addEventListener('error', giveUp, { signal: settled.signal });
        read(file, { ...options, keepOriginal: true }, report).then(resolve, reject);
      });
      // A worker never tries again for a script that it could not fetch.
      if (pile.refused.some(({ code }) => code === 'file-unreadable')) end();
      return pile;
    } finally {
      settled.abort();
      idle = setTimeout(end, IDLE_MS);
    }
  };
}
