// A browser's CPU backend. Only a cross-origin isolated page may share memory, so any other gets one thread.
import { createWasmRuntime, type Threads } from '@gistlens/engine/wasm';
import type { Cpu } from '../session/platform.ts';
import { spawnFromAnotherOrigin } from './another-origin.ts';

const threads: Threads = {
  count: globalThis.crossOriginIsolated ? Math.min(8, navigator.hardwareConcurrency) : 1,
  start(setup) {
    const worker =
      spawnFromAnotherOrigin('thread.js', import.meta.url) ??
      // Bundlers find a worker by this very form.
      new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' });
    // The tasks of a thread that cannot start fall to the others. Left alone, its error would pass for this worker's.
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(setup);
    return worker;
  },
};

export const browserCpu: Cpu = {
  kind: 'wasm',
  create: () => createWasmRuntime({ threads, relaxed: true }),
};
