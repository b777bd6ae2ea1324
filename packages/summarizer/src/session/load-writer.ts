// Opens the writer, and loads it into a runtime.
import { type Host, type OpenModel, openModel } from '@gistlens/models';
import type { LoadedModel } from '../loaded-model.ts';
import type { LoadOptions } from '../options.ts';
import type { Notice } from '../types.ts';
import type { Started } from './platform.ts';
import type { Call } from './service.ts';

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

const LOSSY: Notice = {
  code: 'weights-lossy',
  message: '4-bit weights often change the wording of a summary, and can harm it. Use q8 if there is room.',
};

export async function loadWriter(
  { model, weights, packs, hub }: LoadOptions,
  host: Host,
  { runtime, budget }: Started,
  { signal, emit }: Call,
): Promise<LoadedModel & { notices: Notice[] }> {
  const opened = await openModel(model, host, {
    weights,
    packs,
    hub,
    signal,
    onProgress: (progress) => emit({ type: 'progress', ...progress }),
  });
  try {
    const {
      name,
      publicName,
      tensors: { format },
    } = opened;
    const text = opened.text();
    const samples = new Map<string, Uint8Array>();
    const onProgress = (done: number) => emit({ type: 'progress', stage: 'load', done });
    const backend = await runtime.writer(opened.model, sampling(opened, samples).tensors, { signal, onProgress });
    onProgress(1);
    const notices = [...opened.notices, ...(format === 'q4' ? [LOSSY] : [])];
    const reopen = (signal: AbortSignal) => openModel(model, host, { weights: format, packs, hub, signal });
    return { ...budget, name, publicName, text, backend, notices, weights: format, samples, reopen };
  } finally {
    await opened.close();
  }
}
