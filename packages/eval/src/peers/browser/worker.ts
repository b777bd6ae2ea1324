// One engine's turn, in a worker. An engine's script is fetched as part of its loading.
import { type Setup, type Task, timed, type Write } from './engine.ts';

let write: Write;

const calls = {
  async load(setup: Setup): Promise<number> {
    const start = performance.now();
    const engine = await (setup.engine === 'gistlens' ? import('./ours.ts') : import('./transformers.ts'));
    write = await engine.load(setup);
    return performance.now() - start;
  },
  write: (task: Task) => timed(write, task),
  async describe() {
    const info = (await navigator.gpu?.requestAdapter())?.info;
    return {
      threads: Math.min(8, navigator.hardwareConcurrency),
      adapter: info && `${info.vendor} ${info.architecture}`,
      software: info?.isFallbackAdapter,
    };
  },
};

export type Calls = typeof calls;

globalThis.onmessage = async ({ data: [name, argument] }) => {
  try {
    postMessage({ value: await calls[name as keyof Calls](argument) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
