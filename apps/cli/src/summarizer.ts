// The summarizer that the flags describe, and the checks that come before its model is downloaded.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { checkSteering } from '@gistlens/summarizer/learning/formats';
import {
  type AdapterInfo,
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
): Promise<{ adapter?: Uint8Array<ArrayBuffer>; info?: AdapterInfo }> {
  if (path === undefined) return {};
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
  return { adapter, info };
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

const CHECKED_JOBS: readonly unknown[] = ['themes', 'disputes'];

/** The checker, where quotes would go without it and a question is likely to ask for a job that needs it. */
export async function checkerFor(
  documents: Documents,
  { focus, style, job = 'auto', checker }: SummarizeOptions & Pick<Flags, 'checker'>,
) {
  if (checker || style !== 'quotes' || job !== 'auto') return {};
  const summarizer = await createSummarizer({ model: 'none' });
  try {
    const offered = (await summarizer.suggestJobs(documents)).map((offer) => offer.job);
    if (offered.includes('themes')) return { checker: 'auto' };
    // Without a focus, the questions are still to come.
    const asked = focus ? [(await summarizer.summarize(documents, { focus, style })).job] : offered;
    return asked.some((each) => CHECKED_JOBS.includes(each)) ? { checker: 'auto' } : {};
  } finally {
    await summarizer.dispose();
  }
}

/** Quotes load the finder only when there is a focus or a job for it, and the checker only for a job that needs it. */
export function withFinder<F extends Flags>(flags: F, hasFocus: boolean): F {
  const { job = 'auto' } = flags;
  return {
    ...((hasFocus || (job !== 'auto' && job !== 'changes')) && { finder: 'auto' }),
    ...(CHECKED_JOBS.includes(job) && { checker: 'auto' }),
    ...flags,
  };
}

export async function withSummarizer<T>(
  flags: Flags & { model: string },
  terminal: Terminal,
  use: (summarizer: Summarizer) => Promise<T>,
): Promise<T> {
  const { model, backend, weights, finder, checker, answerer } = flags;
  const summarizer = await createSummarizer({
    model,
    finder,
    checker,
    answerer,
    backend,
    weights,
    onProgress: terminal.progress,
  }).catch((error) => {
    if (!(error instanceof GistlensError) || error.code === 'option-invalid') throw error;
    if (error.code.startsWith('backend-')) throw blame(`--backend ${backend ?? 'auto'}`, error);
    const role = /^The (finder|checker) /.exec(error.message)?.[1] as 'finder' | 'checker' | undefined;
    if (role) throw blame(`--${role} ${flags[role]}`, error);
    throw blame(`--model ${model}`, error);
  });
  try {
    return await use(summarizer);
  } finally {
    await summarizer.dispose();
  }
}
