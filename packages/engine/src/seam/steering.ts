// The cross-attention formula, regrouped so that a step does as little as it can:
//
//   out = sum over channels c of weights[c] * softmax(q K_c' * scale + biases) V_c  +  steer V
//
// `steer V` does not depend on the query. A learned blend differs by layer and head, so it is left to the backend.

import { breathe } from '@gistlens/base/pause';
import type { Backend, Steering, Work } from './backend.ts';

export interface FoldedSteering {
  /** `[candidates, channels]` */
  weights: Float32Array<ArrayBuffer>;
  /** Both `[candidates, sourceTokens]`. */
  biases: Float32Array<ArrayBuffer>;
  steer: Float32Array<ArrayBuffer>;
  /** Whether any of `steer` may be above zero. */
  blended: boolean;
}

/** Stands for minus infinity, which WGSL may assume away. */
export const MASKED = -1e30;

/** `starts` gives each channel's first place among `sourceTokens`. Places in no channel are masked. */
export async function foldSteering(
  backend: Pick<Backend, 'relevance'>,
  { channels, candidates, aspect = [], learned, signal }: Steering & Pick<Work, 'signal'>,
  starts: readonly number[],
  sourceTokens: number,
): Promise<FoldedSteering> {
  const weights = new Float32Array(candidates.length * channels.length);
  const biases = new Float32Array(candidates.length * sourceTokens).fill(MASKED);
  const steer = new Float32Array(candidates.length * sourceTokens);
  const blended = !!learned || candidates.some(({ blend = 0 }) => blend > 0);
  for (const [channel, { tokens }] of channels.entries()) {
    await breathe(signal);
    const relevance = learned?.relevance[channel] ?? (blended ? await backend.relevance(tokens, aspect) : undefined);
    for (const [index, { shares, biases: bias, blend = 0 }] of candidates.entries()) {
      const share = shares?.[channel] ?? 1 / channels.length;
      const [attended, steered] = learned ? [1, 1] : [1 - blend, blend];
      weights[index * channels.length + channel] = attended * share;
      for (let token = 0, at = index * sourceTokens + starts[channel]; token < tokens.length; token++, at++) {
        biases[at] = bias?.[channel][token] ?? 0;
        steer[at] = steered * share * (relevance?.[token] ?? 0);
      }
    }
  }
  return { weights, biases, steer, blended };
}
