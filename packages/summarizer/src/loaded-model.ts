// Models on their backends.
import type { Backend, CausalBackend, Encoder, WeightFormat } from '@gistlens/engine';
import type { Arithmetic } from '@gistlens/engine/gradients';
import type { ChatModel, OpenModel, TextModel, Tokenizer } from '@gistlens/models';

interface LoadedWriter {
  name: string;
  /** With no path or address in it: for summaries and adapters, which people send on. */
  publicName: string;
  /** What encoded documents may take before some are dropped. */
  cacheBytes: number;
  /** What those of one search may take. A published method reads all that it is given, up to this. */
  mostBytes: number;
  weights: WeightFormat;
  /** The first bytes of each tensor that is in f32 whatever the format, by which an adapter knows its model. */
  samples: ReadonlyMap<string, Uint8Array>;
}

export interface LoadedModel extends LoadedWriter {
  text: TextModel;
  backend: Backend;
  reopen(signal: AbortSignal): Promise<OpenModel>;
}

export interface LoadedChat extends LoadedWriter {
  chat: ChatModel;
  backend: CausalBackend;
}

export interface LoadedEncoder {
  encoder: Encoder;
  tokenizer: Tokenizer;
  fingerprint: number;
}

/** The model's files are opened again only if the backend asks for weights. */
export async function withArithmetic<T>(
  model: LoadedModel,
  signal: AbortSignal,
  use: (arithmetic: Arithmetic) => Promise<T>,
): Promise<T> {
  let opened: Promise<OpenModel> | undefined;
  async function read(name: string) {
    opened ??= model.reopen(signal);
    return (await opened).tensors.read(name);
  }
  const arithmetic = await (model.backend as Required<Backend>).arithmetic({ read });
  try {
    return await use(arithmetic);
  } finally {
    await arithmetic.dispose();
    await opened?.then(({ close }) => close()).catch(() => {});
  }
}
