// The searches that need the engine's gradient code: with an adapter, and with PPLM. Loaded only when one is asked for.
import type { Backend, Steering } from '@gistlens/engine';
import { cachedIn, learnedTerms, openPplm } from '@gistlens/engine/gradients';
import { LIMITS } from '../limits.ts';
import { type LoadedModel, withArithmetic } from '../loaded-model.ts';
import type { WriteJob } from '../method.ts';
import { refuseOver } from '../options.ts';
import { sum } from '../totals.ts';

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
