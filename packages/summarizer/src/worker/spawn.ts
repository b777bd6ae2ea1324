// Starts the worker, wherever its script is served from.
import { spawnFromAnotherOrigin } from './another-origin.ts';

export function spawnWorker(workerUrl?: string): Worker {
  if (workerUrl) return new Worker(workerUrl, { type: 'module' });
  return (
    spawnFromAnotherOrigin('worker.js', import.meta.url) ??
    // Bundlers find a worker by this very form.
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  );
}
