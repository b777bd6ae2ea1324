// Where the engine's benchmarks run: in Chromium, or in this process on Dawn.
import { benchScaling, runBenchmark } from '@gistlens/engine/bench';
import { chromium } from 'playwright';
import { createServer } from 'vite';
import { launchOptions } from '../../../../scripts/chromium.mjs';

const benchmarks = { benchScaling, runBenchmark };
type Benchmarks = typeof benchmarks;

export interface BenchHost {
  run<Name extends keyof Benchmarks>(name: Name): Promise<Awaited<ReturnType<Benchmarks[Name]>>>;
  close(): Promise<void>;
}

export async function dawnHost(): Promise<BenchHost> {
  const gpu = (await import('webgpu')).create([]);
  return { run: (name) => benchmarks[name](gpu) as never, close: async () => {} };
}

export async function chromiumHost(): Promise<BenchHost> {
  const server = await createServer({
    logLevel: 'error',
    server: { watch: null, hmr: false },
    optimizeDeps: { noDiscovery: true },
  });
  await server.listen();
  // Headless Chromium keeps to a software adapter unless it is told otherwise.
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, '--enable-gpu'] });
  const page = await browser.newPage();
  const entry = `${server.resolvedUrls?.local[0]}packages/engine/src/bench/index.ts`;
  // WebGPU needs a page on localhost, and any will do.
  await page.goto(entry);
  return {
    run: (name) => page.evaluate(`import(${JSON.stringify(entry)}).then((bench) => bench.${name}(navigator.gpu))`),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
