// Runs a TypeScript file of the workspace in Node, shaders and all: node scripts/run.mjs FILE.ts [ARGS...]

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, runnerImport } from 'vite';

/** @type {{ module: typeof import('./vite-shared.ts') }} */
const { module: shared } = await runnerImport(fileURLToPath(new URL('vite-shared.ts', import.meta.url)));
const [file] = process.argv.splice(2, 1);

// Each run has its own folder, so that one which takes hours is not disturbed by the next.
mkdirSync(shared.fromRoot('.cache'), { recursive: true });
const outDir = mkdtempSync(shared.fromRoot('.cache/run-'));
const clean = () => rmSync(outDir, { recursive: true, force: true });
process.on('exit', clean);
// A signal ends Node without that event.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    clean();
    process.kill(process.pid, signal);
  });
}
await build(shared.nodeBuild({ main: resolve(file) }, outDir));
await import(pathToFileURL(resolve(outDir, 'main.js')).href);
