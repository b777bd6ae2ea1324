// Opens a model and puts it on a backend, saying why whenever that is not the GPU.
import { type Backend, GistlensError, messageOf, type WeightFormat, type Work } from '@gistlens/engine';
import { createGpuBackend, requestAdapter, UnexplainedLoss } from '@gistlens/engine/webgpu';
import { type Host, type OpenModel, openModel, type TextModel, tuningFile } from '@gistlens/models';
import type { LoadOptions } from '../options.ts';
import type { BackendName, Notice } from '../types.ts';
import type { Call } from './service.ts';

export interface Cpu {
  kind: 'native' | 'wasm';
  create(model: OpenModel['model'], tensors: OpenModel['tensors'], work: Work): Promise<Backend>;
}

/** What differs between browsers and Node. */
export interface Platform {
  host: Host;
  /** Throws `backend-unavailable`, with the reason, where there is no WebGPU. */
  gpu(): Promise<GPU>;
  cpu(): Promise<Cpu>;
}

export interface LoadedModel {
  name: string;
  /** With no path or address in it: for summaries and adapters, which people send on. */
  publicName: string;
  text: TextModel;
  backend: Backend;
  backendName: BackendName;
  /** What encoded documents may take before some are dropped. */
  cacheBytes: number;
  /** What those of one search may take. A published method reads all that it is given, up to this. */
  mostBytes: number;
  notices: Notice[];
  weights: WeightFormat;
  /** The first bytes of each tensor that is in f32 whatever the format, by which an adapter knows its model. */
  samples: ReadonlyMap<string, Uint8Array>;
  reopen(signal: AbortSignal): Promise<OpenModel>;
}

type Placed = Omit<LoadedModel, 'name' | 'publicName' | 'text' | 'weights' | 'samples' | 'reopen'>;

const SAMPLE_BYTES = 64;

function sampling(opened: OpenModel, samples: Map<string, Uint8Array>): OpenModel {
  const wanted = new Set(opened.model.tensors.flatMap(({ name, quantized }) => (quantized ? [] : [name])));
  async function read(name: string) {
    const tensor = await opened.tensors.read(name);
    if (wanted.has(name)) samples.set(name, tensor.data.slice(0, SAMPLE_BYTES));
    return tensor;
  }
  return { ...opened, tensors: { ...opened.tensors, read } };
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

const LOSSY: Notice = {
  code: 'weights-lossy',
  message: '4-bit weights often change the wording of a summary, and can harm it. Use q8 if there is room.',
};

async function onGpu(opened: OpenModel, gpu: GPU, host: Host, work: Work): Promise<Placed> {
  const backend = await createGpuBackend(opened.model, opened.tensors, { gpu, tuningFile: tuningFile(host), ...work });
  const notices: Notice[] = backend.fallback ? [{ code: 'portable-kernels', message: backend.fallback }] : [];
  return { backend, backendName: 'webgpu', ...BUDGETS.webgpu, notices };
}

async function onCpu(opened: OpenModel, platform: Platform, work: Work, reason?: string): Promise<Placed> {
  const cpu = await platform.cpu();
  const backend = await cpu.create(opened.model, opened.tensors, work);
  const notices: Notice[] = reason ? [{ code: 'cpu-fallback', message: `Running on the CPU. ${reason}` }] : [];
  return {
    backend,
    backendName: 'cpu',
    ...BUDGETS[cpu.kind],
    notices,
  };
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

const reopener =
  ({ model, weights, packs, hub }: LoadOptions, { host }: Platform) =>
  (signal: AbortSignal) =>
    openModel(model, host, { weights, packs, hub, signal });

export async function loadModel(
  options: LoadOptions,
  platform: Platform,
  { signal, emit }: Call,
): Promise<LoadedModel> {
  const work: Work = { signal, onProgress: (done) => emit({ type: 'progress', stage: 'load', done }) };

  async function withModel(place: (opened: OpenModel) => Promise<Placed>): Promise<LoadedModel> {
    const { model, weights, packs, hub } = options;
    const opened = await openModel(model, platform.host, {
      weights,
      packs,
      hub,
      signal,
      onProgress: (progress) => emit({ type: 'progress', ...progress }),
    });
    try {
      const text = opened.text();
      const samples = new Map<string, Uint8Array>();
      const placed = await place(sampling(opened, samples));
      work.onProgress?.(1);
      const notices = [...placed.notices, ...opened.notices, ...(opened.tensors.format === 'q4' ? [LOSSY] : [])];
      const { format } = opened.tensors;
      const reopen = reopener({ ...options, weights: format }, platform);
      const { name, publicName } = opened;
      return { ...placed, name, publicName, text, notices, weights: format, samples, reopen };
    } finally {
      await opened.close();
    }
  }

  // Asked first, so that a missing GPU is reported before a download and not after.
  const { gpu, reason } = await findGpu(platform, options.backend);
  if (!gpu) return withModel((opened) => onCpu(opened, platform, work, reason));
  try {
    return await withModel((opened) => onGpu(opened, gpu, platform.host, work));
  } catch (error) {
    if (options.backend === 'webgpu' || !isGpuFault(error) || error instanceof UnexplainedLoss) throw error;
    return withModel((opened) => onCpu(opened, platform, work, error.message));
  }
}
