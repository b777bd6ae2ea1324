// Chooses the runtime, saying why whenever that is not the GPU.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { Runtime } from '@gistlens/engine';
import { createGpuRuntime, requestAdapter, UnexplainedLoss } from '@gistlens/engine/webgpu';
import { type Host, tuningFile } from '@gistlens/models';
import type { LoadOptions } from '../options.ts';
import type { BackendName, Notice } from '../types.ts';

export interface Cpu {
  kind: 'native' | 'wasm';
  create(): Promise<Runtime>;
}

/** What differs between browsers and Node. */
export interface Platform {
  host: Host;
  /** Whether a model that nobody named may come from the hub. On a site, that is the site's choice and its visitor's data. */
  downloadsFreely?: boolean;
  /** Throws `backend-unavailable`, with the reason, where there is no WebGPU. */
  gpu(): Promise<GPU>;
  cpu(): Promise<Cpu>;
}

export interface Started {
  runtime: Runtime;
  backend: BackendName;
  /** What encoded documents may take before some are dropped, and what those of one search may take. */
  budget: { cacheBytes: number; mostBytes: number };
  notices(): Notice[];
}

const GIB = 2 ** 30;
/**
 * With BART's weights and a search's own memory, the cache keeps a GPU under 1.5 GB. The CPU's keys and values are
 * twice as large, and a browser's tab has less room for them than Node.
 */
const BUDGETS = {
  webgpu: { cacheBytes: 0.5625 * GIB, mostBytes: 2.25 * GIB },
  native: { cacheBytes: 1.125 * GIB, mostBytes: 4.5 * GIB },
  wasm: { cacheBytes: 0.5625 * GIB, mostBytes: GIB },
};

async function onGpu(gpu: GPU, host: Host): Promise<Started> {
  const runtime = await createGpuRuntime(gpu, { tuningFile: tuningFile(host) });
  const notices = (): Notice[] => (runtime.fallback ? [{ code: 'portable-kernels', message: runtime.fallback }] : []);
  return { runtime, backend: 'webgpu', budget: BUDGETS.webgpu, notices };
}

async function onCpu(platform: Platform, reason?: string): Promise<Started> {
  const { kind, create } = await platform.cpu();
  const notices = (): Notice[] => (reason ? [{ code: 'cpu-fallback', message: `Running on the CPU. ${reason}` }] : []);
  return { runtime: await create(), backend: 'cpu', budget: BUDGETS[kind], notices };
}

/** The GPU to use, or why there is none. A backend that was asked for by name is used or the call fails. */
async function findGpu(platform: Platform, choice: LoadOptions['backend']): Promise<{ gpu?: GPU; reason?: string }> {
  if (choice === 'cpu') return {};
  try {
    const gpu = await platform.gpu();
    const { software } = await requestAdapter(gpu);
    return software && choice === 'auto'
      ? { reason: 'The only GPU here is a software one, which is slower.' }
      : { gpu };
  } catch (error) {
    if (choice === 'webgpu') throw error;
    return { reason: messageOf(error) };
  }
}

const GPU_FAULTS = ['backend-unavailable', 'backend-failed', 'device-lost', 'out-of-memory'];
export const isGpuFault = (error: unknown): error is GistlensError =>
  error instanceof GistlensError && GPU_FAULTS.includes(error.code);

/** Starts a runtime and has `fill` load models into it. If the GPU fails at that, the CPU is filled in its place. */
export async function withRuntime<T>(
  platform: Platform,
  choice: LoadOptions['backend'],
  fill: (started: Started) => Promise<T>,
): Promise<T> {
  const filled = (started: Started) =>
    fill(started).catch(async (error) => {
      await started.runtime.dispose();
      throw error;
    });
  const { gpu, reason } = await findGpu(platform, choice);
  if (!gpu) return filled(await onCpu(platform, reason));
  try {
    return await filled(await onGpu(gpu, platform.host));
  } catch (error) {
    if (choice === 'webgpu' || !isGpuFault(error) || error instanceof UnexplainedLoss) throw error;
    return filled(await onCpu(platform, error.message));
  }
}
