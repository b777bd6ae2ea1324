// Opens the writer, and loads it into a runtime.
import type { AnyModel, TensorSource } from '@gistlens/engine';
import { type Host, openModel, openWriter } from '@gistlens/models';
import type { LoadedChat, LoadedModel } from '../loaded-model.ts';
import type { LoadOptions } from '../options.ts';
import type { Notice } from '../types.ts';
import type { Started } from './platform.ts';
import type { Call } from './service.ts';

const SAMPLE_BYTES = 64;

function sampling(opened: { model: AnyModel; tensors: TensorSource }, samples: Map<string, Uint8Array>): TensorSource {
  const wanted = new Set(opened.model.tensors.flatMap(({ name, quantized }) => (quantized ? [] : [name])));
  async function read(name: string) {
    const tensor = await opened.tensors.read(name);
    if (wanted.has(name)) samples.set(name, tensor.data.slice(0, SAMPLE_BYTES));
    return tensor;
  }
  return { ...opened.tensors, read };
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
): Promise<(LoadedModel | LoadedChat) & { notices: Notice[] }> {
  const opened = await openWriter(model, host, {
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
    const samples = new Map<string, Uint8Array>();
    const tensors = sampling(opened, samples);
    const work = { signal, onProgress: (done: number) => emit({ type: 'progress', stage: 'load', done }) };
    const reopen = (signal: AbortSignal) => openModel(model, host, { weights: format, packs, hub, signal });
    const own =
      'chat' in opened
        ? { chat: await opened.chat(), backend: await runtime.causal(opened.model, tensors, work) }
        : { text: opened.text(), backend: await runtime.writer(opened.model, tensors, work), reopen };
    work.onProgress(1);
    const notices = [...opened.notices, ...(format === 'q4' ? [LOSSY] : [])];
    return { ...budget, ...own, name, publicName, notices, weights: format, samples };
  } finally {
    await opened.close();
  }
}
