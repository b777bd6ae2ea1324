// Opens an encoder, and loads it into a runtime.
import { type Encoder, type EncoderModel, loadEncoder, type Runtime } from '@gistlens/engine';
import { type Host, type OpenOptions, openEncoder, type Tokenizer } from '@gistlens/models';
import { hashOf } from '../hash.ts';
import type { Notice } from '../types.ts';
import type { Call } from './service.ts';

export interface Place {
  source: string | readonly File[];
  from: Pick<OpenOptions, 'packs' | 'hub' | 'offHub'>;
  host: Host;
  runtime: Runtime;
}

/** A loaded model, which `for` makes into a `T` that stops with a call. */
export interface Resident<T> {
  name: string;
  notices: Notice[];
  for(signal: AbortSignal): T;
  dispose(): Promise<void>;
}

interface Loaded {
  encoder: Encoder;
  tokenizer: Tokenizer;
  publicName: string;
  fingerprint: number;
}

/** `accept` throws for a model that cannot play the role. */
export async function loadResident<T>(
  role: 'finder' | 'checker',
  { source, from, host, runtime }: Place,
  { signal, emit }: Call,
  accept: (model: EncoderModel) => void,
  make: (loaded: Loaded) => Resident<T>['for'],
): Promise<Resident<T>> {
  const opened = await openEncoder(source, host, {
    ...from,
    signal,
    accept: (model) => accept(model as EncoderModel),
    onProgress: (progress) => emit({ type: 'progress', ...progress, role }),
  });
  try {
    const { name, publicName, notices, model, tensors } = opened;
    const tokenizer = opened.tokenizer();
    // The last bias is in f32 in every format, and fine-tuning moves it.
    const last = model.tensors.findLast(({ quantized }) => !quantized)?.name;
    let fingerprint = 0;
    async function read(wanted: string) {
      const tensor = await tensors.read(wanted);
      if (wanted === last)
        fingerprint = hashOf(JSON.stringify([[...tensor.data], model.pooling, model.prompts, model.window]));
      return tensor;
    }
    const onProgress = (done: number) => emit({ type: 'progress', stage: 'load', done, role });
    const encoder = await loadEncoder(runtime, model, { ...tensors, read }, { signal, onProgress });
    onProgress(1);
    return { name, notices, for: make({ encoder, tokenizer, publicName, fingerprint }), dispose: encoder.dispose };
  } finally {
    await opened.close();
  }
}
