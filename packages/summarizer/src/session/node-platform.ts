// Node's backends. Both native modules are optional peers, so that web users never download them. The marks on
// their imports keep a bundler that renders a page on the server from demanding them.
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { GistlensError } from '@gistlens/base/errors';
import { nodeThreads } from '@gistlens/engine/wasm/node-threads';
import { nodeHost } from '@gistlens/models/node';
import type { Cpu, Platform } from './platform.ts';

/** Asked in another process, because Dawn prints its complaints about missing drivers straight to standard error. */
function hasAdapter(): Promise<boolean> {
  const dawn = JSON.stringify(
    pathToFileURL(createRequire(import.meta.url).resolve(/* turbopackIgnore: true */ 'webgpu')),
  );
  const probe = `import(${dawn}).then(async ({ create }) => process.exit((await create([]).requestAdapter()) ? 0 : 1))`;
  return new Promise((resolve) => execFile(process.execPath, ['--eval', probe], (error) => resolve(!error)));
}

async function cpu(): Promise<Cpu> {
  const count = Number.parseInt(process.env.GISTLENS_THREADS ?? '', 10) || Math.min(8, availableParallelism());
  const native = await import(/* webpackIgnore: true */ 'onnxruntime-node').catch(() => undefined);
  if (native) {
    const { createNativeRuntime } = await import('@gistlens/engine/onnx');
    return { kind: 'native', create: async () => createNativeRuntime(native, count) };
  }
  const { createWasmRuntime } = await import('@gistlens/engine/wasm');
  const threads = nodeThreads(count > 0 ? count : availableParallelism());
  return { kind: 'wasm', create: () => createWasmRuntime({ threads, relaxed: true }) };
}

export function nodePlatform(): Platform {
  // Dawn frees its devices when this object is collected, so the platform holds on to it.
  let gpu: GPU | undefined;
  return {
    host: nodeHost(),
    downloadsFreely: true,
    async gpu() {
      const dawn = await import(/* webpackIgnore: true */ 'webgpu').catch((cause) => {
        throw new GistlensError('backend-unavailable', 'WebGPU in Node needs the package "webgpu".', { cause });
      });
      if (!gpu && !(await hasAdapter()))
        throw new GistlensError('backend-unavailable', 'Dawn found no graphics adapter.');
      gpu ??= dawn.create([]);
      return gpu;
    },
    cpu,
  };
}
