// One search, steered as the request says: by RelAttn, by online selection, by a bias, by PPLM, by an adapter, or not at all.
import type { Candidate, Search } from '@gistlens/engine';
import { aspectOf, usesBias } from '../aspect.ts';
import type { Request, Run, Writer } from '../method.ts';
import { type PackedChannel, tokenBiases } from '../text/channels.ts';
import { sum } from '../totals.ts';
import type { OnlineCandidate } from '../types.ts';
import type { Input } from './inputs.ts';
import { ONLINE_BLENDS, selectOnline } from './online-selection.ts';

export interface Written {
  text: string;
  tokens: number[];
  candidates?: Omit<OnlineCandidate, 'sentences'>[];
  /** By channel, as an adapter set them. */
  shares?: number[];
}

/** The bias on a sentence that fits the focus perfectly, at full strength. */
const FULL_BIAS = 8;
/** The best of four pairs from the paper's grid, on three rows of MAC-Doc. At a step of 0.001 the text falls apart. */
const PPLM = { stepSize: 0.00001, mix: 0.65 };

export const focusBiases = (channel: PackedChannel, scores: ArrayLike<number>, { strength }: Request): Float32Array =>
  tokenBiases(channel, scores, FULL_BIAS * strength);

export const SHARE_FEATURES = 2;

/** How well a channel's best sentence fits the focus, and how well they all do. Stored adapters rest on both. */
export function shareFeatures({ parts }: PackedChannel, scores: ArrayLike<number>): number[] {
  const own = parts.map(({ sentence }) => scores[sentence.index]);
  return [Math.max(0, ...own), Math.sqrt(sum(own, (score) => score) / Math.max(1, own.length))];
}

function candidatesFor({ channels, shares }: Input, request: Request, scores: ArrayLike<number>): Candidate[] {
  const steering = request.foci.length > 0 ? request.steering : 'none';
  const biased = () => [{ shares, biases: channels.map((channel) => focusBiases(channel, scores, request)) }];
  if (request.adapter) return usesBias(steering) ? biased() : [{ shares }];
  if (steering === 'relattn') return [{ shares, blend: request.blend }];
  if (steering === 'online') return ONLINE_BLENDS.map((blend) => ({ shares, blend }));
  return steering === 'auto' || steering === 'bias' ? biased() : [{ shares }];
}

/** `scores` holds each sentence's relevance to the foci. */
export function steerer(request: Request, run: Run & { writer: Writer }, scores: ArrayLike<number>) {
  const { adapter, stepSize = PPLM.stepSize, mix = PPLM.mix } = request;
  const aspect = aspectOf(request, run.writer);
  const pplm = request.steering === 'pplm' && aspect.length > 0 ? { bag: aspect, stepSize, mix } : undefined;
  const decode = (tokens: readonly number[]) => run.writer.tokenizer.decode(tokens).trim();

  /** `before` is what the draft already holds. */
  return async function write(input: Input, search: Search, before = ''): Promise<Written> {
    const candidates = candidatesFor(input, request, scores);
    let shares: number[] | undefined;
    const beams = await run.writer.write({
      channels: input.channels.map(({ tokens }) => tokens),
      candidates,
      aspect,
      search,
      pplm,
      adapted: adapter && {
        adapter,
        features: input.channels.map((channel) => shareFeatures(channel, scores)),
        onShares(learned) {
          shares = learned;
        },
      },
      onStep: ([tokens]) => run.draft(before + decode(tokens)),
    });
    const written = beams.map(([best]) => ({ text: decode(best.tokens), tokens: best.tokens }));
    if (written.length === 1) return { ...written[0], shares };
    const verdicts = selectOnline(written.map(({ text }) => text));
    return {
      ...written[verdicts.indexOf('chosen')],
      candidates: written.map((each, index) => ({ ...each, blend: ONLINE_BLENDS[index], verdict: verdicts[index] })),
    };
  };
}
