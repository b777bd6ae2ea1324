// Runs the tests of real checkpoints. The WebGPU ones run on Dawn where that finds an adapter, because Chromium's own
// software adapter takes about an hour over them; otherwise they run in Chromium all the same.
import { spawnSync } from 'node:child_process';

const probe = "const gpu = (await import('webgpu')).create([]); process.exit((await gpu.requestAdapter()) ? 0 : 1);";
const onDawn = spawnSync(process.execPath, ['--input-type=module', '--eval', probe]).status === 0;
const choice = onDawn ? [] : ['--project', 'browser-models-chromium', '--exclude', '**/*.dawn.*'];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--no-file-parallelism', '--project', 'models', ...choice];
process.exitCode = spawnSync(process.execPath, vitest, { stdio: 'inherit' }).status ?? 1;
