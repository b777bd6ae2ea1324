// Work that only awaits settled promises never lets a message, and so an abort, arrive.

const BREATH_MS = 20;
let lastBreath = 0;

/** A message, unlike a timer, is not delayed in a background tab. */
function nextTask(): Promise<void> {
  if (typeof setImmediate === 'function') return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Lets the event loop turn, unless it just did, and throws if `signal` was aborted. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  if (performance.now() - lastBreath > BREATH_MS) {
    await nextTask();
    lastBreath = performance.now();
  }
  signal?.throwIfAborted();
}
