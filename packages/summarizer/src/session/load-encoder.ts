// Opens an encoder, and loads it into a runtime. The code that uses it is fetched only once it is there.
import { GistlensError } from '@gistlens/base/errors';
import { type EncoderModel, loadEncoder, type Runtime } from '@gistlens/engine';
import { type Host, type OpenOptions, openEncoder } from '@gistlens/models';
import { hashOf } from '../hash.ts';
import type { LoadedEncoder } from '../loaded-model.ts';
import type { Checker, Finder } from '../method.ts';
import type { EncoderRole, Notice } from '../types.ts';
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

/** `accept` throws for a model that cannot play the role. */
export async function loadResident<T>(
  role: EncoderRole,
  { source, from, host, runtime }: Place,
  { signal, emit }: Call,
  accept: (model: EncoderModel) => void,
  maker: () => Promise<(loaded: LoadedEncoder) => Resident<T>['for']>,
): Promise<Resident<T>> {
  const opened = await openEncoder(source, host, {
    ...from,
    signal,
    accept: (model) => accept(model as EncoderModel),
    onProgress: (progress) => emit({ type: 'progress', ...progress, role }),
  });
  try {
    const { name, notices, model, tensors } = opened;
    const tokenizer = opened.tokenizer();
    const make = await maker();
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
    return { name, notices, for: make({ encoder, tokenizer, fingerprint }), dispose: encoder.dispose };
  } finally {
    await opened.close();
  }
}

function givesVectors({ classifier }: EncoderModel): void {
  if (classifier)
    throw new GistlensError('model-unsupported', 'This model gives classes, and a finder must give vectors.');
}

function entails({ classifier }: EncoderModel): void {
  if (classifier?.labels.some((label) => /^entail/i.test(label))) return;
  throw new GistlensError(
    'model-unsupported',
    'A checker must have a class named "entailment", and this model has none.',
  );
}

/** A finder is for questions, so the jobs' code comes with it, and the first question needs no network. */
export const loadFinder = (place: Place, call: Call): Promise<Resident<Finder>> =>
  loadResident('finder', place, call, givesVectors, async () => {
    const [{ finderOf }] = await Promise.all([import('./finder.ts'), import('../jobs/index.ts')]);
    return finderOf;
  });

export const loadChecker = (place: Place, call: Call): Promise<Resident<Checker>> =>
  loadResident('checker', place, call, entails, async () => (await import('./checker.ts')).checkerOf);
