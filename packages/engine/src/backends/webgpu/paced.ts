// Long work goes to the GPU a part at a time, so that it trips no watchdog and can be stopped.
import type { Work } from '../../seam/backend.ts';
import type { Device } from './device.ts';

/** The GPU cannot drop what it was given, but nobody need wait for it. */
export function unlessAborted<T>(waiting: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    waiting.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}

/**
 * `parts` makes a submit each time that it is asked, and gives the share that has gone out. One is queued behind the one
 * that runs, so that the GPU never waits for this thread. None goes out after an abort. The last is not waited for.
 */
export async function paced(device: Device, parts: Iterable<number>, { signal, onProgress }: Work): Promise<void> {
  let previous = Promise.resolve();
  signal?.throwIfAborted();
  for (const done of parts) {
    const current = done < 1 ? device.idle() : previous;
    await unlessAborted(previous, signal);
    previous = current;
    onProgress?.(done);
    signal?.throwIfAborted();
  }
}
