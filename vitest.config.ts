// A test's file name says where and when it runs:
//   *.test.ts          Node       npm test        *.full.test.ts          Node       npm run test:full
//   *.browser.test.ts  Chromium   npm test        *.browser.full.test.ts  Chromium   npm run test:full
// *.models.test.ts and *.browser.models.test.ts download real checkpoints, and run in npm run test:models.
// *.firefox.test.ts need a Firefox with a WebGPU adapter, and run in npm run test:firefox.
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { packModel } from './packages/engine/test/pack-command.ts';
import { launchOptions } from './scripts/chromium.mjs';
import { sharedConfig } from './scripts/vite-shared.ts';

const MINUTE_MS = 60_000;

function project(name: string, host: 'node' | 'browser', kind: string, others: string[], timeoutMs: number) {
  const files = (suffix: string) => `{packages,apps,e2e}/**/*${suffix}.test.ts`;
  return {
    ...sharedConfig(host),
    // Found only once a test has started, the worker's dependencies would make Vite reload the page under it.
    optimizeDeps: {
      entries: ['packages/summarizer/src/worker/worker.ts', 'packages/{documents,element}/src/index.ts', files(kind)],
    },
    test: {
      name,
      include: [files(kind)],
      exclude: ['**/node_modules/**', ...others.map(files)],
      testTimeout: timeoutMs,
      hookTimeout: timeoutMs,
      browser: {
        enabled: host === 'browser',
        provider: playwright({ launchOptions }),
        commands: { packModel },
        headless: true,
        screenshotFailures: false,
        fileParallelism: false,
        instances: [{ browser: 'chromium' as const, name: `${name}-chromium` }],
      },
    },
  };
}

/** The property tests again, with more cases. */
const FUZZING = {
  name: 'fuzz',
  include: ['{packages,e2e}/**/{parsers,properties,reading,auto}.test.ts'],
  env: { FUZZ_RUNS: process.env.FUZZ_RUNS ?? '2000', FUZZ_SEED: process.env.FUZZ_SEED ?? String(Date.now() % 1e6) },
  testTimeout: 120 * MINUTE_MS,
};

export default defineConfig({
  test: {
    // The slow suites each want both cores, and the package's tests share one build.
    fileParallelism: false,
    projects: [
      project('node', 'node', '', ['.browser', '.full', '.models', '.firefox'], 2 * MINUTE_MS),
      project('browser', 'browser', '.browser', [], 4 * MINUTE_MS),
      project('node-full', 'node', '.full', ['.browser.full'], 15 * MINUTE_MS),
      project('browser-full', 'browser', '.browser.full', [], 15 * MINUTE_MS),
      project('models', 'node', '.models', ['.browser.models'], 120 * MINUTE_MS),
      project('browser-models', 'browser', '.browser.models', [], 120 * MINUTE_MS),
      project('firefox', 'node', '.firefox', [], 15 * MINUTE_MS),
      { ...sharedConfig('node'), test: FUZZING },
    ],
  },
});
