// The summarizer that the flags describe, and the checks that come before its model is downloaded.
import { GistlensError, messageOf } from '@gistlens/engine';
import { checkSteering } from '@gistlens/summarizer/learning/formats';
import {
  createSummarizer,
  type Documents,
  describeAdapter,
  LIMITS,
  type SummarizeOptions,
  type Summarizer,
} from 'gistlens/node';
import { blame } from './failure.ts';
import type { Flags } from './flags.ts';
import { readInput } from './input.ts';
import type { Terminal } from './terminal.ts';

/** The file of `--adapter`, which is checked before a model is downloaded for it. */
export async function readAdapter(
  { adapter: path, steering = 'auto' }: Flags,
  terminal: Terminal,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readInput(path, terminal, (size) => {
    if (size > LIMITS.adapterBytes)
      throw new GistlensError('file-too-large', `--adapter ${path} is too large to be an adapter.`);
  });
  const adapter = new Uint8Array(bytes);
  const info = await describeAdapter(adapter).catch((cause) => {
    // Whatever is wrong with it, a later version included, it is the caller's input.
    throw new GistlensError('adapter-invalid', `--adapter ${path}: ${messageOf(cause)}`, { cause });
  });
  checkSteering(info, steering);
  return adapter;
}

/** Throws what the library has against a call, before a model is downloaded for it. It checks, then sees the abort. */
export async function checkRequest(documents: Documents, options: SummarizeOptions): Promise<void> {
  const summarizer = await createSummarizer({ model: 'none' });
  const signal = AbortSignal.abort();
  try {
    await summarizer.summarize(documents, { ...options, signal });
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    await summarizer.dispose();
  }
}

export async function withSummarizer<T>(
  flags: Flags,
  terminal: Terminal,
  use: (summarizer: Summarizer) => Promise<T>,
): Promise<T> {
  const { backend, weights } = flags;
  const model = flags.style === 'quotes' ? 'none' : flags.model;
  const summarizer = await createSummarizer({ model, backend, weights, onProgress: terminal.progress }).catch(
    (error) => {
      if (!(error instanceof GistlensError) || error.code === 'option-invalid') throw error;
      if (error.code.startsWith('backend-')) throw blame(`--backend ${backend ?? 'auto'}`, error);
      throw model ? blame(`--model ${model}`, error) : error;
    },
  );
  try {
    return await use(summarizer);
  } finally {
    await summarizer.dispose();
  }
}
