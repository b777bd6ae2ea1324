// The searches that need the engine's gradient code: with an adapter, and with PPLM. Loaded only when one is asked for.
import type { Backend, Steering } from '@gistlens/engine';
import { type Arithmetic, cachedIn, learnedTerms, openPplm } from '@gistlens/engine/gradients';
import type { OpenModel } from '@gistlens/models';
import { LIMITS } from '../limits.ts';
import type { WriteJob } from '../method.ts';
import { refuseOver } from '../options.ts';
import { sum } from '../totals.ts';
import type { LoadedModel } from './load.ts';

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

export function checkGradientJob({ pplm, channels }: WriteJob): void {
  if (pplm)
    refuseOver(
      sum(channels, ({ length }) => length),
      LIMITS.gradientSourceTokens,
      'tokens for PPLM',
    );
}

/** Calls `search` with the backend and the steering that carry out the job. It has one candidate. */
export function searchWithGradients<T>(
  model: LoadedModel,
  { adapted, pplm }: WriteJob,
  steering: Steering,
  signal: AbortSignal,
  search: (backend: Backend, steering: Steering) => Promise<T>,
): Promise<T> {
  const { backend } = model;
  const { heads } = backend.model;
  return withArithmetic(model, signal, async (arithmetic) => {
    if (pplm) return search({ ...backend, open: (plan) => openPplm(arithmetic, backend.model, plan, pplm) }, steering);
    if (!adapted) return search(backend, steering);
    const [candidate] = steering.candidates;
    const channels = steering.channels.map((channel, index) => ({
      tokens: channel.tokens,
      keysValues: (layer: number) => cachedIn(channel, heads, layer),
      share: candidate.shares?.[index] ?? 1 / steering.channels.length,
      features: adapted.features?.[index],
    }));
    const source = { channels, aspect: steering.aspect ?? [] };
    const { learned, shares } = await learnedTerms(arithmetic, backend.model, adapted.adapter, source, signal);
    adapted.onShares?.(shares);
    return search(backend, { ...steering, learned, candidates: [{ ...candidate, shares }] });
  });
}
